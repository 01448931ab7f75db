"""How dice that are kept outside the template, by a request or a turn list, follow a renamed field."""

from dataclasses import dataclass

from rolnegro.systems.free.rules.formulas import renamed, stand_ins
from rolnegro.systems.free.rules.templates import Template


@dataclass(frozen=True)
class Named:
    """What the field with this `key` was called when a text was written."""

    key: str
    name: str


def named_in(template: Template, *texts: str) -> tuple[Named, ...]:
    """The fields that the texts might name, to be kept beside them."""
    names = {name for text in texts for name in stand_ins(text, template.names)}
    return tuple(Named(field.key, field.name) for field in template.fields if field.name in names)


def followed(template: Template, text: str, named: tuple[Named, ...]) -> str:
    """The text with the names that its fields have now."""
    changes = {one.name: now.name for one in named if (now := template.field(one.key))}
    return renamed(text, changes, tuple(one.name for one in named))
