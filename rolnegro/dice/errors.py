"""Why some text is not a roll."""

from enum import StrEnum


class Fault(StrEnum):
    EMPTY = "empty"
    TOO_LONG = "too_long"
    TOO_MANY_DICE = "too_many_dice"
    NO_DICE = "no_dice"
    SIDES = "sides"
    BIG_NUMBER = "big_number"
    DECIMAL = "decimal"
    BIG_TOTAL = "big_total"
    TOO_DEEP = "too_deep"
    UNFINISHED = "unfinished"
    UNCLOSED = "unclosed"
    UNEXPECTED = "unexpected"
    UNKNOWN_NAME = "unknown_name"
    KEEP_WHICH = "keep_which"
    KEEP_COUNT = "keep_count"
    NO_MIDDLE = "no_middle"
    CANNOT_EXPLODE = "cannot_explode"
    DROP_COUNT = "drop_count"
    CANNOT_REROLL = "cannot_reroll"
    REROLL_FACES = "reroll_faces"
    REROLL_WHICH = "reroll_which"
    BY_ZERO = "by_zero"
    TOO_MANY_ROLLS = "too_many_rolls"
    TYPE_INSTEAD = "type_instead"
    DIFFICULTY_APART = "difficulty_apart"
    DIFFICULTY = "difficulty"
    DIFFICULTY_WHICH = "difficulty_which"


class DiceError(ValueError):
    """Text that is not a roll. `at` is the index, in the text as typed, at which the trouble starts."""

    def __init__(self, code: Fault, at: int = 0, **params: int | str) -> None:
        super().__init__(f"{code} at {at}" + (f": {params}" if params else ""))
        self.code = code
        self.at = at
        self.params = params
