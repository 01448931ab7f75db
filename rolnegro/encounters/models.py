from dataclasses import dataclass

from django.db import models

from rolnegro.campaigns.models import AppendOnly
from rolnegro.characters.models import Reach
from rolnegro.common.keys import Keyed
from rolnegro.common.stored_json import Format
from rolnegro.encounters.notes import NOTE, Note
from rolnegro.scenes.models import InScene, Post, Scene

MAX_PARTICIPANTS = 60


class Encounter(Keyed):
    """A fight, a chase or the like. Its state is its latest log entry's. `began` and `ended` are sequences."""

    scene = models.ForeignKey(Scene, models.CASCADE, related_name="encounters")
    kind = models.CharField(max_length=16)
    title = models.CharField(max_length=120)
    began_at = models.DateTimeField()
    began = models.BigIntegerField()
    ended = models.BigIntegerField(null=True)
    # With `reopened`, the lull before an undo or a correction.
    first_ended = models.BigIntegerField(null=True)
    reopened = models.BigIntegerField(null=True)
    advances = models.BooleanField(default=False)  # Whether it goes on by itself once nothing is owed.
    paused_at = models.DateTimeField(null=True)
    has_plans = models.BooleanField(default=False)  # Until it does, no page need look for one.
    kept_faces = models.JSONField(default=dict)  # By purpose, while an undo or a held round could ask again.

    def __str__(self) -> str:
        return self.title

    def mark(self, sequence: int, *, over: bool) -> None:
        if over and self.ended is None:
            self.ended, self.first_ended = sequence, self.first_ended or sequence
        elif not over and self.ended is not None:
            self.ended, self.reopened = None, sequence


@dataclass(frozen=True)
class Ruling:
    """The GM's word on a modifier. `target` is the key of the character, or the side, that it is aimed at."""

    accepted: bool
    value: int
    target: str = ""
    reason: str = ""


RULING = Format[Ruling](Ruling)


class DifficultyModifier(Keyed, InScene):
    """A row of the Target Difficulty table, proposed by its author. It is pending until it has a ruling."""

    scene_path = "encounter__scene"
    is_current = True

    encounter = models.ForeignKey(Encounter, models.CASCADE, related_name="unfiltered_modifiers")
    label = models.CharField(max_length=80)
    value = models.SmallIntegerField()
    reason = models.CharField(max_length=500, blank=True)
    proposed_for = models.CharField(max_length=32, blank=True)  # The key of the target that was asked for.
    stored_ruling = models.JSONField(null=True)
    undone = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.label

    @property
    def ruling(self) -> Ruling | None:
        return RULING.load(self.stored_ruling) if self.stored_ruling else None

    @property
    def is_rejected(self) -> bool:
        return self.ruling is not None and not self.ruling.accepted

    @property
    def can_be_reopened(self) -> bool:
        return self.is_rejected and not self.undone and self.reach == Reach.EVERYONE


class CombatLogEntry(Keyed, InScene, AppendOnly):
    """One step: what was asked, what happened and the state after it. Showing one never runs the rules.

    It has the whole `state`, or else its `changes` since the entry before: read either through `history.py`.
    An entry that `undoes` another takes back that entry's whole action, and has the whole state.
    """

    scene_path = "encounter__scene"

    encounter = models.ForeignKey(Encounter, models.CASCADE, related_name="unfiltered_entries")
    command = models.JSONField(null=True)
    stored_note = models.JSONField(null=True)
    events = models.JSONField()
    state = models.JSONField(null=True)
    changes = models.JSONField(null=True)
    post = models.OneToOneField(Post, models.RESTRICT, null=True, related_name="entry")
    modifier = models.ForeignKey(DifficultyModifier, models.RESTRICT, null=True, related_name="+")
    ruling_before = models.JSONField(null=True)
    undoes = models.OneToOneField("self", models.RESTRICT, null=True, related_name="+")

    def __str__(self) -> str:
        return f"entry {self.key}"

    @property
    def note(self) -> Note | None:
        return NOTE.load(self.stored_note) if self.stored_note else None
