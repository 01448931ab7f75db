"""Writing hazards."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from combat.ability_tests import HAZARD_DIFFICULTIES
from rolnegro.campaigns.write_path import Act, action
from rolnegro.common.refusals import Refused
from rolnegro.decks import queries
from rolnegro.decks.card_slots import slotted
from rolnegro.decks.models import Hazard
from rolnegro.systems.gumshoe.spreadsheets.entries import HazardEntry
from rolnegro.systems.gumshoe.system import gumshoe_rules


@dataclass(frozen=True)
class HazardDraft:
    """A hazard to save. `ability` is an ability's key, and `minor` and `major` hold cards' keys."""

    name: str
    ability: str
    difficulty: int
    minor: Sequence[str]
    major: Sequence[str]
    description: str = ""


@action("hazard.save", gm_only=True)
def save_hazard(act: Act, draft: HazardDraft, key: str | None = None) -> str:
    """Rewrite the hazard with this key or, with none, add one."""
    known = queries.hazards(act.actor)
    hazard = Hazard(campaign=act.campaign) if key is None else get_object_or_404(known, key=key)
    if draft.ability not in gumshoe_rules(hazard.campaign).all_abilities:
        raise Refused(_("This campaign has no such ability."), field="ability")
    if draft.difficulty not in HAZARD_DIFFICULTIES:
        bounds = {"least": HAZARD_DIFFICULTIES[0], "most": HAZARD_DIFFICULTIES[-1]}
        raise Refused(
            _("A hazard’s difficulty runs from %(least)d to %(most)d.") % bounds, field="difficulty"
        )
    dealt = slotted(hazard.campaign, draft.minor, draft.major)
    fill_hazard(hazard, draft).save()
    hazard.cards.set(dealt)
    return hazard.key


@action("hazard.delete", gm_only=True)
def delete_hazard(act: Act, key: str) -> None:
    get_object_or_404(queries.hazards(act.actor), key=key).delete()


def fill_hazard(hazard: Hazard, draft: HazardDraft | HazardEntry) -> Hazard:
    """Copies all of a draft but its cards into a hazard, which it neither checks nor saves."""
    hazard.name, hazard.description = draft.name, draft.description
    hazard.ability, hazard.difficulty = draft.ability, draft.difficulty
    return hazard
