"""What a row of the core's tables must satisfy beyond its fields' types. Rows that it refers to are saved already."""

from typing import Any

from django.utils.translation import gettext as _

from rolnegro.campaigns.archive_checks import Unfit, require
from rolnegro.campaigns.models import Action, Campaign
from rolnegro.campaigns.pace import WEEKDAYS
from rolnegro.campaigns.rule_systems import RULE_SYSTEMS
from rolnegro.characters.models import Character, Reach
from rolnegro.common.keys import new_key
from rolnegro.common.refusals import Refused
from rolnegro.common.richtext.nesting import is_too_deep
from rolnegro.common.richtext.passages import joined, split
from rolnegro.common.richtext.tables import has_too_large_tables
from rolnegro.encounters.kinds import ENCOUNTER_KINDS
from rolnegro.encounters.models import CombatLogEntry, Encounter
from rolnegro.images.models import Image
from rolnegro.scenes.models import Post, Prompt, UnpublishedPost
from rolnegro.scenes.prompts.kinds import PROMPT_KINDS


def days_off(days: Any, _row: object) -> None:
    """Some day must be left on, or no deadline could ever be worked out."""
    require(isinstance(days, list) and all(type(day) is int for day in days))
    require(set(days) < set(WEEKDAYS))


def terms(value: Any, prompt: Prompt) -> None:
    stored = PROMPT_KINDS[prompt.kind].terms
    if stored is None:
        raise Unfit
    stored.load(value)


def command(value: Any, entry: CombatLogEntry) -> None:
    ENCOUNTER_KINDS[entry.encounter.kind].commands.load(value)


def events(value: Any, entry: CombatLogEntry) -> None:
    ENCOUNTER_KINDS[entry.encounter.kind].events.load(value)


def state(value: Any, entry: CombatLogEntry) -> None:
    kind = ENCOUNTER_KINDS[entry.encounter.kind]
    keys = set(kind.participants(kind.states.load(value)))
    require(
        Character.objects.filter(campaign__scenes=entry.encounter.scene_id, key__in=keys).count() == len(keys)
    )


def changes(value: Any, _row: object) -> None:
    """What they lead to is checked in `logs.py`."""
    require(isinstance(value, list))


def log_entry(row: CombatLogEntry) -> None:
    require((row.state is None) != (row.changes is None), "state")
    require(row.changes is None or row.undoes_id is None, "state")


def action(row: Action) -> None:
    row.form_key = f"imported {row.sequence}"


def image(row: Image) -> None:
    """Names an image's file. The row is written before its file, so that whoever cleans up finds every file."""
    row.file, row.width, row.height = f"images/{new_key()}.webp", 0, 0


def unpublished_post(row: UnpublishedPost) -> None:
    """Its body is cleaned here, since cleaning it as other markup is would give its passages to everyone."""
    require(row.reach != Reach.BLIND, "reach")
    require(not is_too_deep(row.body) and not has_too_large_tables(row.body), "body")
    row.body = joined(split(row.body))


def encounter(row: Encounter) -> None:
    require(row.kind in ENCOUNTER_KINDS, "kind")


def prompt(row: Prompt) -> None:
    """A prompt's topic and subject must be in its own campaign, because they are looked up across all of them."""
    require(row.kind in PROMPT_KINDS, "kind")
    campaign, kind = row.scene.campaign_id, PROMPT_KINDS[row.kind]
    if kind.terms:
        require(row.terms, "terms")
        require(Post.unfiltered.filter(scene__campaign=campaign, key=row.topic).exists(), "topic")
    elif kind.in_encounter:  # Any other's topic may name nothing: `keys.py` sees that it is unused.
        require(Encounter.objects.filter(scene__campaign=campaign, key=row.topic).exists(), "topic")
    if kind.is_about_a_character:
        require(Character.objects.filter(campaign=campaign, key=row.about).exists(), "about")


def system_codes(codes: Any, _row: object) -> None:
    require(isinstance(codes, list) and all(type(code) is str for code in codes))


def system_settings(by_code: Any, _row: object) -> None:
    for code, stored in by_code.items():
        if system := RULE_SYSTEMS.get(code):
            if system.settings is None:
                raise Unfit
            system.settings.check(system.settings.format.load(stored))


def require_known_systems(campaign: Campaign) -> None:
    """Refuses a rule system that this server lacks.

    Even one that is turned off may have left sheets and logs, which only its own code can read.
    """
    for code in (*campaign.rule_systems, *campaign.stored_settings):
        if code not in RULE_SYSTEMS:
            message = _("The campaign uses the rule set “%(code)s”, which this server does not have.")
            raise Refused(message % {"code": code[:40]})
