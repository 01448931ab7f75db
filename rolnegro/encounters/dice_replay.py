"""When an encounter keeps its faces, and when it gives them up. `scenes/kept_dice.py` says how they are kept.

They are kept unless an undo lets players choose again what they chose before seeing them, or the GM orders new dice.
A roll that a step left owed outside the encounter counts as such a choice. `StepDice.settle` and `Rewind` are the
only code that gives up an encounter's faces.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rolnegro.campaigns.write_path import Act
from rolnegro.characters.audiences import BLIND, EVERYONE
from rolnegro.characters.models import LedgerLine
from rolnegro.encounters import history
from rolnegro.encounters.kinds import ENCOUNTER_KINDS, Step
from rolnegro.encounters.models import CombatLogEntry, Encounter
from rolnegro.scenes.kept_dice import Faces, KeptDice, record_rolls, rolled_in, without
from rolnegro.scenes.models import Post, Roll


class StepDice(KeptDice):
    """The dice of one step. A purpose's spare faces go into its `Roll`, since it may need them after the next undo."""

    def __init__(self, act: Act, encounter: Encounter) -> None:
        super().__init__(act.dice, encounter.kept_faces)
        self._act, self._encounter, self._kind = act, encounter, ENCOUNTER_KINDS[encounter.kind]
        self._rolled: Faces = {}
        self._given_up: Faces = {}

    def settle(self, step: Step[Any]) -> None:
        """Work out which faces the encounter keeps after this step."""
        if self._kind.holds_dice(step.state):
            self._encounter.kept_faces |= self.asked
            return
        self._rolled = self.asked
        self._encounter.kept_faces = without(self._encounter.kept_faces, self._rolled)
        if any(map(self._kind.orders_new_dice, step.events)):
            self._given_up, self._encounter.kept_faces = self._encounter.kept_faces, {}

    def record(self, post: Post | None) -> None:
        """The faces given up are recorded too, so that undoing the order brings them back."""
        record_rolls(self._act, self._rolled, post, EVERYONE if self._kind.open_dice else BLIND)
        record_rolls(self._act, self._given_up, None, BLIND)


@dataclass
class Rewind:
    """What undoing the action that begins with `first` does to the dice. The GM's button and the undo both ask it."""

    encounter: Encounter
    current: Any
    first: CombatLogEntry

    def __post_init__(self) -> None:
        self._kind = ENCOUNTER_KINDS[self.encounter.kind]

    @cached_property
    def reopens_choices(self) -> bool:
        return self._kind.reopens_choices(self.state(new_dice=False), self.current)

    @cached_property
    def reopens_an_outside_roll(self) -> bool:
        """Whether the action left a roll owed outside the encounter, which was made and would be owed afresh."""
        if not getattr(self.first, "may_leave_a_roll_owed", True):
            return False
        own = (line.effect for line in LedgerLine.unfiltered.filter(action=self.first.action_id))
        settlings = [made for one in own if (made := self._kind.effect_of_rolling(one))]
        rolls = Roll.unfiltered.filter(
            action__campaign=self.first.action.campaign_id, action__gt=self.first.action_id, voided_by=None
        )
        later = LedgerLine.unfiltered.filter(action__in=rolls.values("action"))
        return bool(settlings) and any(line.effect in settlings for line in later)

    @property
    def renews_dice(self) -> bool:
        """Whether some face would change, though the GM ordered nothing."""
        return self.reopens_choices or self.reopens_an_outside_roll

    @property
    def has_dice(self) -> bool:
        """Whether there are dice that the GM can order to be rolled anew."""
        return self._kind.holds_dice(self.current) or bool(self._rolled)

    def state(self, *, new_dice: bool) -> Any:
        return self._kind.undone_to(self._earlier, self.current, new_dice=new_dice)

    def kept_faces(self, *, new_dice: bool) -> Faces:
        if self.reopens_choices or (new_dice and self._kind.holds_dice(self.current)):
            return {}
        kept: Faces = self.encounter.kept_faces
        # A purpose is in both only if it was given up and rolled anew. Then the newer faces stay.
        return without(kept, self._rolled) if new_dice else self._rolled | kept

    @cached_property
    def _earlier(self) -> Any:
        return self._kind.states.load(history.state(self.encounter, until=self.first.sequence - 1))

    @cached_property
    def _rolled(self) -> Faces:
        return rolled_in([self.first.action_id])
