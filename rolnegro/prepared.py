"""Queries whose SQL is written once. The ORM takes ten times longer to write a small one than SQLite to run it.

A decorated function builds a QuerySet, and calling it gives that query's rows. No result is ever kept.
In place of its positional arguments it gets blanks, which it can only compare columns with. Its keyword
arguments may shape the query: they are frozen values, and it runs again only for one that it has not seen.
"""

from collections.abc import Callable, Hashable
from copy import copy
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from django.core.exceptions import EmptyResultSet
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, QuerySet
from django.http import Http404

P = ParamSpec("P")
Row = TypeVar("Row")
Build = Callable[..., QuerySet[Any, Any]]

SHAPES_KEPT = 8000


class _Blank(Expression):
    def __init__(self, place: int) -> None:
        super().__init__()
        self.place = place

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        return "%s", [self]


class _Statement:
    """SQL, with the compiler that wrote it, which knows how to make the ORM's usual rows from its results."""

    def __init__(self, query_set: Any, compiler: Any, sql: str) -> None:
        assert not query_set._prefetch_related_lookups, "a prefetch would keep its first arguments"
        assert not query_set._known_related_objects, "a related manager would keep its first instance"
        self.query_set, self.compiler, self.sql = query_set, compiler, sql
        converters = compiler.get_converters([one[0] for one in compiler.select[: compiler.col_count]])
        compiler.get_converters = lambda _columns: converters

    def rows(self, values: tuple[Any, ...], params: tuple[Any, ...]) -> list[Any]:
        query_set, compiler, connection = (
            self.query_set.all(),
            copy(self.compiler),
            connections[DEFAULT_DB_ALIAS],
        )
        adapt = connection.ops.adapt_unknown_value
        filled = [adapt(values[one.place]) if isinstance(one, _Blank) else one for one in params]
        compiler.connection, compiler.as_sql = connection, lambda: (self.sql, filled)
        query_set.query.get_compiler = lambda *_args, **_kwargs: compiler
        return list(query_set)


# A compiler is large, and most shapes differ only in their parameters.
_statements: WeakValueDictionary[tuple[Build, str, str], _Statement] = WeakValueDictionary()


@lru_cache(maxsize=SHAPES_KEPT)
def _written(
    build: Build, vendor: str, blanks: int, /, **shape: Hashable
) -> tuple[_Statement | None, tuple[Any, ...]]:
    query_set = build(*map(_Blank, range(blanks)), **shape)
    compiler = query_set.query.get_compiler(DEFAULT_DB_ALIAS)
    try:
        sql, params = compiler.as_sql()
    except EmptyResultSet:
        return None, ()
    return _statements.setdefault((build, vendor, sql), _Statement(query_set, compiler, sql)), tuple(params)


def first_or_404(rows: list[Row]) -> Row:
    if not rows:
        raise Http404
    return rows[0]


def prepared(build: Callable[P, QuerySet[Any, Row]]) -> Callable[P, list[Row]]:
    @wraps(build)
    def run(*values: P.args, **shape: P.kwargs) -> list[Row]:
        statement, params = _written(build, connections[DEFAULT_DB_ALIAS].vendor, len(values), **shape)  # type: ignore[arg-type]
        return statement.rows(values, params) if statement else []

    return run
