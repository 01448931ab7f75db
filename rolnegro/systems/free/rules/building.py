"""The GM's changes to a template. Each gives a checked template, or raises `BadTemplate`."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from rolnegro.dice.scanning import folded
from rolnegro.systems.free.rules.checks import KEY, BadTemplate, Flaw, checked
from rolnegro.systems.free.rules.field_rolls import FieldRoll
from rolnegro.systems.free.rules.formulas import renamed
from rolnegro.systems.free.rules.limits import MAX_REMOVED
from rolnegro.systems.free.rules.templates import Field, Section, Template

Part = TypeVar("Part", bound=Field | Section)


@dataclass(frozen=True)
class Place:
    """In a section, just before the field with the key `before`. If that field is not there, at the end."""

    section: str
    before: str = ""


def with_section(template: Template, key: str, name: str, before: str = "") -> Template:
    """Add a section, or rename and move the one that has this key."""
    section = replace(template.section(key) or Section(key, name), name=name)
    return checked(replace(template, sections=_placed(template.sections, [section], before)))


def without_section(template: Template, key: str) -> Template:
    section = template.section(key)
    if section is None:
        raise BadTemplate(Flaw.GONE)
    left = replace(template, sections=_without(template.sections, [section]))
    return _having_removed(left, section.fields, template.names)


def with_field(template: Template, field: Field, place: Place) -> Template:
    """Add a field, put a removed one back, or change and move the one with its key. Formulas follow a new name."""
    old, names = template.field(field.key), template.names
    template = _with_fields(template, [field], place)
    if old and old.name != field.name:
        template = _each_field(template, lambda one: _renaming(one, old.name, field.name, names))
    return checked(template)


def with_copies(template: Template, key: str, names_by_key: dict[str, str]) -> Template:
    """Add fields like this one at the end of its section. Where it names itself, each copy names itself."""
    model, names = template.field(key), template.names
    if model is None:
        raise BadTemplate(Flaw.GONE)
    copies = [
        replace(_renaming(model, model.name, name, names), key=new_key, name=name)
        for new_key, name in names_by_key.items()
    ]
    return checked(_with_fields(template, copies, Place(place_of(template, model).section)))


def with_roll(template: Template, keys: Sequence[str], roll: FieldRoll | None) -> Template:
    """Give these fields a roll, or take theirs away."""
    if not all(map(template.field, keys)):
        raise BadTemplate(Flaw.GONE)

    def rolling(field: Field) -> Field:
        return replace(field, roll=roll and roll.keyed_like(field.roll)) if field.key in keys else field

    return checked(_each_field(template, rolling))


def without_field(template: Template, key: str) -> Template:
    field = template.field(key)
    if field is None:
        raise BadTemplate(Flaw.GONE)
    sections = tuple(replace(one, fields=_without(one.fields, [field])) for one in template.sections)
    return _having_removed(replace(template, sections=sections), [field], template.names)


def replaced_by(template: Template, other: Template) -> Template:
    """The other template in this one's place. The fields that it lacks, by their keys, count as removed."""
    removed = _without((*template.removed, *template.fields), other.fields)
    return checked(Template(other.sections, removed[-MAX_REMOVED:]))


def keyed_for(template: Template, other: Template, new_key: Callable[[], str]) -> Template:
    """A template from elsewhere, with the keys under which this one's sheets hold their values.

    A field is the same if it has the same key, or else the same name.
    """
    known = (*template.removed, *template.fields)
    by_name = {folded(field.name): field.key for field in known}
    claimed = {field.key for field in other.fields} & {field.key for field in known}
    used: set[str] = set()

    def keyed(field: Field) -> Field:
        namesake = by_name.get(folded(field.name), "")
        wishes = [field.key] if field.key in claimed else []
        wishes += [namesake, field.key] if namesake not in claimed else [field.key]
        key = next((one for one in wishes if KEY.fullmatch(one) and one not in used), "") or new_key()
        used.add(key)
        return replace(field, key=key)

    sections = tuple(replace(section, key=new_key()) for section in other.sections)
    return _each_field(Template(sections), keyed)


def place_of(template: Template, field: Field) -> Place:
    section = next(one for one in template.sections if field in one.fields)
    return Place(section.key, key_after(section.fields, field))


def key_after(parts: Sequence[Part], part: Part) -> str:
    return next((one.key for one in parts[parts.index(part) + 1 :]), "")


def _with_fields(template: Template, fields: list[Field], place: Place) -> Template:
    if template.section(place.section) is None:
        raise BadTemplate(Flaw.GONE)

    def fields_of(section: Section) -> tuple[Field, ...]:
        is_here = section.key == place.section
        return _placed(section.fields, fields, place.before) if is_here else _without(section.fields, fields)

    sections = tuple(replace(section, fields=fields_of(section)) for section in template.sections)
    return Template(sections, _without(template.removed, fields))


def _having_removed(left: Template, gone: Sequence[Field], names: tuple[str, ...]) -> Template:
    for field in gone:
        if users := [one.name for one in left.fields if _renaming(one, field.name, "", names) != one]:
            raise BadTemplate(Flaw.STILL_NAMED, field.name, *users)
    return checked(replace(left, removed=(*left.removed, *gone)[-MAX_REMOVED:]))


def _renaming(field: Field, old: str, new: str, names: tuple[str, ...]) -> Field:
    return field.reworded(lambda text: renamed(text, {old: new}, names))


def _each_field(template: Template, change: Callable[[Field], Field]) -> Template:
    sections = tuple(replace(one, fields=tuple(map(change, one.fields))) for one in template.sections)
    return replace(template, sections=sections)


def _without(parts: Iterable[Part], gone: Iterable[Part]) -> tuple[Part, ...]:
    keys = {part.key for part in gone}
    return tuple(part for part in parts if part.key not in keys)


def _placed(parts: Iterable[Part], new: list[Part], before: str) -> tuple[Part, ...]:
    others = _without(parts, new)
    at = next((index for index, part in enumerate(others) if part.key == before), len(others))
    return (*others[:at], *new, *others[at:])
