"""Checks that any table of the campaign archive may use on what is imported."""

from typing import Any, Protocol

from rolnegro.campaigns.archive_tables import Check


class Unfit(ValueError):
    """The value of this field is one that the site never stores."""

    def __init__(self, field: str = "") -> None:
        super().__init__(field)
        self.field = field


def require(holds: object, field: str = "") -> None:
    if not holds:
        raise Unfit(field)


class _Loader(Protocol):
    def load(self, stored: dict[str, Any], /) -> object: ...


def loads(stored: _Loader) -> Check:
    """The check that a value loads, as with a `Format`."""
    return lambda value, _row: stored.load(value)


def faces(pairs: Any, _row: object) -> None:
    """Check a list of dice, each a pair of its sides and its face."""
    require(isinstance(pairs, list))
    for sides, face in pairs:
        require(type(sides) is int and type(face) is int and 1 <= face <= sides)


def kept_faces(by_purpose: Any, row: object) -> None:
    """Check lists of dice that are kept by their purpose."""
    for pairs in by_purpose.values():
        faces(pairs, row)
