"""A number to reach, or to stay within."""

from dataclasses import dataclass

from rolnegro.dice.errors import DiceError, Fault
from rolnegro.dice.expressions import Expression, Roll
from rolnegro.dice.scanning import Scanner


@dataclass(frozen=True)
class Difficulty:
    target: int
    at_least: bool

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


def parse_difficulty(text: str) -> Difficulty:
    """Read a difficulty: `9+` is at least 9, and `45-` is at most 45. Raises `DiceError`."""
    scanner = Scanner(text)
    sign = -1 if scanner.take("-") else 1
    number, direction = scanner.number(), scanner.take("[+-]")
    if number is None or scanner.rest:
        raise DiceError(Fault.DIFFICULTY, scanner.at)
    if not direction:
        raise DiceError(Fault.DIFFICULTY_WHICH, scanner.at, target=sign * number)
    return Difficulty(sign * number, at_least=direction == "+")
