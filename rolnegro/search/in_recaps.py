"""The chapters whose recap matches a search. A campaign has few, so they need no index."""

from dataclasses import dataclass

from rolnegro.chapters import queries
from rolnegro.chapters.models import Chapter
from rolnegro.scenes.word_index.entries import in_order
from rolnegro.search.slots import Asked
from rolnegro.search.snippets import Piece, snippet


@dataclass(frozen=True)
class FoundRecap:
    chapter: Chapter
    text: list[Piece]


def found(asked: Asked) -> list[FoundRecap]:
    """The latest first. A GM also finds a recap that is not yet published."""
    reader, matching = asked.reader, []
    for known in reversed(queries.known(reader)) if reader.campaign.has_chapters else ():
        recap = known.chapter.recap if reader.is_gm else known.recap
        words = in_order(recap)
        if all(phrase.in_order in words for phrase in asked.phrases):
            matching.append(FoundRecap(known.chapter, snippet(recap, asked.phrases)))
    return matching
