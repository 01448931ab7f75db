"""A form for values that play may move meanwhile. Beside each goes, hidden, the one that the page showed."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any

from django import forms
from django.utils.translation import gettext as _


class ComparedForm(forms.Form):
    def compare(self, now: Mapping[str, Any]) -> None:
        """Start these fields at their current values. One that a shorter form left out stays as it is."""
        self._now = now
        if self.is_bound:
            self.data = self.data.copy()  # type: ignore[attr-defined]
        for name, value in now.items():
            if isinstance(self.fields[name], forms.IntegerField):
                # Going back, a browser would put an old number beside a new one seen, which reads as an edit.
                self.fields[name].widget.attrs["autocomplete"] = "off"
            seen = self.fields[f"seen_{name}"] = deepcopy(self.fields[name])
            seen.widget = forms.HiddenInput()
            self.initial[name] = self.initial[f"seen_{name}"] = _as_typed(value)
            if self.is_bound and name not in self.data and f"seen_{name}" not in self.data:
                self.data[name] = self.data[f"seen_{name}"] = _as_typed(value)  # type: ignore[index]

    def seen(self, name: str) -> Any:
        return self.cleaned_data[f"seen_{name}"]

    def is_changed(self, name: str) -> bool:
        return bool(self.cleaned_data[name] != self.seen(name))

    def word_value(self, name: str, value: Any) -> object:
        return value

    def catch_up(self) -> None:
        """After a stale edit: keep what the GM typed, mark what moved under it, and bring the rest up to date."""
        self.data = data = self.data.copy()  # type: ignore[attr-defined]
        for name, now in self._now.items():
            data[f"seen_{name}"] = _as_typed(now)
            if not self.is_changed(name):
                data[name] = _as_typed(now)
            elif self.seen(name) != now:
                message = _("%(what)s is now “%(value)s”. Save again if you still want your value.")
                self.add_error(
                    name, message % {"what": self[name].label, "value": self.word_value(name, now)}
                )


def _as_typed(value: object) -> str:
    return "" if value is None or value is False else str(value)
