"""Why a turn list says no. It always does so before any die is rolled."""

from enum import Enum, auto

from rolnegro.dice import DiceError

MOST_CONDITIONS = 10


class Reason(Enum):
    IS_OVER = auto()
    NOT_THEIR_TURN = auto()
    NOT_IN_THE_LIST = auto()
    ALREADY_IN = auto()
    ALREADY_SO = auto()
    NOBODY_IN_SIGHT = auto()
    PLAYER_HIDDEN = auto()
    TOO_MANY_CONDITIONS = auto()


class Refusal(Exception):
    def __init__(self, reason: Reason, name: str = "") -> None:
        super().__init__(reason, name)
        self.reason, self.name = reason, name


class UnreadableInitiative(Exception):
    def __init__(self, name: str, notation: str, error: DiceError) -> None:
        super().__init__(name, notation, error)
        self.name, self.notation, self.error = name, notation, error
