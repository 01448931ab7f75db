"""The field in which a story is written, with the editor or without it."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from rolnegro.common.forms.fields import MAX_POST_LENGTH, ProseField
from rolnegro.common.richtext.cleaning import Html, cleaned, has_passage
from rolnegro.common.richtext.nesting import MAX_DEPTH, is_too_deep
from rolnegro.common.richtext.plain import as_html, to_text

RICH = "<!--rich-->"
"""The editor starts its markup with this. Without it, the value is plain text."""

MAX_MARKUP = 5 * MAX_POST_LENGTH

TOOLS = {
    "bold": pgettext_lazy("editor", "Bold"),
    "italic": pgettext_lazy("editor", "Italic"),
    "dialogue": pgettext_lazy("editor", "Dialogue"),
    "quote": pgettext_lazy("editor", "Quotation"),
    "list": pgettext_lazy("editor", "List"),
    "link": pgettext_lazy("editor", "Link"),
    "image": pgettext_lazy("editor", "Image"),
    "spoiler": pgettext_lazy("editor", "Spoiler"),
}


def for_editing(markup: str) -> str:
    """Stored markup, as a `StoryField`'s initial value: plain text, unless that would lose something."""
    text = to_text(markup)
    return text if as_html(text) == markup and not text.startswith(RICH) else RICH + markup


def words_of(value: str) -> str:
    """What was sent for a `StoryField`, however bad, as plain text."""
    return to_text(value.removeprefix(RICH)) if value.startswith(RICH) else value


def _refusal(markup: str) -> str | None:
    if is_too_deep(markup):
        return _(
            "Quotes, lists and spoilers can go %(limit)d levels deep, and this goes deeper. "
            "Your words are here, without their formatting."
        ) % {"limit": MAX_DEPTH}
    if len(markup) > MAX_MARKUP:
        return _(
            "With its formatting this passes the limit of %(limit)d characters. "
            "Your words are here, without their formatting."
        ) % {"limit": MAX_MARKUP}
    return None


class StoryWidget(forms.Textarea):
    template_name = "common/forms/story.html"

    def format_value(self, value: Any) -> str | None:
        text: str | None = super().format_value(value)
        if text is None or not text.startswith(RICH) or has_passage(text):
            return text
        markup = text.removeprefix(RICH)
        return words_of(text) if _refusal(markup) else for_editing(cleaned(markup))

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        return {**super().get_context(name, value, attrs), "tools": TOOLS}


class StoryField(ProseField):
    """A long text with the editor. Its cleaned value is plain text, or `Html`."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.widget = StoryWidget({**self.widget.attrs, "data-rich": True})
        self.widget.is_required = self.required

    def to_python(self, value: Any) -> str | Html | None:
        text = super().to_python(value)
        if not text or not text.startswith(RICH):
            return text
        markup = text.removeprefix(RICH)
        if refusal := _refusal(markup):
            raise forms.ValidationError(refusal)
        return self.read_markup(markup)

    def read_markup(self, markup: str) -> Html:
        """The value of uncleaned markup that is safe to parse. A field that takes passages overrides this."""
        if has_passage(markup):
            raise forms.ValidationError(
                _(
                    "This box cannot hold a passage for some readers, so nothing was sent. "
                    "Take the passage out, or write it in a post."
                )
            )
        return cleaned(markup)

    def run_validators(self, value: Any) -> None:
        """The limit counts the words, and not their markup."""
        super().run_validators(to_text(value) if isinstance(value, Html) else value)
