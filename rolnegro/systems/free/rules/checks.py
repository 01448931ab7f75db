"""What a template must hold to before any sheet uses it."""

import re
from enum import StrEnum, auto
from graphlib import CycleError

from rolnegro.dice import DiceError
from rolnegro.dice.errors import Fault
from rolnegro.dice.scanning import folded
from rolnegro.systems.free.rules.formulas import names_in, read
from rolnegro.systems.free.rules.limits import MAX_FIELDS, MAX_NAME, MAX_REMOVED, MAX_SECTIONS
from rolnegro.systems.free.rules.roll_checks import RollError, check_roll
from rolnegro.systems.free.rules.templates import Field, Kind, Template
from rolnegro.systems.free.rules.values import in_working_order

KEY = re.compile(r"[a-zA-Z0-9_-]{1,32}")


class Flaw(StrEnum):
    TOO_MANY_SECTIONS = auto()
    TOO_MANY_FIELDS = auto()
    BAD_KEYS = auto()
    BAD_NAME = auto()
    NAME_TAKEN = auto()
    NAME_IS_NOTATION = auto()
    NO_FORMULA = auto()
    NO_MAXIMUM = auto()
    NOT_FOR_ITS_KIND = auto()
    UNREADABLE = auto()
    UNKNOWN_NAME = auto()
    HAS_DICE = auto()
    BAD_ROLL = auto()
    CYCLE = auto()
    STILL_NAMED = auto()
    GONE = auto()


class BadTemplate(Exception):
    """A template, or a change to one, that cannot be. `names` are those of the fields or the section at fault."""

    def __init__(
        self, flaw: Flaw, *names: str, text: str = "", error: DiceError | RollError | None = None
    ) -> None:
        super().__init__(flaw, *names)
        self.flaw, self.names, self.text, self.error = flaw, names, text, error


def checked(template: Template) -> Template:
    """The template itself, if every sheet can be worked out from it. Raises `BadTemplate`."""
    if len(template.sections) > MAX_SECTIONS:
        raise BadTemplate(Flaw.TOO_MANY_SECTIONS)
    if len(template.fields) > MAX_FIELDS or len(template.removed) > MAX_REMOVED:
        raise BadTemplate(Flaw.TOO_MANY_FIELDS)
    for parts in (template.sections, (*template.fields, *template.removed)):
        if len({part.key for part in parts if KEY.fullmatch(part.key)}) < len(parts):
            raise BadTemplate(Flaw.BAD_KEYS)
    _check_names([section.name for section in template.sections])
    _check_names([field.name for field in template.fields])
    names = template.names
    for name in names:
        if names_in(name, (name,)) != (name,):
            raise BadTemplate(Flaw.NAME_IS_NOTATION, name)
    for field in template.fields:
        _check_field(field, names)
    try:
        in_working_order(template)
    except CycleError as cycle:
        ring = cycle.args[1][:0:-1]
        first = ring.index(min(ring, key=names.index))
        raise BadTemplate(Flaw.CYCLE, *ring[first:], *ring[: first + 1]) from None
    return template


def _check_names(names: list[str]) -> None:
    seen = set()
    for name in names:
        if not (folded(name) and len(name) <= MAX_NAME and name.isprintable()):
            raise BadTemplate(Flaw.BAD_NAME, "".join(filter(str.isprintable, name[:MAX_NAME])))
        if folded(name) in seen:
            raise BadTemplate(Flaw.NAME_TAKEN, name)
        seen.add(folded(name))


def _check_field(field: Field, names: tuple[str, ...]) -> None:
    kind = field.kind
    if kind.has_formula and not field.formula:
        raise BadTemplate(Flaw.NO_MAXIMUM if kind is Kind.COUNTER else Flaw.NO_FORMULA, field.name)
    if (field.formula and not kind.has_formula) or (field.start and not kind.has_start):
        raise BadTemplate(Flaw.NOT_FOR_ITS_KIND, field.name)
    for text in filter(None, (field.formula, field.start)):
        try:
            has_dice = read(text, names).pools
        except DiceError as error:
            if error.code is Fault.UNKNOWN_NAME:
                raise BadTemplate(Flaw.UNKNOWN_NAME, field.name, text=str(error.params["name"])) from None
            raise BadTemplate(Flaw.UNREADABLE, field.name, text=text, error=error) from None
        if has_dice:
            raise BadTemplate(Flaw.HAS_DICE, field.name, text=text)
    if field.roll:
        try:
            check_roll(field.roll, names, has_value=kind.is_numeric)
        except RollError as error:
            raise BadTemplate(Flaw.BAD_ROLL, field.name, error=error) from None
