"""Whether a field's roll makes sense, whatever a sheet holds."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from rolnegro.dice import DiceError, parse, parse_difficulty
from rolnegro.dice.scanning import folded
from rolnegro.systems.free.rules.field_rolls import (
    BAND_KEYS,
    LARGEST_ADJUSTMENT,
    LONGEST_BAND_NAME,
    MODIFIER,
    TARGET,
    VALUE,
    Band,
    Comparison,
    FieldRoll,
)
from rolnegro.systems.free.rules.formulas import names_in, worth

T = TypeVar("T")

_TRIED = (1, 7, 100)
"""Numbers that every name is given in turn. `(Body - 1)d10` has no dice with the first, and is still a roll."""


class Flaw(StrEnum):
    NO_DICE = "no_dice"
    NOT_A_POOL = "not_a_pool"
    DICE_IN_A_BAND = "dice_in_a_band"
    NO_NUMBER = "no_number"
    LAST_BAND = "last_band"
    BAND_NAME = "band_name"
    SUCCESS_AFTER_FAILURE = "success_after_failure"
    NEVER_MET = "never_met"
    PAST_THE_LIMITS = "past_the_limits"


@dataclass
class RollError(ValueError):
    """`part` is the attribute at fault: the roll's, or that of the band whose place is `band`."""

    cause: Flaw | DiceError
    part: str
    typed: str = ""
    band: int | None = None


def check_roll(roll: FieldRoll, names: tuple[str, ...], *, has_value: bool) -> None:
    """`names` are the template's numbers, and `has_value` says that the roll's field is one. Raises `RollError`."""
    known = (*filter(roll.mentions, names), *MODIFIER, *TARGET, *(VALUE if has_value else ()))
    keys = [band.key for band in roll.bands]
    if len(set(keys) & set(BAND_KEYS)) < len(keys) or abs(roll.usual_target) > LARGEST_ADJUSTMENT:
        raise RollError(Flaw.PAST_THE_LIMITS, "notation")
    expression = _read(parse, known, roll.notation, "notation")
    if not expression.pools:
        raise RollError(Flaw.NO_DICE, "notation")
    if roll.each_die:
        _read(parse_difficulty, known, roll.each_die, "each_die")
        if expression.lone_pool is None:
            raise RollError(Flaw.NOT_A_POOL, "each_die")
    for place in range(len(roll.bands)):
        _check_band(roll, place, known)


def _check_band(roll: FieldRoll, place: int, known: tuple[str, ...]) -> None:
    band, earlier = roll.bands[place], roll.bands[:place]
    is_taken = folded(band.name) in ("", *(folded(one.name) for one in earlier))
    if is_taken or len(band.name) > LONGEST_BAND_NAME or not band.name.isprintable():
        raise RollError(Flaw.BAND_NAME, "name", band=place)
    if band.succeeds and not all(one.succeeds for one in earlier):
        raise RollError(Flaw.SUCCESS_AFTER_FAILURE, "succeeds", band=place)
    if place == len(roll.bands) - 1:
        if band.against:
            raise RollError(Flaw.LAST_BAND, "against", band=place)
    elif not band.against:
        raise RollError(Flaw.NO_NUMBER, "against", band=place)
    elif _read(parse, known, band.against, "against", place).pools:
        raise RollError(Flaw.DICE_IN_A_BAND, "against", band=place)
    elif any(_takes_all(one, band, known) for one in earlier):
        raise RollError(Flaw.NEVER_MET, "against", band=place)


def _takes_all(first: Band, later: Band, known: tuple[str, ...]) -> bool:
    """Whether `first` leaves `later` no roll, as 7 or more does to 10 or more. With different names, it may not."""
    if later.comparison not in (first.comparison, Comparison.EXACTLY):
        return False
    names = names_in(first.against, known)
    if set(names) != set(names_in(later.against, known)):
        return False
    return all(
        first.comparison.holds(worth(later.against, numbers), worth(first.against, numbers))
        for number in _TRIED
        for name in names or ("",)
        for numbers in (dict.fromkeys(names, number), dict.fromkeys(names, 0) | {name: number})
    )


def _read(
    reader: Callable[[str, Mapping[str, int]], T],
    known: tuple[str, ...],
    typed: str,
    part: str,
    band: int | None = None,
) -> T:
    errors = []
    for number in _TRIED:
        try:
            return reader(typed, dict.fromkeys(known, number))
        except DiceError as error:
            errors.append(error)
    raise RollError(errors[0], part, typed, band)
