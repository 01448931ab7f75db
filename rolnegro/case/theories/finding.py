"""Finding a reader's entries by name, for a theory's form and for the board."""

from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import Max
from django.db.models.functions import Coalesce

from rolnegro.case import queries
from rolnegro.characters.audiences import Reader
from rolnegro.common.folding import folded

LONGEST_QUERY = 100


class Named(NamedTuple):
    """Little enough of an entry that thousands can be read at once."""

    pk: int
    key: str
    name: str


def latest_first(reader: Reader) -> list[Named]:
    """The reader's entries: those that they last learned something of first, or for a GM the newest."""
    rows = queries.entries(reader).values_list("pk", "key", Coalesce("character__name", "title"))
    found = [Named(*row) for row in rows.order_by("-pk")]
    if not reader.is_gm:
        learned = dict(queries.deliveries(reader).values_list("entry").annotate(Max("pk")))
        found.sort(key=lambda one: -learned.get(one.pk, 0))
    return found


def called(entries: Iterable[Named], query: str) -> list[Named]:
    """Those whose name has every word of the query. The shortest come first, so a whole name always finds its entry."""
    words = folded(query[:LONGEST_QUERY]).split()
    if not words:
        return list(entries)
    names = ((one, folded(one.name)) for one in entries)
    found = [one for one, name in names if all(word in name for word in words)]
    return sorted(found, key=lambda one: len(one.name))
