"""The words that a cell may hold: in any language, any case, with or without accents, or as a code."""

import re
from collections.abc import Iterable, Mapping
from typing import Generic, TypeVar

from django.conf import settings
from django.utils.translation import override, pgettext_lazy
from django_stubs_ext import StrOrPromise

from rolnegro.common.folding import folded

T = TypeVar("T")


def plain(word: str) -> str:
    """Without punctuation or spaces either."""
    return re.sub(r"[\W_]+", "", folded(word))


class Spellings(Generic[T]):
    """Each value is written as its label. Where spellings clash, a code wins, then the earlier label."""

    def __init__(self, labels: Mapping[T, StrOrPromise], others: Iterable[tuple[T, str]] = ()) -> None:
        self.labels = labels
        spellings = [(value, str(value)) for value in labels]
        for language, _ in settings.LANGUAGES:
            with override(language):
                spellings += [(value, str(label)) for value, label in labels.items()]
        self._values = {plain(word): value for value, word in reversed([*spellings, *others]) if plain(word)}

    def read(self, word: str) -> T | None:
        return self._values.get(plain(word))

    def write(self, value: T) -> str:
        """The code stands in for a label that would be read as something else, or as a list."""
        label = str(self.labels[value])
        return label if self.read(label) == value and not re.search("[,;]", label) else str(value)


def also(spellings: Mapping[T, str]) -> list[tuple[T, str]]:
    """Further spellings of each value, parted by bars."""
    return [(value, word) for value, words in spellings.items() for word in words.split("|")]


def yes_or_no() -> Spellings[bool]:
    labels = {True: pgettext_lazy("cell", "yes"), False: pgettext_lazy("cell", "no")}
    return Spellings(labels, also({True: "y|s|x|1|verdadero", False: "n|0|falso"}))
