"""Where other features add what they find."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.http import QueryDict

from rolnegro.characters.audiences import Reader
from rolnegro.common.slots import Slot
from rolnegro.scenes.word_index.phrases import Phrase


@dataclass(frozen=True)
class Asked:
    reader: Reader
    phrases: Sequence[Phrase]
    query: QueryDict


BEFORE_THE_POSTS = Slot[Asked]()
"""Sections with their own `h2`, on the first page of a search for words alone."""
