"""The card editor."""

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from combat.cards import Severity
from rolnegro.decks.actions import CardDraft
from rolnegro.decks.models import MAX_NAME_LENGTH, Card, Kind
from rolnegro.web.forms.fields import ProseField
from rolnegro.web.wording.terms import SEVERITIES

MAX_TEXT_LENGTH = 1000


class CardForm(forms.Form):
    title = forms.CharField(label=_("Title"), max_length=MAX_NAME_LENGTH)
    text = ProseField(
        label=_("Text"),
        limit=MAX_TEXT_LENGTH,
        help_text=_("What it feels like, and anything that the table should apply by hand."),
    )
    kind = forms.TypedChoiceField(
        label=pgettext_lazy("card", "Kind"),
        choices=Kind.choices,
        coerce=Kind,
        widget=forms.RadioSelect({"class": "flow"}),
    )
    severity = forms.TypedChoiceField(
        label=_("Severity"),
        choices=list(SEVERITIES.items()),
        coerce=Severity,
        widget=forms.RadioSelect({"class": "flow"}),
        help_text=_("A miss by 1 deals a Minor card, and a miss by more a Major one."),
    )
    counts_as = forms.TypedChoiceField(
        label=_("Counts as"),
        choices=[(1, _("One card")), (2, _("Two cards"))],
        coerce=int,
        initial=1,
        widget=forms.RadioSelect({"class": "flow"}),
        help_text=_("Towards the final card, which kills a character or takes them out of play."),
    )

    @classmethod
    def initial_for(cls, card: Card) -> dict[str, object]:
        return {name: getattr(card, name) for name in cls.base_fields}

    def draft(self) -> CardDraft:
        return CardDraft(**self.cleaned_data)
