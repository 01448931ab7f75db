"""Keeps an encounter's prompts in step with the decisions that its engine says are owed."""

from collections.abc import Iterable

from django.db.models import F, QuerySet

from rolnegro.campaigns.write_path import Act
from rolnegro.characters.audiences import BLIND, EVERYONE, addressing
from rolnegro.common.prepared import prepared
from rolnegro.encounters.kinds import Cast, Decision
from rolnegro.encounters.models import Encounter
from rolnegro.scenes.models import Prompt
from rolnegro.scenes.prompts.rows import add_prompts, close_prompts


def update_prompts(act: Act, encounter: Encounter, decisions: Iterable[Decision], cast: Cast) -> None:
    """A prompt lives as long as its decision, so one player's answer never makes another's form stale."""
    owed = {(one.kind, cast.characters[one.who].pk if one.who else None, one.about): one for one in decisions}
    lapsed, changed = [], []
    for prompt in _open_prompts(encounter.key):
        decision = owed.pop((prompt.kind, prompt.character_id, prompt.about), None)
        if decision is None:
            lapsed.append(prompt)
        elif decision.answered != prompt.answered:
            changed.append(prompt.pk)
    if changed:
        Prompt.unfiltered.filter(pk__in=changed).update(answered=~F("answered"))
    close_prompts(act, lapsed)
    arisen = (
        Prompt(
            topic=encounter.key,
            kind=kind,
            character_id=character_id,
            about=about,
            answered=decision.answered,
            optional=decision.optional,
            # Blind, since it may be a player's action that opens the GM's prompt.
            **addressing(act, BLIND if decision.secret else EVERYONE),
        )
        for (kind, character_id, about), decision in owed.items()
    )
    add_prompts(encounter.scene, arisen)


@prepared
def _open_prompts(topic: str) -> QuerySet[Prompt]:
    return Prompt.unfiltered.filter(topic=topic, closed_by=None).only(
        "kind", "character", "about", "answered"
    )
