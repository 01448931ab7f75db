"""A field's value to and from JSON. What is read fits its column on SQLite and on PostgreSQL alike."""

from datetime import UTC, date, datetime, time, timedelta
from typing import Any

from django.db import models

from rolnegro.campaigns.archive_checks import require

YEARS = range(1900, 2200)
"""Deadlines are counted a day at a time, so a far one would hold up the clock."""
LONGEST = timedelta(days=366 * 200)

_MICROSECOND = timedelta(microseconds=1)
_BITS = {
    "SmallIntegerField": 15,
    "PositiveSmallIntegerField": 15,
    "IntegerField": 31,
    "PositiveIntegerField": 31,
    "BigIntegerField": 53,  # Sequences, which must leave room to go on counting.
}


def written(value: Any) -> Any:
    match value:
        case datetime():
            return value.astimezone(UTC).isoformat()
        case date() | time():
            return value.isoformat()
        case timedelta():
            return value // _MICROSECOND
    return value


def read(field: Any, value: Any) -> Any:
    """A field's value from its JSON, which is neither null, a reference nor stored JSON. It raises on a misfit."""
    match field:
        case models.BooleanField():
            require(type(value) is bool)
        case models.IntegerField():
            require(type(value) is int and value.bit_length() <= _BITS[field.get_internal_type()])
            field.run_validators(value)
        case models.CharField() | models.TextField():
            require(type(value) is str)
            require(not field.choices or value in dict(field.flatchoices) or (field.blank and not value))
            require(value or not field.unique)
            for validate in field.validators if value or not field.blank else ():
                validate(value)
        case models.DateTimeField():
            value = datetime.fromisoformat(value)
            require(value.tzinfo and value.year in YEARS)
        case models.DateField():
            value = date.fromisoformat(value)
        case models.TimeField():
            value = time.fromisoformat(value)
            require(value.tzinfo is None)
        case models.DurationField():
            require(type(value) is int and 0 <= value <= LONGEST // _MICROSECOND)
            value *= _MICROSECOND
        case _:
            raise TypeError(f"an archive cannot hold a {type(field).__name__}")
    return value
