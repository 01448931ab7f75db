"""The foe editor."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

import combat.foes
from combat.foes import TIERS, Column, Threat
from combat.sheets import Named
from rolnegro.common.forms.fields import SignedField
from rolnegro.decks.limits import MAX_MODIFIERS, MAX_NUMBER
from rolnegro.decks.models import MAX_NAME_LENGTH, Card, Foe
from rolnegro.systems.gumshoe.cards.slot_forms import SlottedForm, filled_slots
from rolnegro.systems.gumshoe.foes.actions import FoeDraft
from rolnegro.systems.gumshoe.terms import COLUMNS

SPARE_ROWS = 2

TIER_NAMES = {
    "weak": pgettext_lazy("tier", "Weak"),
    "outmatched": pgettext_lazy("tier", "Tough but outmatched"),
    "even": pgettext_lazy("tier", "Evenly matched"),
    "superior": pgettext_lazy("tier", "Superior"),
    "vastly_superior": pgettext_lazy("tier", "Vastly superior"),
    "overwhelming": pgettext_lazy("tier", "Overwhelming"),
    "unthinkable": pgettext_lazy("tier", "Too awful to contemplate"),
}
NUMBERS = ("escape", "other", "kill", "toll")
AS_TYPED = ("name", "description", "numbers", "never_surrenders", "intelligent")


def _number(label: StrOrPromise, least: int) -> forms.IntegerField:
    return forms.IntegerField(label=label, required=False, min_value=least, max_value=MAX_NUMBER)


class FoeForm(SlottedForm):
    minor_help = _("Dealt on a miss by 1, or instead of paying the Toll.")

    numbers = forms.CharField(
        label=_("How many they are"),
        max_length=MAX_NAME_LENGTH,
        required=False,
        help_text=_("Only for the story: it changes no roll."),
    )
    tier = forms.ChoiceField(
        label=pgettext_lazy("foe", "Tier"),
        choices=[("", _("Numbers of my own")), *TIER_NAMES.items()],
        required=False,
        widget=forms.Select({"data-tiers": json.dumps({name: asdict(tier) for name, tier in TIERS.items()})}),
        help_text=_("A starting point. Any of the four numbers that you leave blank takes the tier's."),
    )
    escape = _number(COLUMNS[Column.ESCAPE], 1)
    other = _number(COLUMNS[Column.OTHER], 1)
    kill = _number(COLUMNS[Column.KILL], 1)
    toll = _number(_("Toll"), 0)
    never_surrenders = forms.BooleanField(
        label=_("Never surrenders"),
        required=False,
        help_text=_("A group that sets out to force its surrender has to leave it helpless instead."),
    )
    intelligent = forms.BooleanField(
        label=_("Intelligent"), required=False, help_text=_("Killing it calls for a Stability test.")
    )

    def __init__(self, data: QueryDict | None, cards: Sequence[Card], foe: Foe | None) -> None:
        super().__init__(data, cards, _initial(foe) if foe else {"tier": "even"})
        for row in range(MAX_MODIFIERS):
            self.fields[f"label_{row}"] = forms.CharField(
                label=_("Circumstance"), max_length=MAX_NAME_LENGTH, required=False
            )
            self.fields[f"value_{row}"] = SignedField(label=_("Modifier"), required=False)

    def clean(self) -> None:
        data = self.cleaned_data
        tier = TIERS.get(data.get("tier", ""))
        for name in NUMBERS:
            if name in data and data[name] is None:
                if tier:
                    data[name] = getattr(tier, name)
                else:
                    self.add_error(name, ValidationError(_("Write a number, or choose a tier.")))
        for row in range(MAX_MODIFIERS):
            self._check_row(f"label_{row}", f"value_{row}")

    def _check_row(self, label: str, value: str) -> None:
        data = self.cleaned_data
        if label not in data or value not in data:
            return
        if data[label] and not data[value]:
            self.add_error(value, ValidationError(_("Write a number other than 0, such as +1 or -2.")))
        elif data[value] and not data[label]:
            self.add_error(label, ValidationError(_("Say what this modifier is for.")))

    def threat_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in NUMBERS]

    def modifier_rows(self) -> dict[str, list[tuple[forms.BoundField, forms.BoundField]]]:
        """The rows in use and a few blank ones are `shown`; the rest are `folded` away."""
        rows = [(self[f"label_{row}"], self[f"value_{row}"]) for row in range(MAX_MODIFIERS)]
        used = max((n for n, row in enumerate(rows, 1) if any(field.value() for field in row)), default=0)
        return {"shown": rows[: used + SPARE_ROWS], "folded": rows[used + SPARE_ROWS :]}

    def so_far(self) -> tuple[combat.foes.Foe | None, int]:
        """The foe as the form now shows it, if its numbers are valid, and the sum of its modifiers."""
        try:
            tier = TIERS.get(self.as_shown("tier"))
            typed = {name: number for name in NUMBERS if (number := self.as_shown(name)) is not None}
            modifier = sum(self.as_shown(f"value_{row}") or 0 for row in range(MAX_MODIFIERS))
        except ValidationError:
            return None, 0
        numbers = (asdict(tier) if tier else {}) | typed
        if len(numbers) < len(NUMBERS):
            return None, 0
        return combat.foes.Foe("", Threat(**numbers), self.stakes()), modifier

    def draft(self) -> FoeDraft:
        data = self.cleaned_data
        rows = [(data[f"label_{row}"], data[f"value_{row}"]) for row in range(MAX_MODIFIERS)]
        return FoeDraft(
            threat=Threat(**{name: data[name] for name in NUMBERS}),
            minor=data["minor"],
            major=data["major"],
            suggested_modifiers=tuple(Named(label, value) for label, value in rows if label),
            **{name: data[name] for name in AS_TYPED},
        )


def _initial(foe: Foe) -> dict[str, Any]:
    initial = {name: getattr(foe, name) for name in (*AS_TYPED, *NUMBERS)}
    initial["tier"] = next((name for name, threat in TIERS.items() if threat == foe.threat), "")
    initial |= filled_slots(list(foe.cards.all()))
    for row, modifier in enumerate(foe.suggested_modifiers):
        initial |= {f"label_{row}": modifier.name, f"value_{row}": f"{modifier.value:+}"}
    return initial
