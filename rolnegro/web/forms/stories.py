"""The field in which a story is written, with the editor or without it."""

from typing import Any

from rolnegro.richtext import Html, cleaned
from rolnegro.web.forms.fields import ProseField

RICH = "<!--rich-->"
"""The editor starts what it sends with this. Without it, the value is plain text."""


def for_editing(markup: str) -> str:
    """Stored markup, as a `StoryField`'s initial value."""
    return RICH + markup if markup else ""


class StoryField(ProseField):
    """Gives plain text, or cleaned `Html`."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.widget.attrs["data-rich"] = True

    def to_python(self, value: Any) -> str | Html | None:
        text = super().to_python(value)
        return cleaned(text.removeprefix(RICH)) if text and text.startswith(RICH) else text
