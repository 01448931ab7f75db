"""The reader's entries as a list: searched, filtered, the latest first, and a page at a time."""

from collections import defaultdict
from dataclasses import dataclass

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet, TextChoices
from django.db.models.functions import Coalesce
from django.utils.translation import pgettext_lazy

from rolnegro.case import new_marks, queries
from rolnegro.case.learning import to_name
from rolnegro.case.models import Entry
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.common.folding import folded
from rolnegro.common.richtext.plain import to_text

PAGE_SIZE = 30
MOST_WORDS = 8


class State(TextChoices):
    """A player filters by the first, and a GM by the rest."""

    NEW = "new", pgettext_lazy("entries", "New")
    UNGIVEN = "ungiven", pgettext_lazy("entries", "Not given yet")
    GIVEN = "given", pgettext_lazy("entries", "Given")
    CORE = "core", pgettext_lazy("entries", "Core")


@dataclass(frozen=True)
class Filter:
    words: str = ""
    kind: str = ""
    state: str = ""

    def __bool__(self) -> bool:
        return bool(self.words or self.kind or self.state)


@dataclass(frozen=True)
class Row:
    """An entry in a list. Only a GM is told its `knowers`."""

    entry: Entry
    excerpt: str
    is_new: bool
    knowers: list[Character]


@dataclass(frozen=True)
class Listing:
    rows: list[Row]
    page: Page[int]
    has_new: bool


def listing(reader: Reader, wanted: Filter, page_number: str | None = None) -> Listing:
    new = set(new_marks.unopened(reader).values_list("entry", flat=True))
    ids = _matching(reader, _filtered(reader, wanted), wanted.words)
    page = Paginator(_latest_first(reader, ids), PAGE_SIZE).get_page(page_number)
    entries = queries.entries(reader).prefetch_related(queries.known_parts(reader)).in_bulk(page.object_list)
    knowers = _knowers(reader, list(entries))
    rows = [
        Row(entry, _excerpt(entry), pk in new, to_name(knowers[pk]))
        for pk in page.object_list
        if (entry := entries.get(pk))
    ]
    return Listing(rows, page, bool(new))


def _excerpt(entry: Entry) -> str:
    return next((to_text(one.body) for one in vars(entry)["known_parts"] if one.words), "")


def _filtered(reader: Reader, wanted: Filter) -> QuerySet[Entry]:
    found, given = queries.entries(reader), queries.deliveries(reader).values("entry")
    found = found.filter(kind=wanted.kind) if wanted.kind else found
    match wanted.state:
        case State.NEW:
            return found.filter(pk__in=new_marks.unopened(reader).values("entry"))
        case State.UNGIVEN:
            return found.exclude(pk__in=given)
        case State.GIVEN:
            return found.filter(pk__in=given)
        case State.CORE if reader.is_gm:
            return found.filter(is_core=True)
    return found


def _matching(reader: Reader, found: QuerySet[Entry], words: str) -> set[int]:
    """The ids of the entries that have every word, or part of a word, in what the reader knows of them."""
    if not (wanted := folded(words).split()[:MOST_WORDS]):
        return set(found.values_list("pk", flat=True))
    # A person's name is their character's, which is stored unfolded.
    named = found.values_list("pk", Coalesce("character__name", "title"), "when")
    heads = {pk: folded(f"{name} {when}") for pk, name, when in named}
    ids = set(heads)
    for word in wanted:
        having = {pk for pk in ids if word in heads[pk]}
        having.update(queries.parts(reader).filter(words__contains=word).values_list("entry", flat=True))
        if reader.is_gm:
            having.update(found.filter(gm_words__contains=word).values_list("pk", flat=True))
        ids &= having
    return ids


def _latest_first(reader: Reader, ids: set[int]) -> list[int]:
    """A GM's go by when they were prepared, and anyone else's by when they last learned something of each."""
    if reader.is_gm:
        return sorted(ids, reverse=True)
    learned = queries.deliveries(reader).order_by("-pk").values_list("entry", flat=True)
    return [pk for pk in dict.fromkeys(learned) if pk in ids]


def _knowers(reader: Reader, ids: list[int]) -> dict[int, set[Character]]:
    knowers: dict[int, set[Character]] = defaultdict(set)
    if reader.is_gm:
        pairs = list(
            queries.knowledge(reader).filter(part__entry__in=ids).values_list("part__entry", "character")
        )
        characters = Character.without_sheets.in_bulk({character for _entry, character in pairs})
        for entry, character in pairs:
            knowers[entry].add(characters[character])
    return knowers
