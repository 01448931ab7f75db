"""The entries that the site's search finds, by the same words and phrases as it finds posts."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from django.core.paginator import Page, Paginator

from rolnegro.case import queries
from rolnegro.case.models import Entry
from rolnegro.characters.audiences import Reader
from rolnegro.common.folding import folded
from rolnegro.scenes.word_index.phrases import Phrase
from rolnegro.scenes.word_index.words import LONGEST_WORD
from rolnegro.search.slots import Asked
from rolnegro.search.snippets import Piece, snippet

PAGE_SIZE = 8


@dataclass(frozen=True)
class FoundEntry:
    entry: Entry
    text: list[Piece]
    gm_notes: list[Piece]
    """Empty unless the reader is a GM, and they match."""


@dataclass(frozen=True)
class Found:
    page: "Page[int]"
    entries: list[FoundEntry]


def found(asked: Asked) -> Found | None:
    reader = asked.reader
    if not (reader.campaign.has_case and (ids := _matching(reader, asked.phrases))):
        return None
    page = Paginator(ids, PAGE_SIZE).get_page(asked.query.get("entries"))
    by_id = queries.entries(reader).prefetch_related(queries.known_parts(reader)).in_bulk(list(page))
    return Found(page, [_shown(reader, by_id[pk], asked.phrases) for pk in page if pk in by_id])


def _matching(reader: Reader, phrases: Sequence[Phrase]) -> list[int]:
    """The entries that have every phrase in what the reader knows of them, by name. A match in the name comes first."""
    entries = queries.entries(reader)
    rows = list(entries.values_list("pk", "key", "title", "character__name", "when"))
    names = {pk: (folded(character or title), key) for pk, key, title, character, _when in rows}
    dates = [(pk, folded(when)) for pk, *_names, when in rows if when]
    matching, named = set(names), set(names)
    for phrase in phrases:
        pattern, word = _pattern(phrase), max(phrase.words, key=len)
        texts = [*dates, *queries.parts(reader).filter(words__contains=word).values_list("entry", "words")]
        if reader.is_gm:
            texts += entries.filter(gm_words__contains=word).values_list("pk", "gm_words")
        by_name = {pk for pk in matching if pattern.search(names[pk][0])}
        matching &= by_name | {pk for pk, text in texts if pattern.search(text)}
        named &= by_name
        if not matching:
            break
    return sorted(matching, key=lambda pk: (pk not in named, names[pk]))


def _pattern(phrase: Phrase) -> re.Pattern[str]:
    """The phrase in folded text. A word as long as the longest may have been cut."""
    is_open = phrase.is_open or len(phrase.words[-1]) == LONGEST_WORD
    words = r"[\W_]+".join(map(re.escape, phrase.words))
    return re.compile(rf"(?<![^\W_]){words}" + ("" if is_open else r"(?![^\W_])"))


def _shown(reader: Reader, entry: Entry, phrases: Sequence[Phrase]) -> FoundEntry:
    text = snippet("".join(part.body for part in entry.known_parts), phrases)  # type: ignore[attr-defined]
    notes = snippet(entry.gm_notes, phrases) if reader.is_gm else []
    return FoundEntry(entry, text, notes if any(piece.is_match for piece in notes) else [])
