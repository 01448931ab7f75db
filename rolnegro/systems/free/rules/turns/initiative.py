"""A combatant's place in the list: rolled, set, or taken from their side."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from rolnegro.dice import DiceError, Expression, parse
from rolnegro.dice.pools import Source
from rolnegro.systems.free.rules.turns.events import InitiativeSet
from rolnegro.systems.free.rules.turns.refusals import UnreadableInitiative
from rolnegro.systems.free.rules.turns.state import Combatant, TurnList


@dataclass(frozen=True)
class Roller:
    """What initiative is worked out from: the `names` on the campaign's sheet, each character's numbers, and dice."""

    names: tuple[str, ...]
    numbers_of: Callable[[str], Mapping[str, int]]
    dice_for: Callable[[str], Source]

    def read(self, notation: str, one: Combatant) -> Expression:
        """An extra has no sheet, so each value that the notation names is 0."""
        numbers = dict.fromkeys(self.names, 0) if one.is_extra else self.numbers_of(one.key)
        try:
            return parse(notation or "0", numbers)
        except DiceError as error:
            raise UnreadableInitiative(one.name, notation, error) from error

    def roll(self, expression: Expression, one: Combatant, round_: int) -> InitiativeSet:
        """The result is secret for the GM's combatants, whose numbers it would give away."""
        # An extra who is undone and brought in again has a new key, and must still get the same faces.
        dice = self.dice_for(f"initiative {round_} {one.name if one.is_extra else one.key}")
        rolled = expression.roll(dice)
        faces = tuple(die.face for pool in rolled.pools for die in pool.dice if not die.dropped)
        return InitiativeSet(one.name, str(expression), faces, rolled.total, secret=one.is_the_gms)


def with_their_side(turns: TurnList, one: Combatant) -> Combatant | None:
    """By sides, the combatant with the initiative of their side, if anyone else of it is in sight."""
    mates = (mate for mate in turns.in_sight if mate.side is one.side and mate.key != one.key)
    mate = next(mates, None) if turns.by_sides else None
    return mate and replace(one, initiative=mate.initiative)
