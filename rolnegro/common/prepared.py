"""Queries whose SQL is written once. The ORM takes ten times longer to write a small one than SQLite to run it.

A decorated function builds a QuerySet, and calling it gives that query's rows. No result is ever kept.
In place of its positional arguments it gets blanks, which it can only compare columns with: any other use raises.
Python cannot intercept `is`, so None is passed as itself, and a boolean or a member of an enum is refused. Keyword
arguments may shape the query: they are frozen values, and it runs again only for one that it has not seen.
"""

import re
from collections.abc import Callable, Hashable
from contextlib import nullcontext
from copy import copy
from datetime import date
from enum import Enum
from functools import lru_cache, wraps
from typing import Any, NoReturn, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from django.core.exceptions import EmptyResultSet
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, QuerySet
from django.http import Http404

P = ParamSpec("P")
Row = TypeVar("Row")
Build = Callable[..., QuerySet[Any, Any]]

SHAPES_KEPT = 20_000
"""Each takes about 1.4 KB. A reader needs ten or so, and open pages ask in turn: with too few, all would miss."""
_BY_KEYWORD = (
    "A prepared query can only compare a column with a positional argument. Pass this one by keyword."
)


class _Blank:
    """A stand-in for a positional argument. It is no expression, because the ORM compares and hashes those."""

    def __init__(self, place: int) -> None:
        self.place = place

    def resolve_expression(self, *_args: object, **_kwargs: object) -> "_Parameter":
        return _Parameter(self.place)

    def _refuse(self, *_args: object) -> NoReturn:
        raise TypeError(_BY_KEYWORD)

    # All that a bare object allows. Arithmetic, ordering, indexing and iteration raise already.
    __bool__ = __eq__ = __hash__ = __repr__ = _refuse


class _Parameter(Expression):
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
        # A plan for the average scene would sort the whole of a long one to find its last posts.
        self.has_one_plan = not re.search(r"ORDER BY [^()]+ LIMIT", sql)

    def rows(self, connection: Any, values: tuple[Any, ...], params: tuple[Any, ...]) -> list[Any]:
        query_set, compiler = self.query_set.all(), copy(self.compiler)
        adapt = connection.ops.adapt_unknown_value
        filled = [adapt(values[one.place]) if isinstance(one, _Blank | _Parameter) else one for one in params]
        compiler.connection, compiler.as_sql = connection, lambda: (self.sql, filled)
        query_set.query.get_compiler = lambda *_args, **_kwargs: compiler
        keeps_plan = self.has_one_plan and hasattr(connection, "keeping_plans")  # SQLite keeps them unasked.
        with connection.keeping_plans() if keeps_plan else nullcontext():
            return list(query_set)


# A compiler is large, and most shapes differ only in their parameters.
_statements: WeakValueDictionary[tuple[Build, str, str], _Statement] = WeakValueDictionary()


@lru_cache(maxsize=SHAPES_KEPT, typed=True)
def _written(
    build: Build, vendor: str, given: tuple[bool, ...], /, **shape: Hashable
) -> tuple[_Statement | None, tuple[Any, ...]]:
    query_set = build(*(_Blank(place) if one else None for place, one in enumerate(given)), **shape)
    compiler = query_set.query.get_compiler(DEFAULT_DB_ALIAS)
    try:
        sql, params = compiler.as_sql()
    except EmptyResultSet:
        return None, ()
    return _statements.setdefault((build, vendor, sql), _Statement(query_set, compiler, sql)), tuple(params)


def _is_given(value: object) -> bool:
    if isinstance(value, bool | Enum) or not isinstance(value, int | str | date | None):
        raise TypeError(_BY_KEYWORD)
    return value is not None


def _rows(build: Build, values: tuple[Any, ...], shape: dict[str, Any]) -> list[Any]:
    given, connection = tuple(map(_is_given, values)), connections[DEFAULT_DB_ALIAS]
    statement, params = _written(build, connection.vendor, given, **shape)
    return statement.rows(connection, values, params) if statement else []


def first_or_404(rows: list[Row]) -> Row:
    if not rows:
        raise Http404
    return rows[0]


def prepared(build: Callable[P, QuerySet[Any, Row]]) -> Callable[P, list[Row]]:
    @wraps(build)
    def run(*values: P.args, **shape: P.kwargs) -> list[Row]:
        return _rows(build, values, shape)

    return run
