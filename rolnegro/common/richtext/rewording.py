"""Editing a formatted text as plain words, for a browser without the editor.

The writer is given the `wording`. What they change in it is changed in the markup, and all else stays as it was.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape, unescape
from itertools import accumulate

from rolnegro.common.richtext.cleaning import BLANK_LINE, Html, cleaned_blocks
from rolnegro.common.richtext.differences import Differ
from rolnegro.common.richtext.plain import as_html

BETWEEN_CELLS = " | "
EMPTY_CELL = "·"

_BLOCK_TAG = r"</?(?!(?:[abius]|br|img|wbr)\b)\w+[^<>]*>"
_PIECE = re.compile(
    rf"(?P<gap>(?:<br>|{_BLOCK_TAG}(?:\s++(?={_BLOCK_TAG}))?)+)|(?P<mark></?[abius]\b[^<>]*>)|<[^<>]*>|&#?\w+;|.",
    re.DOTALL,
)
_MERELY_PARTS_LINES = re.compile(r"(?:<br>|</p>\s*+<p>)+")
_SEPARATOR = re.compile(rf"(\n+|{re.escape(BETWEEN_CELLS)})")
_EMPTIED = re.compile(
    r"<([abius]|p|h3|h4|li|ul|ol|cite|blockquote|tbody|table)\b[^<>]*></\1>"
    r"|<tr>(?:<t[dh]\b[^<>]*></t[dh]>)+</tr>|<details><summary></summary></details>"
)


@dataclass
class _Letter:
    """A letter of the wording and its `markup`, between the tags of the marks that start and end at it.

    Where several letters stand for one thing, such as an image or the end of a block, the first has its markup.
    """

    shown: str
    markup: str
    before: str = ""
    after: str = ""
    is_structure: bool = False

    def __str__(self) -> str:
        return self.before + self.markup + self.after


def wording(markup: str) -> str:
    """Cleaned markup as the words to edit."""
    return _Text(markup).wording


def reworded(markup: str, words: str, differ: Differ) -> Html:
    """The markup, with the changes that turn its `wording` into these words."""
    text = _Text(markup)
    if words.strip() == text.wording.strip():
        return Html(markup)
    if not words.strip() or not text.letters:
        return Html(markup + as_html(words) if words.strip() else "")
    for start, end, new in differ.changes(text.wording, words.strip("\n")):
        text.replace(start, end, new)
    written, emptied = text.markup, 1
    while emptied:
        written, emptied = _EMPTIED.subn("", written)
    return cleaned_blocks(written)


class _Text:
    def __init__(self, markup: str) -> None:
        filled = re.sub(rf"(<t[dh]\b[^<>]*>)(?:{BLANK_LINE})?(?=</t[dh]>)", r"\1<p><wbr></p>", markup)
        letters = list(_letters(filled))
        words = [at for at, one in enumerate(letters) if one.shown.strip("\n") and not one.is_structure]
        start, end = (words[0], words[-1] + 1) if words else (0, 0)
        self.head, self.tail = "".join(map(str, letters[:start])), "".join(map(str, letters[end:]))
        self.letters = letters[start:end]
        self.wording = "".join(one.shown for one in self.letters)
        self._is_in_a_paragraph = [_opens_a_paragraph(self.head)]
        for one in self.letters:
            is_in_one = _opens_a_paragraph(one.markup) if one.is_structure else self._is_in_a_paragraph[-1]
            self._is_in_a_paragraph.append(is_in_one)
        self._added: dict[int, str] = {}

    @property
    def markup(self) -> str:
        pieces = [*map(str, self.letters), self.tail]
        return self.head + "".join(self._added.get(at, "") + piece for at, piece in enumerate(pieces))

    def replace(self, start: int, end: int, new: str) -> None:
        """Changes a span of the wording. The bounds of cells, items, headings, quotations and spoilers stay."""
        for at in range(start, end):
            letter = self.letters[at]
            if letter.is_structure and not _MERELY_PARTS_LINES.fullmatch(letter.markup):
                words, *rest = _SEPARATOR.split(new, maxsplit=1)
                self._write(start, at, words)
                start, new = at + 1, rest[-1] if rest else ""
        self._write(start, end, new)

    def _write(self, start: int, end: int, new: str) -> None:
        old = self.letters[start:end]
        for letter in old:
            letter.markup = ""
        if first := next((one for one in old if one.shown.strip()), None):
            first.markup = self._inline(start, new)
        elif old or not self._placed_between_blocks(start, new):
            self._added[start] = self._added.get(start, "") + self._inline(start, new)

    def _placed_between_blocks(self, at: int, new: str) -> bool:
        """Puts whole new paragraphs outside the heading, list or quotation that they touch."""
        if new.startswith("\n\n") and at == len(self.letters):
            self.tail += as_html(new)
        elif new.endswith("\n\n") and not at:
            self.head = as_html(new) + self.head
        elif new.strip() and (gap := self._gap(at, new)):
            place = _outermost(gap.markup)
            gap.markup = gap.markup[:place] + as_html(new) + gap.markup[place:]
        else:
            return False
        return True

    def _gap(self, at: int, new: str) -> _Letter | None:
        if new.endswith("\n\n") and self.wording.endswith("\n\n", 0, at):
            while self.wording[at - 1] == "\n":
                at -= 1
        elif not (new.startswith("\n\n") and self.wording.startswith("\n\n", at)):
            return None
        return self.letters[at] if self.letters[at].is_structure and self.letters[at].markup else None

    def _inline(self, at: int, words: str) -> str:
        """The parser carries any open mark across a paragraph's end."""
        markup = escape(words)
        if self._is_in_a_paragraph[at]:
            markup = re.sub(r"\n{2,}", lambda gap: f"</p>{BLANK_LINE * (len(gap[0]) - 2)}<p>", markup)
        return markup.replace("\n", "<br>")


