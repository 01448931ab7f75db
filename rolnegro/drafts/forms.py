"""A copy of a draft, as a device sends it."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from rolnegro.drafts.actions import LONGEST_DRAFT, DraftCopy

LOCAL_ADDRESS = r"^/c/[!-~]*\Z"
LAST_MOMENT = 2**52


class DraftStampForm(forms.Form):
    """Which draft, as it stood when. A form that is sent carries this too."""

    draft_key = forms.RegexField(r"^[a-z0-9]+\Z", max_length=32)
    draft_at = forms.IntegerField(min_value=0, max_value=LAST_MOMENT)


class DraftCopyForm(DraftStampForm):
    form = forms.RegexField(LOCAL_ADDRESS, max_length=300)
    page = forms.RegexField(LOCAL_ADDRESS, max_length=300)
    title = forms.CharField(max_length=200, required=False)
    values = forms.JSONField()

    def full_clean(self) -> None:
        try:
            super().full_clean()
        except (RecursionError, ValueError):
            self.add_error("values", _("This is not a draft."))

    def clean_values(self) -> dict[str, list[str]]:
        if len(self.data["values"]) > LONGEST_DRAFT:
            message = _("The limit for a draft is %(limit)d characters.")
            raise forms.ValidationError(message % {"limit": LONGEST_DRAFT})
        values = self.cleaned_data["values"]
        if not isinstance(values, dict) or not all(map(_is_texts, values.values())):
            raise forms.ValidationError(_("This is not a draft."))
        return {_storable(name): [_storable(text) for text in texts] for name, texts in values.items()}

    def copy(self) -> DraftCopy:
        data = self.cleaned_data
        return DraftCopy(
            data["draft_key"], data["draft_at"], data["form"], data["page"], data["title"], data["values"]
        )


def _is_texts(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(one, str) for one in value)


def _storable(text: str) -> str:
    """PostgreSQL takes neither a NUL nor half an emoji."""
    return text.replace("\0", "").encode(errors="replace").decode()
