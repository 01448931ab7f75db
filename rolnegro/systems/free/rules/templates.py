"""A template: the sections and fields that every sheet in a campaign has."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum

from rolnegro.systems.free.rules.field_rolls import FieldRoll


class Kind(StrEnum):
    NUMBER = "number"
    TEXT = "text"
    TICK = "tick"
    LIST = "list"
    COUNTER = "counter"
    DERIVED = "derived"

    @property
    def is_numeric(self) -> bool:
        """Whether formulas and rolls can name it. A tick box is worth 1 or 0."""
        return self not in (Kind.TEXT, Kind.LIST)

    @property
    def has_formula(self) -> bool:
        return self in (Kind.COUNTER, Kind.DERIVED)

    @property
    def has_start(self) -> bool:
        return self in (Kind.NUMBER, Kind.COUNTER)


@dataclass(frozen=True)
class Field:
    """Sheets hold their values by its `key`, which never changes. Formulas and rolls call it by its `name`."""

    key: str
    name: str
    kind: Kind = Kind.NUMBER
    formula: str = ""
    """What a derived value is worth, or a counter's maximum."""
    start: str = ""
    """The formula for a number or a counter that a sheet has no value for. With none, 0 or the counter's maximum."""
    roll: FieldRoll | None = None

    def reworded(self, change: Callable[[str], str]) -> "Field":
        """The field with a change to each text of it that can name the sheet's values."""
        roll = self.roll and self.roll.reworded(change)
        return replace(self, formula=change(self.formula), start=change(self.start), roll=roll)


@dataclass(frozen=True)
class Section:
    key: str
    name: str
    fields: tuple[Field, ...] = ()


@dataclass(frozen=True)
class Template:
    sections: tuple[Section, ...] = ()
    removed: tuple[Field, ...] = ()
    """Fields that were taken off. Sheets keep their values, which show again if the field is put back."""

    @property
    def fields(self) -> list[Field]:
        return [field for section in self.sections for field in section.fields]

    @property
    def names(self) -> tuple[str, ...]:
        """What formulas and rolls can name."""
        return tuple(field.name for field in self.fields if field.kind.is_numeric)

    def field(self, key: str) -> Field | None:
        return next((field for field in self.fields if field.key == key), None)

    def section(self, key: str) -> Section | None:
        return next((section for section in self.sections if section.key == key), None)
