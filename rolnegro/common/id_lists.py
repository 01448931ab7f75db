"""A list of ids as one parameter, so that one prepared query serves lists of any length."""

from collections.abc import Iterable
from typing import Any, NewType

from django.db import connection
from django.db.models import BigIntegerField, Func, Value

Ids = NewType("Ids", str)


def ids(keys: Iterable[int]) -> Ids:
    listed = ",".join(map(str, keys))
    return Ids(f"{{{listed}}}" if connection.vendor == "postgresql" else f"[{listed}]")


class Among(Func):
    """The subquery of a list of `Ids`, for the right side of an `__in`."""

    template = "(SELECT value FROM json_each(%(expressions)s))"

    def __init__(self, listed: Ids) -> None:
        super().__init__(Value(listed) if isinstance(listed, str) else listed, output_field=BigIntegerField())

    def as_postgresql(self, compiler: Any, connection: Any) -> Any:
        return self.as_sql(compiler, connection, template="(SELECT unnest(%(expressions)s::bigint[]))")
