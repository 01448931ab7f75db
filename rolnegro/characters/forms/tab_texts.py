"""A text that a player and a GM may both be editing."""

from collections.abc import Iterator
from contextlib import contextmanager

from django import forms

from rolnegro.characters.texts import Overtaken, version
from rolnegro.common.forms.stories import StoryField, for_editing


class SharedTextForm(forms.Form):
    """`seen` is the version that the writer started from. `theirs` is one that somebody saved meanwhile."""

    seen = forms.CharField(widget=forms.HiddenInput, required=False)
    theirs: str | None = None

    @contextmanager
    def catching_up(self) -> Iterator[None]:
        """Once they have been shown the other version, the next save goes through."""
        try:
            yield
        except Overtaken as overtaken:
            self.theirs = overtaken.current
            self.data = self.data.copy()  # type: ignore[attr-defined]
            self.data["seen"] = version(overtaken.current)
            raise


class TabForm(SharedTextForm):
    text = StoryField(rows=12)

    @staticmethod
    def initial_for(markup: str) -> dict[str, str]:
        return {"text": for_editing(markup), "seen": version(markup)}
