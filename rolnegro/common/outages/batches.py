"""Work that grows with a backlog, cut into short writes. On SQLite one long write would stop every game."""

import time
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from django.db import connection
from django.db.models import Expression, QuerySet, Value

T = TypeVar("T")

ROWS = 200
LETTERS = 250_000
"""A batch ends at `ROWS` or at `LETTERS`. Words cost more than rows do, because the search index reads each."""


def batches(
    items: Iterable[T], letters: Callable[[T], int] = lambda _item: 0, *, scale: float = 1
) -> list[list[T]]:
    """Cut items into batches. `scale` is for work much cheaper, or much dearer, than adding or deleting a row."""
    cut: list[list[T]] = []
    weight = 0
    for item in items:
        if not cut or len(cut[-1]) >= ROWS * scale or weight >= LETTERS * scale:
            cut.append([])
            weight = 0
        cut[-1].append(item)
        weight += letters(item)
    return cut


def id_batches(
    rows: QuerySet[Any], letters: Expression | None = None, *, scale: float = 1
) -> list[list[int]]:
    weighed = rows.values_list("pk", letters or Value(0))
    return [[pk for pk, _letters in batch] for batch in batches(weighed, lambda row: row[1], scale=scale)]


def with_rests(steps: Iterable[T]) -> Iterator[T]:
    """Rests between steps for as long as the last one took.

    SQLite keeps no queue: a writer that waits only looks now and then, and would never find the lock free.
    """
    took = 0.0
    for step in steps:
        if took and connection.vendor == "sqlite" and not connection.in_atomic_block:
            time.sleep(took)
        began = time.monotonic()
        yield step
        took = time.monotonic() - began


def each_batch(rows: QuerySet[Any], letters: Expression | None = None) -> Iterator[QuerySet[Any]]:
    """The rows in batches, in order, each found by its ids. Ask again any condition that may stop holding."""
    for ids in with_rests(id_batches(rows, letters)):
        yield rows.model._default_manager.filter(pk__in=ids)
