"""The entries on offer in a theory's form: those already ticked, and a few more."""

from collections.abc import Collection
from dataclasses import dataclass

from rolnegro.case import queries
from rolnegro.case.models import Entry
from rolnegro.case.theories.finding import called, latest_first
from rolnegro.characters.audiences import Reader

OFFERED = 8


@dataclass(frozen=True)
class Picker:
    ticked: list[Entry]
    offered: list[Entry]
    matches: int
    """How many entries the query finds, whether or not they are shown."""
    has_more: bool


def picker(reader: Reader, ticked: Collection[str], query: str) -> Picker:
    known = latest_first(reader)
    found = called(known, query)
    own = [one.pk for one in known if one.key in ticked]
    others = [one.pk for one in found if one.key not in ticked]
    entries = queries.entries(reader).in_bulk([*own, *others[:OFFERED]])
    return Picker(
        [entries[pk] for pk in own if pk in entries],
        [entries[pk] for pk in others[:OFFERED] if pk in entries],
        len(found),
        has_more=len(others) > OFFERED,
    )
