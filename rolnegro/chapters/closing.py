"""What other features do when a chapter closes, and what they offer the GM afterwards."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from django.forms import BaseForm
from django.http import QueryDict

from rolnegro.campaigns.write_path import Act
from rolnegro.chapters.models import Chapter
from rolnegro.characters.audiences import Reader
from rolnegro.common.slots import Slot
from rolnegro.scenes.models import Scene


@dataclass(frozen=True)
class Closing:
    """The GM's page for closing a chapter, with its `query`, and its `data` if it was posted."""

    reader: Reader
    scenes: Sequence[Scene]
    query: QueryDict
    data: QueryDict | None
    is_repeated: bool
    """Whether the chapter was closed before and reopened, so that its end has already had its effects."""


class ClosingPart(ABC):
    """Some fields on that page, which `template` draws from `part`."""

    template: str
    form: BaseForm

    @abstractmethod
    def play(self, act: Act) -> None:
        """Does what its valid form says, inside the action that closes the chapter. A refusal stops it all."""


CLOSING_PARTS: list[Callable[[Closing], ClosingPart | None]] = []


@dataclass(frozen=True)
class ClosedChapter:
    reader: Reader
    chapter: Chapter


AFTER_CLOSING = Slot[ClosedChapter]()
"""On a closed chapter's page, for the GM alone."""
