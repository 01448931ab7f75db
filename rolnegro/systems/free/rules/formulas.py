"""Formulas: the dice notation's arithmetic over a sheet's numbers, with no dice."""

from collections.abc import Mapping
from functools import lru_cache

from rolnegro.dice import DiceError, Expression, parse


def read(formula: str, names: tuple[str, ...]) -> Expression:
    """The formula's shape, whatever a sheet holds. Raises `DiceError`."""
    return parse(formula, dict.fromkeys(names, 1))


@lru_cache(maxsize=4096)
def names_in(formula: str, names: tuple[str, ...]) -> tuple[str, ...]:
    """Those of `names` that a formula uses. One that cannot be read uses none."""
    try:
        return tuple(dict.fromkeys(value.name for value in read(formula, names).named))
    except DiceError:
        return ()


def worth(formula: str, numbers: Mapping[str, int]) -> int:
    """What a formula comes to. It is 0 if these numbers make it divide by zero or pass the notation's limits."""
    try:
        return parse(formula, numbers).minimum
    except DiceError:
        return 0
