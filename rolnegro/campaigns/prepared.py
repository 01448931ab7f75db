"""Queries whose SQL is written once. The ORM takes ten times longer to write a small one than SQLite to run it.

The decorated function runs once for each set of keyword arguments, which may shape its query. In place of
its positional arguments it gets blanks, which it can only compare columns with. No result is ever kept.
"""

from collections.abc import Callable, Hashable
from functools import cache, wraps
from typing import Any, ParamSpec, TypeVar

from django.db import connection
from django.db.models import Expression, Model, QuerySet

P = ParamSpec("P")
Row = TypeVar("Row", bound=Model)
Value = TypeVar("Value", int, str)


class _Blank(Expression):
    def __init__(self, place: int) -> None:
        super().__init__()
        self.place = place

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        return "%s", [self]


def _statement(build: Callable[..., QuerySet[Any, Any]]) -> Callable[..., tuple[Any, str, list[Any]]]:
    @cache
    def written(blanks: int, /, **shape: Hashable) -> tuple[Any, str, tuple[Any, ...]]:
        query = build(*map(_Blank, range(blanks)), **shape).query
        return query.model, *query.sql_with_params()

    def filled(*values: Any, **shape: Hashable) -> tuple[Any, str, list[Any]]:
        model, sql, params = written(len(values), **shape)
        adapt = connection.ops.adapt_unknown_value
        return model, sql, [adapt(values[one.place]) if isinstance(one, _Blank) else one for one in params]

    return filled


def prepared_rows(build: Callable[P, QuerySet[Row]]) -> Callable[P, list[Row]]:
    """For a query of one model's rows, with no `select_related`."""
    statement = _statement(build)

    @wraps(build)
    def run(*values: P.args, **shape: P.kwargs) -> list[Row]:
        model, sql, params = statement(*values, **shape)
        return list(model.objects.raw(sql, params))

    return run


def prepared_values(build: Callable[P, QuerySet[Any, Value]]) -> Callable[P, list[Value]]:
    """For a flat `values_list` of whole numbers or of text."""
    statement = _statement(build)

    @wraps(build)
    def run(*values: P.args, **shape: P.kwargs) -> list[Value]:
        _model, sql, params = statement(*values, **shape)
        with connection.cursor() as cursor:
            cursor.execute(sql, params)
            return [row[0] for row in cursor.fetchall()]

    return run
