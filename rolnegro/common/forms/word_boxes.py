"""The plain boxes in which a browser without JavaScript edits a formatted text.

Each passage for some readers has a box of its own, so no edit can move its words out of it.
"""

import re
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _

from rolnegro.common.richtext.differences import Differ
from rolnegro.common.richtext.passages import Unreadable, joined, split
from rolnegro.common.richtext.rewording import reworded, wording

MOST_ROWS = 12


@dataclass(frozen=True)
class WordBox:
    """A part of a text. If it is a passage, `opening` is its start tag."""

    name: str
    markup: str
    opening: str = ""

    @cached_property
    def words(self) -> str:
        return wording(self.markup)

    @property
    def rows(self) -> int:
        return min(3 + self.words.count("\n") + len(self.words) // 40, MOST_ROWS)

    @property
    def label(self) -> str:
        if self.opening:
            return (
                _("A passage for some readers")
                if "data-for" in self.opening
                else _("A passage in a language")
            )
        return _("Text") if self.markup else _("Text to add after it")


def _prefix(name: str, markup: str) -> str:
    """Names the boxes after the text that they were drawn from, so that they never undo a change made in the editor."""
    return f"{name}-words-{zlib.crc32(''.join(markup.split()).encode()):x}-"


def word_boxes(name: str, markup: str) -> list[WordBox]:
    """The boxes for a field's markup, which must be safe to parse. One with a damaged passage has none."""
    try:
        pieces = re.split(r"(<aside [^<>]*>)(.*?)</aside>", joined(split(markup)), flags=re.DOTALL)
    except Unreadable:
        return []
    parts = [(pieces[0], "")]
    for opening, inside, after in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        parts += [(inside, opening), (after, "")]
    parts = [part for part in parts if part[0]]
    if not pieces[-1].endswith("</p>"):  # Words typed at its end would join the quotation, or the passage.
        parts.append(("", ""))
    prefix = _prefix(name, markup)
    return [WordBox(f"{prefix}{number}", *part) for number, part in enumerate(parts)]


def has_word_boxes(name: str, markup: str, data: Mapping[str, str]) -> bool:
    return f"{_prefix(name, markup)}0" in data


def with_typed_words(name: str, markup: str, data: Mapping[str, str]) -> str:
    """The markup, as its boxes in a posted form change it."""
    differ, pieces = Differ(), []
    for box in word_boxes(name, markup):
        inside = reworded(box.markup, re.sub("\r\n?", "\n", data.get(box.name, box.words)), differ)
        pieces.append(f"{box.opening}{inside}</aside>" if box.opening else inside)
    return "".join(pieces) if pieces else markup
