"""The GM's form for a group-fight sheet."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from combat import death_risk
from combat.sheet_edits import Change, SheetEdit
from combat.sheets import Fate
from rolnegro.campaigns.models import Campaign
from rolnegro.characters.models import Character
from rolnegro.common.forms.compared import ComparedForm
from rolnegro.common.forms.fields import SheetNumberField
from rolnegro.common.forms.odds import OddsForm
from rolnegro.common.wording.numbers import listed
from rolnegro.systems.gumshoe.death_warnings import word_dangers
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from rolnegro.systems.gumshoe.system import gumshoe_rules
from rolnegro.systems.gumshoe.terms import FATES, HARMS, SEVERITIES


class SheetEditForm(ComparedForm, OddsForm):
    refill = forms.BooleanField(label=_("Refill all pools"), required=False)
    pushes = SheetNumberField(label=_("Pushes"))
    fate = forms.TypedChoiceField(
        label=_("Fate"),
        choices=[(str(fate), name) for fate, name in FATES.items()],
        coerce=Fate,
        required=False,
        empty_value=None,
        help_text=_("Dealing a final card changes it. Discarding one does not."),
    )
    reason = forms.CharField(
        label=_("Reason"), max_length=500, help_text=_("The player reads it in the character’s history.")
    )

    def __init__(self, campaign: Campaign, character: Character, data: Any) -> None:
        self._campaign, self._character, sheet = campaign, character, sheet_of(character)
        self._abilities = gumshoe_rules(campaign).abilities
        now: dict[str, int | Fate] = {"pushes": sheet.pushes, "fate": sheet.fate}
        super().__init__(data)
        for ability in self._abilities:
            pool, named = sheet.pool(ability.key), {"ability": ability.name}
            now |= {f"points_{ability.key}": pool.points, f"rating_{ability.key}": pool.rating}
            self.fields[f"points_{ability.key}"] = SheetNumberField(label=_("%(ability)s pool") % named)
            self.fields[f"rating_{ability.key}"] = SheetNumberField(label=_("%(ability)s rating") % named)
        self.compare(now)
        self.fields["discards"] = forms.MultipleChoiceField(
            label=_("Cards to discard"),
            choices=[(held.key, held.card.title) for held in sheet.hand],
            required=False,
            widget=forms.CheckboxSelectMultiple,
            error_messages={"invalid_choice": _("A card that you chose is no longer in the hand.")},
        )
        self.fields["deal"] = forms.ChoiceField(
            label=_("Card to deal"),
            choices=[("", _("No card")), *_deck(campaign).items()],
            required=False,
            error_messages={"invalid_choice": _("That card is no longer in the deck.")},
        )

    def pool_rows(self) -> list[tuple[str, forms.BoundField, forms.BoundField]]:
        return [(one.name, self[f"points_{one.key}"], self[f"rating_{one.key}"]) for one in self._abilities]

    @property
    def edit(self) -> SheetEdit:
        keys = [ability.key for ability in self._abilities]
        return SheetEdit(
            points={key: change for key in keys if (change := self._change(f"points_{key}"))},
            ratings={key: change for key in keys if (change := self._change(f"rating_{key}"))},
            pushes=self._change("pushes"),
            fate=self._change("fate"),
            discards=tuple(self.cleaned_data["discards"]),
        )

    def warn(self) -> list[str]:
        if not (self.is_valid() and self.cleaned_data["deal"]):
            return []
        card, edit = self._campaign.cards.get(key=self.cleaned_data["deal"]).to_deal(), self.edit
        danger = death_risk.of_dealing(
            card, edit, sheet_of(self._character), gumshoe_rules(self._campaign).house
        )
        return word_dangers([(self._character.name, danger)])

    def word_value(self, name: str, value: Any) -> object:
        return FATES[value] if isinstance(value, Fate) else value

    def is_changed(self, name: str) -> bool:
        """A box left empty changes nothing."""
        return self.cleaned_data[name] is not None and super().is_changed(name)

    def _change(self, name: str) -> Change[Any] | None:
        return Change(self.seen(name), self.cleaned_data[name]) if self.is_changed(name) else None


def _deck(campaign: Campaign) -> dict[str, list[tuple[str, str]]]:
    """The deck's cards, by kind."""
    kinds: dict[str, list[tuple[str, str]]] = {}
    for card in campaign.cards.order_by("title"):
        rule = card.as_rule()
        kind = f"{listed(HARMS[harm] for harm in rule.harms)} · {SEVERITIES[rule.severity]}"
        kinds.setdefault(kind, []).append((card.key, card.title))
    return dict(sorted(kinds.items()))
