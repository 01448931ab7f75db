"""What someone typed into the search box. Only quotes and a trailing star mean anything."""

import re
from dataclasses import dataclass

from rolnegro.scenes.word_index.words import words_in

_PIECE = re.compile(r'["«“]([^"«»“”]*)["»”](\*?)|([^\s"«»“”]+)')


@dataclass(frozen=True)
class Phrase:
    """One word, or several in a row. If it `is_open`, the last may be the start of a longer word."""

    words: tuple[str, ...]
    is_open: bool = False

    @property
    def in_order(self) -> str:
        """What the `in_order` of a text that has it contains."""
        return f" {' '.join(self.words)}{'' if self.is_open else ' '}"

    def places_in(self, words: list[str]) -> list[int]:
        """The index of its first word, wherever it occurs."""
        *first, last = self.words
        if self.is_open:
            ends = [index for index, word in enumerate(words) if word.startswith(last)]
        else:
            ends = [index for index, word in enumerate(words) if word == last]
        before = len(first)
        return [end - before for end in ends if end >= before and words[end - before : end] == first]


def phrases_in(typed: str) -> list[Phrase]:
    """The phrases of a search, all of which a post must have. Words joined by a sign, as in "Jean-Pol", are one."""
    pieces = ("".join(groups) for groups in _PIECE.findall(typed))
    read = (Phrase(tuple(words_in(piece)), piece.endswith("*")) for piece in pieces)
    return [phrase for phrase in dict.fromkeys(read) if phrase.words]
