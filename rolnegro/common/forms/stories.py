"""The field in which a story is written, with the editor or without it."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from django import forms
from django.utils.functional import lazy
from django.utils.translation import gettext as _

from rolnegro.common.forms.editor import TOOLBAR
from rolnegro.common.forms.fields import MAX_POST_LENGTH, ProseField
from rolnegro.common.forms.word_boxes import has_word_boxes, with_typed_words, word_boxes
from rolnegro.common.richtext.cleaning import Html, cleaned, has_passage
from rolnegro.common.richtext.nesting import MAX_DEPTH, is_too_deep
from rolnegro.common.richtext.passages import (
    MOST_PASSAGES,
    Nested,
    TooMany,
    Unreadable,
    joined,
    passages_of,
    split,
)
from rolnegro.common.richtext.plain import as_html, to_marked_text, to_text
from rolnegro.common.richtext.tables import MOST_CELLS, MOST_COLUMNS, has_too_large_tables

RICH = "<!--rich-->"
"""The editor starts its markup with this. Without it, the value is plain text."""

MAX_MARKUP = 5 * MAX_POST_LENGTH

PassageChoices = Mapping[str, Sequence[tuple[str, str]]]
"""The keys and names of the `characters` whom a passage can be for, and of the `languages` that it can be in."""

_PASSAGE_IN_PLAIN_TEXT = re.compile(r"<aside\s+data-", re.IGNORECASE)


def for_editing(markup: str) -> str:
    """Stored markup, as a `StoryField`'s initial value: plain text, unless that would lose something."""
    text, whole = to_text(markup), joined(markup)
    is_plain = as_html(text) == whole and not (text.startswith(RICH) or _PASSAGE_IN_PLAIN_TEXT.search(text))
    return text if is_plain else RICH + whole


def words_of(value: str) -> str:
    """What was sent for a `StoryField`, however bad, as plain text that says where each passage is."""
    if not value.startswith(RICH):
        return value
    begins, ends = _("[A passage for some readers begins]"), _("[The passage ends]")
    markup = value.removeprefix(RICH).replace("</aside>", f"<p>{ends}</p>")
    return to_marked_text(re.sub(r"<aside\b[^<>]*+>", f"<p>{begins}</p>", markup))


def sent_story(data: Mapping[str, Any], name: str) -> Any:
    """What a form sent for a `StoryField`, with whatever was typed in its plain boxes."""
    value = data.get(name)
    if not isinstance(value, str) or not value.startswith(RICH):
        return value
    markup = value.removeprefix(RICH)
    if not has_word_boxes(name, markup, data) or _refusal(markup):
        return value
    return RICH + with_typed_words(name, markup, data)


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


def _why_unreadable(error: Unreadable) -> str:
    if isinstance(error, TooMany):
        return _("A post can have %(limit)d passages for some readers, and this has more.") % {
            "limit": MOST_PASSAGES
        }
    if isinstance(error, Nested):
        return _(
            "A passage for some readers cannot be inside another, or inside a quotation, a list, a table or "
            "a spoiler. Nothing was sent."
        )
    return _(
        "A passage for some readers is damaged, so it is not clear where it ends or who should read it. "
        "Nothing was sent."
    )


class StoryWidget(forms.Textarea):
    template_name = "common/forms/story_or_words.html"

    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> Any:
        return sent_story(data, name)

    def format_value(self, value: Any) -> str | None:
        text: str | None = super().format_value(value)
        if text is None or not text.startswith(RICH) or has_passage(text):
            return text
        markup = text.removeprefix(RICH)
        return words_of(text) if _refusal(markup) else for_editing(cleaned(markup))

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        context = super().get_context(name, value, attrs)
        text = context["widget"]["value"] or ""
        if text.startswith(RICH) and not _refusal(markup := text.removeprefix(RICH)):
            context["word_boxes"] = word_boxes(name, markup)
        return {**context, "tools": TOOLBAR}


def _as_json(choices: Callable[[], PassageChoices]) -> str:
    return json.dumps(choices(), ensure_ascii=False)


_json_when_drawn = lazy(_as_json, str)


class StoryField(ProseField):
    """A long text with the editor. Its cleaned value is plain text, or `Html`."""

    takes_passages = False

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.widget = StoryWidget({**self.widget.attrs, "data-rich": True})
        self.widget.is_required = self.required

    def allow_passages(self, choices: Callable[[], PassageChoices]) -> None:
        """Lets it hold passages, which its value then carries for `passages_of`. `choices` is called if it is drawn."""
        self.takes_passages = True
        self.widget.attrs["data-passages"] = _json_when_drawn(choices)

    def to_python(self, value: Any) -> str | Html | None:
        text = super().to_python(value)
        if not text:
            return text
        if not text.startswith(RICH):
            if _PASSAGE_IN_PLAIN_TEXT.search(text):
                raise forms.ValidationError(_why_unreadable(Unreadable()))
            return text
        markup = text.removeprefix(RICH)
        if refusal := _refusal(markup):
            raise forms.ValidationError(refusal)
        if has_too_large_tables(markup):
            too_large = _(
                "A text’s tables can have %(columns)d columns and %(cells)d cells. Make them smaller."
            )
            raise forms.ValidationError(too_large % {"columns": MOST_COLUMNS, "cells": MOST_CELLS})
        return self.read_markup(markup)

    def read_markup(self, markup: str) -> Html:
        """The value of uncleaned markup that is safe to parse."""
        if has_passage(markup) and not self.takes_passages:
            raise forms.ValidationError(
                _(
                    "This box cannot hold a passage for some readers, so nothing was sent. "
                    "Take the passage out, or write it in a post."
                )
            )
        try:
            return split(markup)
        except Unreadable as error:
            raise forms.ValidationError(_why_unreadable(error)) from None

    def validate(self, value: Any) -> None:
        passages = passages_of(value)
        if self.required and passages and not (value or any(one.language for one in passages)):
            raise forms.ValidationError(_("Besides the passages, write something that everyone reads."))
        if not passages:
            super().validate(value)

    def run_validators(self, value: Any) -> None:
        """The limit counts the words, and not their markup."""
        super().run_validators(to_text(joined(value)) if isinstance(value, Html) else value)
