"""Whose gear a reader can move in a scene, and to whom."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import QuerySet

from rolnegro.characters.audiences import Reader
from rolnegro.characters.living import living
from rolnegro.characters.models import Character
from rolnegro.scenes.access import Access
from rolnegro.scenes.met_characters import at_hand
from rolnegro.scenes.models import Scene
from rolnegro.systems.sombra.gear.models import Handover, Pile
from rolnegro.systems.sombra.sheets.stored import sheet_for
from sombra.sheets import Sheet

LATEST = 10
"""How many handovers the GM is offered to undo."""


@dataclass(frozen=True)
class Source:
    """A `giver`, or with none the ground; their gear; and who can get it. None among the `receivers` is the ground."""

    giver: Character | None
    sheet: Sheet
    receivers: Sequence[Character | None]


def sources(access: Access) -> list[Source]:
    """The ground, and each character here whom the reader controls.

    Anyone living can be handed something, with a sheet or not, since a player cannot tell who has one.
    """
    if not access.is_present or access.scene.out_of_character:
        return []
    reader, present = access.reader, at_hand(access)
    own = [one for one in present if reader.controls(one)]
    return [
        Source(None, lying_in(access.scene), living(own)),
        *(
            Source(giver, sheet_for(reader, giver), [*(one for one in living(present) if one != giver), None])
            for giver in own
        ),
    ]


def lying_in(scene: Scene) -> Sheet:
    pile = Pile.objects.filter(scene=scene).first()
    return pile.sheet if pile else Sheet()


def handovers(reader: Reader) -> QuerySet[Handover]:
    """The campaign's handovers, the latest first. They are for GMs alone."""
    found = Handover.objects.filter(scene__campaign=reader.campaign).order_by("-pk")
    return found.select_related("scene", "giver", "receiver") if reader.is_gm else found.none()


def to_undo(access: Access) -> list[Handover]:
    return list(handovers(access.reader).filter(scene=access.scene, undone=False)[:LATEST])
