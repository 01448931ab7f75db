"""The card editor."""

from collections.abc import Collection, Sequence
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from combat.card_rules.consequences import Gain, Trade
from combat.cards import Severity
from rolnegro.campaigns.models import Campaign
from rolnegro.common.forms.fields import ProseField
from rolnegro.decks.limits import MAX_TEXT_LENGTH
from rolnegro.decks.models import MAX_NAME_LENGTH, Card, CardKind
from rolnegro.systems.gumshoe.cards.editor.actions import CardDraft
from rolnegro.systems.gumshoe.cards.editor.blanks import BlankChoices
from rolnegro.systems.gumshoe.cards.editor.posted_rules import as_posted, rearranged, rules_in
from rolnegro.systems.gumshoe.cards.editor.rule_forms import RuleForm
from rolnegro.systems.gumshoe.terms import SEVERITIES


class CardForm(forms.Form):
    """The form for a `card`, which is saved or else one to start from. Its rules may lead to any of `titles`."""

    title = forms.CharField(label=_("Title"), max_length=MAX_NAME_LENGTH)
    text = ProseField(
        label=_("Text"),
        limit=MAX_TEXT_LENGTH,
        help_text=_("What it feels like, and anything that the table should apply by hand."),
    )
    kind = forms.TypedChoiceField(
        label=pgettext_lazy("card", "Kind"),
        choices=CardKind.choices,
        coerce=CardKind,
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
    continuity = forms.BooleanField(
        label=_("Continuity"), required=False, help_text=_("It is not discarded when the scenario ends.")
    )
    nonlethal = forms.BooleanField(
        label=_("Nonlethal"), required=False, help_text=_("It counts, but is never the final card.")
    )

    def __init__(self, data: QueryDict | None, campaign: Campaign, card: Card, titles: Sequence[str]) -> None:
        super().__init__(data, initial={name: getattr(card, name) for name in self.base_fields})
        self.stored = card.rules
        self.allowed = BlankChoices.of(
            campaign, titles, self.stored, card.title or (self["title"].value() or "").strip()
        )
        saving = data is not None and "preview" not in data
        rules = as_posted(self.stored) if data is None else rearranged(data, str(data.get("preview", "")))
        self.rows, self.rules = rules_in(rules), self._rule_forms(rules, suggest=not saving)
        if not saving:
            for form in self.rules:
                form.hide_errors()

    @property
    def has_extras(self) -> bool:
        return (
            str(self["counts_as"].value()) != "1" or self["continuity"].value() or self["nonlethal"].value()
        )

    def clean(self) -> dict[str, Any]:
        for form in self.rules:
            if form.rule is None:
                message = _("Nothing was saved yet. Check what is marked in rule %(rule)d.")
                self.add_error(None, message % {"rule": form.number})
        return self.cleaned_data

    def draft(self) -> CardDraft:
        """The card to save. A rule that was left alone stays exactly as stored, down to the order of its abilities."""
        opened = self._rule_forms(as_posted(self.stored), suggest=False)
        untouched = {(form.prefix, form.rule): rule for form, rule in zip(opened, self.stored, strict=True)}
        rules = (untouched.get((form.prefix, form.rule), form.rule) for form in self.rules if form.rule)
        return CardDraft(**self.cleaned_data, rules=tuple(rules))

    def sketch(self) -> CardDraft:
        """The card so far, without whatever is missing or wrong."""
        self.is_valid()
        given = {**self.initial, **(self.cleaned_data if self.is_bound else {})}
        given["title"] = self["title"].value() or _("Untitled")
        given["kind"], given["severity"] = CardKind(given["kind"]), Severity(given["severity"])
        return CardDraft(**given, rules=tuple(form.rule for form in self.rules if form.rule))

    def blame_trades(self, titles: Collection[str], message: str) -> None:
        for line in (line for form in self.rules for line in form.lines):
            if isinstance(what := line.filled(), Trade | Gain) and what.title in titles:
                line.add_error("title", message)

    def _rule_forms(self, data: QueryDict, *, suggest: bool) -> list[RuleForm]:
        return [
            RuleForm(data, name, number, self.allowed, suggest=suggest)
            for number, name in enumerate(rules_in(data).names, 1)
        ]
