"""What was changed in a text, found in bounded time."""

import re
from collections.abc import Iterator, Sequence
from difflib import Match, SequenceMatcher
from itertools import accumulate
from os.path import commonprefix

MOST_STEPS = 2_000_000

_LINES = re.compile(r"[^\n]+\n*|\n+")
_WORDS = re.compile(r"\n+| \| |\[🖼[^\]\n]{0,500}\]|\w+|.")


class Differ(SequenceMatcher[str]):
    """Compares texts by lines, and then by words. After `MOST_STEPS`, all that is left counts as changed."""

    a: Sequence[str]
    b2j: dict[str, list[int]]

    def __init__(self) -> None:
        super().__init__(lambda piece: piece == " ")
        self._steps = 0

    def changes(self, old: str, new: str) -> Iterator[tuple[int, int, str]]:
        """The start and end of each changed span of the old text, with what replaces it."""
        for line, old_lines, new_lines in self._unlike(_LINES.findall(old), _LINES.findall(new)):
            for word, was, now in self._unlike(_WORDS.findall(old_lines), _WORDS.findall(new_lines)):
                yield from _word_by_word(line + word, was, now)

    def find_longest_match(
        self, alo: int = 0, ahi: int | None = None, blo: int = 0, bhi: int | None = None
    ) -> Match:
        if self._steps <= MOST_STEPS:
            self._steps += sum(1 + len(self.b2j.get(piece, ())) for piece in self.a[alo:ahi])
        return (
            super().find_longest_match(alo, ahi, blo, bhi)
            if self._steps <= MOST_STEPS
            else Match(alo, blo, 0)
        )

    def _unlike(self, old: Sequence[str], new: Sequence[str]) -> list[tuple[int, str, str]]:
        self.set_seqs(old, new)
        starts = list(accumulate(map(len, old), initial=0))
        return [
            (starts[start], "".join(old[start:end]), "".join(new[new_start:new_end]))
            for change, start, end, new_start, new_end in self.get_opcodes()
            if change != "equal"
        ]


def _word_by_word(start: int, old: str, new: str) -> Iterator[tuple[int, int, str]]:
    """Pairs the words if there are as many, and leaves out the letters with which both of a pair begin."""
    is_paired = old.count(" ") == new.count(" ") and "🖼" not in old
    for was, now in zip(old.split(" "), new.split(" "), strict=True) if is_paired else [(old, new)]:
        if was != now:
            # The last letter is never left out, so that a word which grows keeps its marks.
            same = len(commonprefix([was[:-1], now])) if was.isalpha() else 0  # noqa: RUF071
            yield start + same, start + len(was), now[same:]
        start += len(was) + 1
