"""The GM adds to the list of investigative abilities, renames one or retires it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.case.inquiry.models import Lead
from rolnegro.characters.models import NAMES
from rolnegro.common.refusals import Refused
from rolnegro.scenes.models import Prompt
from rolnegro.scenes.prompts.terms import PromptTerms
from rolnegro.systems.gumshoe.investigation.ability_list import MOST_LISTED, listed, store
from rolnegro.systems.gumshoe.investigation.inquiry import OFFERS, USES
from rolnegro.systems.gumshoe.investigation.names import among, distinct, renamed
from rolnegro.systems.gumshoe.system import SETTINGS, gumshoe_rules


@action("investigative.add", gm_only=True)
def add_abilities(act: Act, names: Sequence[str]) -> None:
    longer = distinct([*listed(act.campaign), *names])
    if len(longer) > MOST_LISTED:
        message = _("The list can have at most %(limit)d abilities. Retire some first.")
        raise Refused(message % {"limit": MOST_LISTED}, field="names")
    _save(act, longer)


@action("investigative.rename", gm_only=True)
def rename_ability(act: Act, old: str, new: str) -> None:
    """Renames it wherever it is in use. The name of another ability makes the two one."""
    _save(act, renamed(listed(act.campaign), old, new))
    _remember(act, old, new)
    for character in act.campaign.characters.all():
        if among(old, character.investigative):
            store(character, renamed(character.investigative, old, new))
    leads = [one for one in Lead.unfiltered.filter(entry__campaign=act.campaign) if among(old, one.abilities)]
    for lead in leads:
        lead.stored_abilities = NAMES.dump(renamed(lead.abilities, old, new))
    Lead.unfiltered.bulk_update(leads, ["stored_abilities"], batch_size=200)
    asking: list[PromptTerms[Any]] = [USES, OFFERS]
    for terms in asking:
        for prompt in Prompt.unfiltered.filter(scene__campaign=act.campaign, kind=terms.kind, closed_by=None):
            if among(old, [terms.of(prompt).ability]):
                terms.rewrite(prompt, replace(terms.of(prompt), ability=new))


@action("investigative.retire", gm_only=True)
def retire_ability(act: Act, name: str) -> None:
    """It is no longer offered. Whoever has it keeps it."""
    _save(act, (one for one in listed(act.campaign) if not among(one, [name])))


def _save(act: Act, names: Iterable[str]) -> None:
    SETTINGS.save(act.campaign, replace(gumshoe_rules(act.campaign), investigative=tuple(names)))


def _remember(act: Act, old: str, new: str) -> None:
    """A card that is held is a copy, which no edit reaches, so the old name must go on meaning the ability."""
    rules = gumshoe_rules(act.campaign)
    pairs = [(former, new if among(now, [old]) else now) for former, now in (*rules.former_names, (old, new))]
    changed = dict.fromkeys((former, now) for former, now in pairs if not among(former, [now]))
    SETTINGS.save(act.campaign, replace(rules, former_names=tuple(changed)))
