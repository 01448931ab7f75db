"""The forms of a note and of a theory."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from rolnegro.case.theories.actions import Written
from rolnegro.case.theories.finding import LONGEST_QUERY
from rolnegro.case.theories.models import LONGEST_TEXT, LONGEST_TITLE, Writing
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Reach
from rolnegro.characters.texts import version
from rolnegro.common.forms.choices import OneOf, offer
from rolnegro.common.forms.stories import StoryField, for_editing


class WritingForm(forms.Form):
    reach = OneOf(label=_("Who reads it"), widget=forms.RadioSelect, initial=Reach.NAMED)

    def __init__(
        self, reader: Reader, saved: Writing | None = None, data: QueryDict | None = None, **initial: Any
    ) -> None:
        if saved:
            reach = Reach.EVERYONE if saved.is_shared else Reach.NAMED
            initial = {"body": for_editing(saved.body), "reach": reach, **initial}
        super().__init__(data, initial=initial)
        self.saved = saved
        self.version = version(saved.body) if saved else ""
        self.seen = data.get("seen", "") if data else ""
        own, group = (
            (_("The GM alone"), _("The group"))
            if reader.is_gm
            else (_("You and the GM"), _("The group and the GM"))
        )
        offer(self, "reach", [(Reach.NAMED, own), (Reach.EVERYONE, group)])
        if not reader.is_gm:
            self.fields["reach"].help_text = _("Whoever takes over your character will read it too.")

    @property
    def is_outdated(self) -> bool:
        """Whether the text was saved from somewhere else after this form was drawn."""
        return self.seen not in {"", self.version}

    def written(self) -> Written:
        return Written(
            self.cleaned_data["body"] or "", self.cleaned_data["reach"] == Reach.EVERYONE, self.seen
        )


class NoteForm(WritingForm):
    body = StoryField(label=_("Your note"), limit=LONGEST_TEXT, rows=3, required=True)

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.fields["reach"].help_text = _("Of the group, only those who know this entry read its notes.")


class _Keys(forms.Field):
    """The keys of the ticked entries, which the action checks."""

    widget = forms.MultipleHiddenInput

    def to_python(self, value: Any) -> set[str]:
        return {key for key in value or () if key.isprintable()}


class TheoryForm(WritingForm):
    title = forms.CharField(
        label=_("Your theory, in a line"),
        max_length=LONGEST_TITLE,
        widget=forms.TextInput({"data-words": True, "autocomplete": "off"}),
    )
    body = StoryField(label=_("Why you think so"), limit=LONGEST_TEXT)
    entries = _Keys(required=False)
    find = forms.CharField(
        label=_("Find an entry by its name"),
        required=False,
        widget=forms.SearchInput(
            {"maxlength": LONGEST_QUERY, "autocomplete": "off", "enterkeyhint": "search"}
        ),
    )

    def __init__(self, *args: Any, **initial: Any) -> None:
        super().__init__(*args, **initial)
        self.fields["reach"].help_text = _(
            "The group reads all your words, but each of them sees only the linked entries that they know."
        )
