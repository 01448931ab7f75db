"""What the forms that make a field's roll and ask for one share: the field, its modifier and its target."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from rolnegro.common.forms.choices import OneOf
from rolnegro.systems.free.rules.attempts import Adjustments
from rolnegro.systems.free.rules.field_rolls import LARGEST_ADJUSTMENT
from rolnegro.systems.free.rules.templates import Field, Template


def adjustment(label: Any, **options: Any) -> forms.IntegerField:
    return forms.IntegerField(
        label=label, min_value=-LARGEST_ADJUSTMENT, max_value=LARGEST_ADJUSTMENT, required=False, **options
    )


def rollable(fields: Iterable[Field]) -> list[Field]:
    return [field for field in fields if field.roll]


class ChoosingForm(forms.Form):
    """A subclass sets `sheet_template`, and calls `show_usual_target` once it has."""

    sheet_template: Template

    rolled = OneOf(label=_("What to roll"), required=False)
    roll_modifier = adjustment(_("Modifier"), widget=forms.NumberInput({"placeholder": "0"}))
    roll_target = adjustment(pgettext_lazy("of a roll", "Target"))

    @property
    def rolled_field(self) -> Field | None:
        return next(
            (one for one in rollable(self.sheet_template.fields) if one.key == self["rolled"].value()), None
        )

    def show_usual_target(self) -> None:
        if (field := self.rolled_field) and field.roll:
            self.fields["roll_target"].widget.attrs["placeholder"] = field.roll.usual_target

    @property
    def adjusting_fields(self) -> list[forms.BoundField]:
        """Those that the chosen roll takes, and any with an error to show."""
        roll = self.rolled_field.roll if self.rolled_field else None
        taken = {"roll_modifier": roll and roll.takes_a_modifier, "roll_target": roll and roll.takes_a_target}
        return [self[name] for name, is_taken in taken.items() if is_taken or self[name].errors]

    @property
    def adjustments(self) -> Adjustments:
        """As typed so far. What is not a valid number counts as left out."""
        return Adjustments(self._number("roll_modifier") or 0, self._number("roll_target"))

    def _number(self, name: str) -> int | None:
        try:
            number: int | None = self.fields[name].clean(self[name].value())
        except forms.ValidationError:
            return None
        return number
