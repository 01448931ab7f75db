"""A number to reach, or to stay within."""

from collections.abc import Mapping
from dataclasses import dataclass

from rolnegro.dice.errors import DiceError, Fault
from rolnegro.dice.expressions import Expression, Roll
from rolnegro.dice.parsing import parse
from rolnegro.dice.scanning import Scanner


@dataclass(frozen=True)
class Difficulty:
    """`name` is how the target was written, if it came from a sheet."""

    target: int
    at_least: bool
    name: str = ""

    def is_met(self, number: int) -> bool:
        return number >= self.target if self.at_least else number <= self.target

    def successes(self, roll: Roll) -> int:
        """How many dice meet the difficulty. A dropped die does not count, and one thrown by an explosion does."""
        return sum(self.is_met(die.face) for one in roll.pools for die in one.dice if not die.dropped)

    def could_count(self, expression: Expression) -> bool:
        """Whether it may be meant for each die: they are several, alone, and each can both meet and miss it."""
        pool = expression.lone_pool
        if pool is None or pool.kept == 1:
            return False
        return self.is_met(pool.faces[0]) != self.is_met(pool.faces[-1])


def parse_difficulty(text: str, values: Mapping[str, int] | None = None) -> Difficulty:
    """Read a difficulty: `9+` or `>=9` is at least 9, and `Agility/2-` is at most half of one of `values`.

    Raises `DiceError`.
    """
    scanner = Scanner(text)
    before = scanner.take("[<>]=|[≤≥]")
    after = "" if before or not scanner.rest.endswith(("+", "-")) else scanner.rest[-1]
    start, end = scanner.at, len(text.rstrip()) - len(after)
    try:
        # Spaces stand for the sign before it, so that a fault keeps its place in the text.
        target = parse(" " * start + text[start:end], values)
    except DiceError as error:
        misnamed = error.code is Fault.UNKNOWN_NAME and (before or after)
        if misnamed or error.code in (Fault.BIG_NUMBER, Fault.BY_ZERO):
            raise
        raise DiceError(Fault.DIFFICULTY, error.at) from None
    if target.pools:
        raise DiceError(Fault.DIFFICULTY, start)
    name = str(target) if target.named else ""
    if not (before or after):
        raise DiceError(Fault.DIFFICULTY_WHICH, end, target=name or target.minimum)
    return Difficulty(target.minimum, at_least=(before or after) in ("+", ">=", "≥"), name=name)
