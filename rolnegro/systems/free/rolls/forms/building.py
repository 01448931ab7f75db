"""The GM's form for a field's roll and its bands."""

from dataclasses import asdict
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from rolnegro.common.forms.choices import ManyOf, OneOf, offer
from rolnegro.common.forms.odds import Odds, OddsForm
from rolnegro.dice.limits import MAX_LENGTH
from rolnegro.free_rolls.forms import VERBATIM
from rolnegro.systems.free.rolls.forms.choosing import adjustment
from rolnegro.systems.free.rolls.wording import word_roll_error
from rolnegro.systems.free.rules.field_rolls import (
    BAND_KEYS,
    LONGEST_BAND_NAME,
    Band,
    Comparison,
    FieldRoll,
)
from rolnegro.systems.free.rules.roll_checks import RollError, check_roll
from rolnegro.systems.free.rules.templates import Field, Template
from rolnegro.systems.free.sheet_templates.forms import CHANGED_MEANWHILE

COMPARISONS = [
    (Comparison.AT_LEAST.value, _("At least")),
    (Comparison.AT_MOST.value, _("At most")),
    (Comparison.EXACTLY.value, _("Exactly")),
]
ROWS = range(1, len(BAND_KEYS) + 1)


def _formula(label: Any, **options: Any) -> forms.CharField:
    return forms.CharField(label=label, max_length=MAX_LENGTH, widget=forms.TextInput(VERBATIM), **options)


def _row_fields() -> dict[str, forms.Field]:
    return {
        "name": forms.CharField(label=_("Name"), max_length=LONGEST_BAND_NAME, required=False),
        "comparison": OneOf(label=_("When the roll is"), choices=COMPARISONS, required=False),
        "against": _formula(_("Number or formula"), required=False),
        "succeeds": forms.BooleanField(label=_("It is a success"), required=False),
        "position": forms.TypedChoiceField(
            label=_("Position"), choices=[(row, row) for row in ROWS], coerce=int, required=False
        ),
    }


class FieldRollForm(OddsForm):
    """Starts as `roll`. A row with no name and no number is left out."""

    changed = CHANGED_MEANWHILE

    notation = _formula(
        _("Dice to roll"),
        help_text=_(
            "They can name the sheet’s numbers, and $value is this field’s own. $mod and $target are asked for"
            " at each roll. Leave this empty for no roll."
        ),
        required=False,
    )
    usual_target = adjustment(_("Usual target"), help_text=_("What $target is when nobody gives one."))
    each_die = _formula(
        _("Count the dice that show"),
        help_text=_("For a pool, such as 8+. Leave it empty to add the dice up."),
        required=False,
    )
    others = ManyOf(label=_("Give the same roll to"), required=False)

    def __init__(
        self, template: Template, field: Field, roll: FieldRoll | None, data: QueryDict | None
    ) -> None:
        super().__init__(data, initial=asdict(roll) if roll else {})
        self.sheet_template, self.sheet_field = template, field
        alike = [
            one for one in template.fields if one != field and one.kind.is_numeric == field.kind.is_numeric
        ]
        offer(self, "others", [(one.key, one.name) for one in alike])
        for row in ROWS:
            self.fields.update({f"band{row}_{part}": one for part, one in _row_fields().items()})
            self.initial[f"band{row}_position"] = row
        for row, band in zip(ROWS, roll.bands if roll else (), strict=False):
            self.initial.update({f"band{row}_{part}": value for part, value in asdict(band).items()})

    def rows(self) -> list[dict[str, Any]]:
        """Each row's fields by their parts. One that `is_open` is in use, or the first."""
        rows = [{part: self[f"band{row}_{part}"] for part in _row_fields()} for row in ROWS]
        return [
            {**one, "is_open": one is rows[0] or one["name"].value() or one["against"].value()}
            for one in rows
        ]

    def odds(self) -> Odds:
        return {"roll": self.sheet_field.roll}

    def clean(self) -> None:
        if self.errors:
            return
        if (roll := self.roll()) is None:
            if self.sheet_field.roll is None:
                self.add_error("notation", _("Type the dice, such as 1d20 + $value."))
            return
        try:
            check_roll(roll, self.sheet_template.names, has_value=self.sheet_field.kind.is_numeric)
        except RollError as error:
            row = "" if error.band is None else f"band{self._used_rows()[error.band]}_"
            self.add_error(row + error.part, word_roll_error(error))

    def roll(self) -> FieldRoll | None:
        data, rows = self.cleaned_data, self._used_rows()
        if not data["notation"]:
            return None
        bands = tuple(
            Band(
                key,
                data[f"band{row}_name"],
                data[f"band{row}_succeeds"],
                Comparison(data[f"band{row}_comparison"] or Comparison.AT_LEAST),
                data[f"band{row}_against"],
            )
            for key, row in zip(BAND_KEYS, rows, strict=False)
        )
        return FieldRoll(data["notation"], bands, data["each_die"], data["usual_target"] or 0)

    def _used_rows(self) -> list[int]:
        """In the order wanted. A row that keeps its position makes way for one that is moved there."""
        data = self.cleaned_data
        used = [row for row in ROWS if data[f"band{row}_name"] or data[f"band{row}_against"]]
        wanted = {row: data[f"band{row}_position"] or row for row in used}
        return sorted(used, key=lambda row: (wanted[row], wanted[row] - row))
