"""Formulas: the dice notation's arithmetic over a sheet's numbers, with no dice."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache

from rolnegro.dice import DiceError, Expression, parse
from rolnegro.dice.scanning import folded

_folded_name = lru_cache(maxsize=4096)(folded)
_NAME_STARTS = r"(?:(?<![\w$])|(?<=[\d\W]x))"  # Not within a roll's own words, such as $value.
_NAME_ENDS = r"(?:(?!\w)|(?=x(?![^\W\d_])|d\d))"


def stand_ins(text: str, names: tuple[str, ...]) -> dict[str, int]:
    """Numbers for the names that a text might use. No two are alike, so that a difference can be divided by."""
    plain = folded(text)
    return {name: number for number, name in enumerate((n for n in names if _folded_name(n) in plain), 11)}


def read(formula: str, names: tuple[str, ...]) -> Expression:
    """The formula's shape, whatever a sheet holds. Raises `DiceError`."""
    return parse(formula, stand_ins(formula, names))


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


def renamed(text: str, changes: Mapping[str, str], names: tuple[str, ...]) -> str:
    """A formula or a roll with a new name wherever it had an old one. A longer name that contains it is left alone."""
    new = {folded(old): name for old, name in changes.items()}
    candidates = sorted(map(_folded_name, stand_ins(text, names)), key=len, reverse=True)
    if new.keys().isdisjoint(candidates):
        return text
    text = " ".join(unicodedata.normalize("NFC", text).split())
    letters = [(at, letter) for at, typed in enumerate(text) for letter in folded(typed) or typed]
    pattern = f"{_NAME_STARTS}(?:{'|'.join(map(re.escape, candidates))}){_NAME_ENDS}"
    for found in reversed(list(re.finditer(pattern, "".join(letter for _at, letter in letters)))):
        if found[0] in new:
            text = text[: letters[found.start()][0]] + new[found[0]] + text[letters[found.end() - 1][0] + 1 :]
    return text
