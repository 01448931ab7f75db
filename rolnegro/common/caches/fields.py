"""A cache of form fields' HTML, which mostly looks the same from one request to the next."""

from collections.abc import Callable
from datetime import date
from enum import Enum
from sys import getsizeof
from typing import Any

from django.forms import BoundField, CheckboxInput, Widget
from django.utils.choices import CallableChoiceIterator
from django.utils.functional import Promise
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from rolnegro.common.caches.memory import Memory

FIELDS = Memory[SafeString](megabytes=2, size_of=lambda html: 3 * getsizeof(html))
_USUAL_CHECK_TEST = CheckboxInput().check_test


class _NotPlain(Exception):
    """A value that could change, or that does not say all about itself."""


class RememberedField(BoundField):
    """A field whose HTML is cached: a widget takes several templates to draw, and a select two more an option."""

    def as_field_group(self) -> SafeString:
        if self.template_name != self.form.renderer.field_template_name:
            return super().as_field_group()
        return self._remembered(super().as_field_group, "group", self.label, self.help_text)

    def __str__(self) -> SafeString:
        return self._remembered(super().__str__, "widget", bool(self.help_text))

    __html__ = __str__

    def _remembered(self, draw: Callable[[], SafeString], *part: object) -> SafeString:
        field, form = self.field, self.form
        # A hidden initial value is a second one, which comes from the posted form.
        if field.show_hidden_initial or (form.is_bound and (self.errors or self.widget_type == "password")):
            return draw()
        flags = (field.required, field.disabled, field.localize, form.use_required_attribute)
        try:
            looks = _frozen((part, self.html_name, self.auto_id, self.value(), field.widget))
        except _NotPlain:
            return draw()
        key: Any = (type(field), flags, looks, get_language())
        return FIELDS.recall(key) or FIELDS.keep(key, draw())


def _frozen(value: Any) -> Any:
    """The value as a cache key. Types count, because 1 equals True and markup equals the same text."""
    kind = type(value)
    if kind is str or value is None or value is _USUAL_CHECK_TEST:
        return value
    if kind is tuple or kind is list or kind is CallableChoiceIterator:
        return tuple(map(_frozen, value))
    if kind is dict:
        return (*value, *map(_frozen, value.values()))
    if isinstance(value, Promise):
        return _frozen(str(value))
    if kind is date or isinstance(value, str | int | Enum):
        return kind, value
    if isinstance(value, Widget):
        return kind, _frozen(vars(value))
    raise _NotPlain
