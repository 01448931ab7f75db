"""The case file at the back of a book: what all of the book's readers know, and no more."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date, time

from rolnegro.case import queries
from rolnegro.case.models import Entry, Kind, Part
from rolnegro.common.folding import folded
from rolnegro.transfer.book.selection import BookSelection

ENTRIES_TO_A_BATCH = 100


@dataclass(frozen=True)
class AppendixBatch:
    """As much of the appendix as is read and drawn at once."""

    number: int
    part_ids: dict[int, list[int]]
    """By the id of their entry, in the book's order."""

    @property
    def name(self) -> str:
        return f"case-{self.number}"

    def entries(self) -> list[tuple[Entry, list[Part]]]:
        """Each with its known parts. Whatever has been deleted since the book was planned is left out."""
        entries = Entry.unfiltered.select_related("character", "document").in_bulk(list(self.part_ids))
        parts = Part.unfiltered.in_bulk([pk for ids in self.part_ids.values() for pk in ids])
        return [
            (entries[entry], [parts[pk] for pk in ids if pk in parts])
            for entry, ids in self.part_ids.items()
            if entry in entries
        ]


def appendix(selection: BookSelection) -> list[AppendixBatch]:
    """Entries go by kind, and then events by their date and the rest by name."""
    if not selection.reader.campaign.has_case:
        return []
    first, *others = selection.readers
    shared = queries.parts(first)
    for reader in others:
        shared = shared.filter(pk__in=queries.parts(reader).values("pk"))
    part_ids = defaultdict(list)
    for entry, part in shared.values_list("entry", "pk"):
        part_ids[entry].append(part)
    known = queries.entries(first).filter(pk__in=shared.values("entry")).defer("gm_notes", "gm_words")
    ids = [entry.pk for entry in sorted(known, key=_place)]
    return [
        AppendixBatch(number, {pk: part_ids[pk] for pk in ids[at : at + ENTRIES_TO_A_BATCH]})
        for number, at in enumerate(range(0, len(ids), ENTRIES_TO_A_BATCH), 1)
    ]


def _place(entry: Entry) -> tuple[int, date, time, str, str]:
    when = entry.day or date.max, entry.hour or time.min
    return Kind.values.index(entry.kind), *when, folded(entry.name), entry.key
