"""The PDF's fold in the GM's form for an entry."""

from typing import Any

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from rolnegro.campaigns.write_path import Act, Submission
from rolnegro.case.documents import actions
from rolnegro.case.documents.files import MOST_MEGABYTES
from rolnegro.case.documents.models import Document, document_of
from rolnegro.case.models import Entry
from rolnegro.case.slots import EntryFormPart
from rolnegro.common.refusals import Refused


class DocumentPart(EntryFormPart):
    """A PDF is stored as the form is checked, and `uploaded` names it, so a form that is refused still has it."""

    prefix = "pdf"
    label = _("PDF")
    template = "case/documents/fold.html"
    order = -10

    file = forms.FileField(
        label=_("A PDF to hand over"),
        help_text=format_lazy(
            _("Up to {limit} MB. Whoever gets any part of the entry can download all of it."),
            limit=MOST_MEGABYTES,
        ),
        required=False,
        widget=forms.FileInput({"accept": ".pdf,application/pdf"}),
    )
    uploaded = forms.CharField(widget=forms.HiddenInput, required=False)
    remove = forms.BooleanField(required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.waiting: Document | None = None
        self.current = document_of(self.entry) if self.entry else None
        if self.current:
            self.fields["file"].label = _("Replace it with another PDF")
            self.fields["remove"].label = _("Remove “%(name)s”") % {"name": self.current.name}

    @property
    def is_open(self) -> bool:
        return super().is_open or self.current is not None

    def clean(self) -> None:
        file = self.cleaned_data.get("file")
        key = self.cleaned_data.get("uploaded")
        try:
            key = actions.upload(Submission(self.reader.member), file) if file else key
            self.waiting = actions.waiting(self.reader.campaign, key) if key else None
        except Refused as refused:
            self.add_error("file", refused.message)

    def save(self, act: Act, entry: Entry) -> None:
        if self.waiting or self.cleaned_data["remove"]:
            actions.attach(act, entry, self.waiting.key if self.waiting else "")
