"""The notes and theories that end a reader's own book. The book for everyone has none."""

from dataclasses import dataclass

from rolnegro.case.theories import queries
from rolnegro.case.theories.models import Note, Theory
from rolnegro.characters.audiences import Reader
from rolnegro.transfer.book.selection import EVERYONE, BookSelection

WRITINGS_TO_A_BATCH = 100


@dataclass(frozen=True)
class WritingsBatch:
    number: int
    keys: list[str]

    @property
    def name(self) -> str:
        return f"writings-{self.number}"

    def writings(self, reader: Reader) -> list[Note | Theory]:
        """Whatever has been deleted since the book was planned is left out."""
        notes = queries.with_known_entries(reader, queries.all_notes(reader).filter(key__in=self.keys))
        theories = queries.theories(reader).filter(key__in=self.keys)
        found: list[Note | Theory] = [*notes, *theories.prefetch_related(queries.known_entries(reader))]
        return sorted(found, key=lambda one: self.keys.index(one.key))


def writings(selection: BookSelection) -> list[WritingsBatch]:
    """Notes and then theories, each in the order in which they were written."""
    if selection.options.eyes == EVERYONE:
        return []
    both = queries.all_notes(selection.reader), queries.theories(selection.reader)
    keys = [key for rows in both for key in rows.order_by("pk").values_list("key", flat=True)]
    return [
        WritingsBatch(number, keys[at : at + WRITINGS_TO_A_BATCH])
        for number, at in enumerate(range(0, len(keys), WRITINGS_TO_A_BATCH), 1)
    ]
