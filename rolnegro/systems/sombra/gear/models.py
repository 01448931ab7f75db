"""Requests for gear, what lies in each scene, and who handed what to whom. The sheets' side is in the ledger."""

from dataclasses import dataclass

from django.db import models

from rolnegro.campaigns.models import Action
from rolnegro.characters.models import Character
from rolnegro.common.keys import Keyed
from rolnegro.common.stored_json import Format
from rolnegro.scenes.models import Scene
from rolnegro.systems.sombra.gear.handing.notices import Handed
from rolnegro.systems.sombra.sheets.kind import SHEET
from sombra.effects import AmmoChange
from sombra.gear import Armour, Grip, Weapon
from sombra.sheets import Sheet

LONGEST_NOTE = 500


@dataclass(frozen=True)
class Wanted:
    """Copies from the catalogue, and spare `rounds` for guns on the sheet."""

    weapons: tuple[Weapon, ...]
    armour: tuple[Armour, ...]
    rounds: tuple[AmmoChange, ...]


@dataclass(frozen=True)
class Moved:
    """A thing's name, its labels on the sheet that it left and on the one that it reached, and how it was held."""

    name: str
    was: str
    became: str
    grip: Grip = Grip.STOWED


WANTED = Format[Wanted](Wanted)
MOVED = Format[tuple[Moved, ...]](tuple[Moved, ...])


class GearRequest(Keyed):
    """What a character asks for, as secret as their sheet. It never changes, so the GM grants what they read."""

    class State(models.TextChoices):
        WAITING = "waiting"
        WITHDRAWN = "withdrawn"
        DECLINED = "declined"
        GRANTED = "granted"
        UNDONE = "undone"

    character = models.ForeignKey(Character, models.CASCADE, related_name="gear_requests")
    stored_wanted = models.JSONField()
    note = models.CharField(max_length=LONGEST_NOTE, blank=True)
    state = models.CharField(max_length=16, choices=State, default=State.WAITING)
    answer = models.CharField(max_length=LONGEST_NOTE, blank=True)
    action = models.ForeignKey(
        Action, models.RESTRICT, null=True, related_name="+"
    )  # The one that granted it.

    def __str__(self) -> str:
        return f"request for gear {self.key}"

    @property
    def wanted(self) -> Wanted:
        return WANTED.load(self.stored_wanted)

    @property
    def is_waiting(self) -> bool:
        return self.state == self.State.WAITING


class Pile(models.Model):
    """The weapons and armour that lie in a scene, for anyone there to pick up."""

    scene = models.OneToOneField(Scene, models.CASCADE, related_name="+")
    stored = models.JSONField()

    def __str__(self) -> str:
        return f"what lies in {self.scene}"

    @property
    def sheet(self) -> Sheet:
        return SHEET.load(self.stored)


class Handover(Keyed):
    """Things that changed hands, kept so that a GM can undo it. A missing `giver` or `receiver` is the scene's pile."""

    scene = models.ForeignKey(Scene, models.CASCADE, related_name="+")
    action = models.ForeignKey(Action, models.RESTRICT, related_name="+")
    giver = models.ForeignKey(Character, models.CASCADE, null=True, related_name="+")
    receiver = models.ForeignKey(Character, models.CASCADE, null=True, related_name="+")
    stored_moved = models.JSONField()
    undone = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"handover {self.key}"

    @property
    def moved(self) -> tuple[Moved, ...]:
        return MOVED.load(self.stored_moved)

    @property
    def told(self) -> Handed:
        """As a GM reads it, with every name."""
        giver, receiver = (one.name if one else None for one in (self.giver, self.receiver))
        return Handed(giver, receiver, tuple(one.name for one in self.moved))
