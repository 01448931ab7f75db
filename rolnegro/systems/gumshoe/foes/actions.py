"""Writing foes."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.shortcuts import get_object_or_404

from combat.foes import Threat
from combat.sheets import Named
from rolnegro.campaigns.write_path import Act, action
from rolnegro.decks import queries
from rolnegro.decks.card_slots import slotted
from rolnegro.decks.models import MODIFIERS, Foe
from rolnegro.systems.gumshoe.spreadsheets.entries import FoeEntry


@dataclass(frozen=True)
class FoeDraft:
    """A foe to save. `minor` and `major` hold cards' keys."""

    name: str
    threat: Threat
    minor: Sequence[str]
    major: Sequence[str]
    description: str = ""
    numbers: str = ""
    never_surrenders: bool = False
    intelligent: bool = False
    suggested_modifiers: tuple[Named, ...] = ()


@action("foe.save", gm_only=True)
def save_foe(act: Act, draft: FoeDraft, key: str | None = None) -> str:
    """Rewrite the foe with this key or, with none, add one."""
    foe = Foe(campaign=act.campaign) if key is None else get_object_or_404(queries.foes(act.actor), key=key)
    dealt = slotted(act.campaign, draft.minor, draft.major)
    fill_foe(foe, draft).save()
    foe.cards.set(dealt)
    return foe.key


@action("foe.delete", gm_only=True)
def delete_foe(act: Act, key: str) -> None:
    get_object_or_404(queries.foes(act.actor), key=key).delete()


def fill_foe(foe: Foe, draft: FoeDraft | FoeEntry) -> Foe:
    """Copies all of a draft but its cards into a foe, which it neither checks nor saves."""
    foe.name, foe.description, foe.numbers = draft.name, draft.description, draft.numbers
    threat = draft.threat
    foe.escape, foe.other, foe.kill, foe.toll = threat.escape, threat.other, threat.kill, threat.toll
    foe.never_surrenders, foe.intelligent = draft.never_surrenders, draft.intelligent
    foe.stored_modifiers = MODIFIERS.dump(draft.suggested_modifiers)
    return foe
