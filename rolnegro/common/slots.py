"""Places on a page that other features draw in."""

from bisect import insort
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

Subject = TypeVar("Subject")


@dataclass(frozen=True)
class _Part(Generic[Subject]):
    template: str
    gather: Callable[[Subject], object]
    order: int


class Slot(Generic[Subject]):
    """A place that features draw in, with `{% for template, part in filled %}{% include template %}{% endfor %}`."""

    def __init__(self) -> None:
        self._parts: list[_Part[Subject]] = []

    def add(
        self, template: str, gather: Callable[[Subject], object] = lambda _subject: True, *, order: int = 0
    ) -> None:
        """Add a template. It gets the page's context, and what `gather` gives as `part`; a falsy one is left out."""
        insort(self._parts, _Part(template, gather, order), key=lambda part: part.order)

    def filled(self, subject: Subject) -> list[tuple[str, object]]:
        return [(part.template, value) for part in self._parts if (value := part.gather(subject))]