def _opens_a_paragraph(markup: str) -> bool:
    return re.sub(r"<br>|</?[abius]\b[^<>]*>", "", markup).endswith("<p>")


def _letters(markup: str) -> Iterator[_Letter]:
    last, opened = _Letter("", ""), ""
    for piece in _PIECE.finditer(markup):
        if piece["mark"]:
            if piece[0].startswith("</") and not opened:
                last.after += piece[0]
            else:
                opened += piece[0]
            continue
        shown = _gap_shown(piece[0]) if piece["gap"] else _shown(piece[0])
        if ("</s>" in last.after or "<s>" in opened) and last.shown.isalnum() and shown.isalnum():
            yield (last := _Letter(" ", ""))  # Or a struck 6 and a 4 would read as 64.
        is_structure = bool(piece["gap"] and piece[0].replace("<br>", ""))
        yield (
            last := _Letter(shown[0], "<br>" if piece[0] == "<wbr>" else piece[0], opened, "", is_structure)
        )
        for letter in shown[1:]:
            yield (last := _Letter(letter, ""))
        opened = ""


def _shown(piece: str) -> str:
    if piece.startswith("<img"):
        alt = re.search(r' alt="([^"]+)"', piece)
        return f"[🖼 {' '.join(unescape(alt[1]).split())}]" if alt else "[🖼]"
    return EMPTY_CELL if piece == "<wbr>" else unescape(piece).replace("\r", " ").replace("\n", " ")


def _gap_shown(tags: str) -> str:
    if not tags.replace("<br>", ""):
        return "\n" * tags.count("<br>")
    ended = tags[: _outermost(tags)]
    if ended.endswith(("</td>", "</th>")):
        return BETWEEN_CELLS
    return "\n" if ended.endswith(("</li>", "</tr>")) else "\n" * (2 + tags.count(BLANK_LINE))


def _outermost(tags: str) -> int:
    """The first place among these tags at which the fewest blocks are open."""
    found = list(re.finditer(r"<(?!br|hr)(/?)[^<>]*>", tags))
    depths = accumulate((-1 if tag[1] else 1 for tag in found), initial=0)
    return min(zip(depths, [0, *(tag.end() for tag in found)], strict=True))[1]
