"""The fields in which investigative abilities are ticked or typed."""

from collections.abc import Iterable, Sequence
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from rolnegro.common.forms.choices import ManyOf
from rolnegro.systems.gumshoe.investigation.names import LONGEST_NAME, among, distinct


class TypedAbilities(forms.CharField):
    """A name on each line. It cleans to a tuple, without repeats."""

    def __init__(self, most: int, **kwargs: Any) -> None:
        super().__init__(widget=forms.Textarea({"rows": 2}), **kwargs)
        self.most = most

    def clean(self, value: object) -> tuple[str, ...]:
        names = distinct(filter(None, map(str.strip, super().clean(value).splitlines())))
        check_limits(names, self.most)
        return names


class TickedAbilities(ManyOf):
    """A box for each of `names`. One that has left the list since the page was drawn is still taken."""

    def __init__(self, names: Sequence[str], **kwargs: Any) -> None:
        super().__init__(choices=[(name, name) for name in names], required=False, **kwargs)
        self.names = names

    def valid_value(self, value: str) -> bool:
        return (value.isprintable() and 0 < len(value.strip()) <= LONGEST_NAME) or super().valid_value(value)

    def ticks_for(self, had: Iterable[str]) -> list[str]:
        had = list(had)
        return [name for name in self.names if among(name, had)]


def check_limits(names: Sequence[str], most: int) -> None:
    if len(names) > most or any(len(name) > LONGEST_NAME for name in names):
        raise ValidationError(
            _("The limit is %(most)d abilities, of %(longest)d characters each. Write one on each line."),
            params={"most": most, "longest": LONGEST_NAME},
        )
