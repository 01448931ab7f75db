"""A form that has acted takes its draft with it."""

from django.http import HttpRequest

from rolnegro.characters.audiences import Reader
from rolnegro.drafts.actions import clear
from rolnegro.web.forms.saved_drafts import DraftStampForm


def clear_draft(request: HttpRequest, reader: Reader) -> None:
    stamp = DraftStampForm(request.POST)
    if stamp.is_valid():
        clear(reader.member, stamp.cleaned_data["draft_key"], stamp.cleaned_data["draft_at"])
