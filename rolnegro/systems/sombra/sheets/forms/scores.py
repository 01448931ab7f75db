"""The boxes for a Sistema Sombra sheet's scores, in whichever form needs them."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from rolnegro.common.forms.fields import SheetNumberField
from rolnegro.systems.sombra.sheets.wording.ledger import score_name
from rolnegro.systems.sombra.terms import TERMS
from sombra.new_sheets import score_keys
from sombra.rules import Rules
from sombra.sheets import PRIMARY, SECONDARY, Sheet
from sombra.traits import HIGHEST_ATTRIBUTE, LOWEST_ATTRIBUTE, Group


def box(key: str) -> str:
    return f"score_{key}"


class ScoreBoxes:
    """Adds a box for each score to `form`. An empty skill is untrained; an empty initiative follows its formula."""

    def __init__(self, form: forms.Form, rules: Rules) -> None:
        self._form, self._rules, self.keys = form, rules, score_keys(rules)
        self._formulas = {
            PRIMARY: rules.house.primary_initiative,
            SECONDARY: rules.house.secondary_initiative,
        }
        for key in self.keys:
            form.fields[box(key)] = self._field(key)

    def _field(self, key: str) -> forms.Field:
        rules, label = self._rules, score_name(key, self._rules)
        if any(quality.key == key for quality in rules.qualities):
            return forms.BooleanField(label=label, required=False)
        if any(attribute.key == key for attribute in rules.attributes):
            return SheetNumberField(label=label, min_value=LOWEST_ATTRIBUTE, max_value=HIGHEST_ATTRIBUTE)
        field = SheetNumberField(label=label)
        if addends := self._formulas.get(key):
            formula = " + ".join(score_name(one, rules) for one in addends)
            field.help_text = _("House default: %(formula)s") % {"formula": formula}
            field.widget.attrs["data-sum"] = " ".join(map(box, addends))
        else:
            field.widget.attrs["placeholder"] = rules.house.untrained_level
            attribute = next(skill.attribute for skill in rules.skills if skill.key == key)
            field.help_text = f"+ {score_name(attribute, rules)}"
        return field

    def _bound(self, traits: Any) -> list[forms.BoundField]:
        return [self._form[box(trait.key)] for trait in traits if not trait.retired]

    def attribute_groups(self) -> list[tuple[object, list[forms.BoundField]]]:
        groups = (
            (TERMS["group"][group], self._bound(one for one in self._rules.attributes if one.group is group))
            for group in Group
        )
        return [(name, fields) for name, fields in groups if fields]

    def skills(self) -> list[forms.BoundField]:
        return self._bound(self._rules.skills)

    def qualities(self) -> list[forms.BoundField]:
        return self._bound(self._rules.qualities)

    def initiatives(self) -> list[forms.BoundField]:
        """The boxes for initiative. Each shows what its formula gives, once the attributes are filled in."""
        typed = {key: str(self._form[box(key)].value()) for key in self.keys if key not in self._formulas}
        known = {key: int(text) for key, text in typed.items() if text.isdecimal() and len(text) <= 2}
        fields = [self._form[box(key)] for key in self._formulas]
        for field, addends, value in zip(
            fields, self._formulas.values(), Sheet(known).initiative(self._rules), strict=True
        ):
            if known.keys() >= set(addends):
                field.field.widget.attrs["placeholder"] = value
        return fields

    def any_filled(self) -> bool:
        return any(self._form[box(key)].value() for key in self.keys)

    def has_errors(self) -> bool:
        return any(self._form[box(key)].errors for key in self.keys)

    def scores(self) -> dict[str, int]:
        """The scores in the boxes, without any that is not valid."""
        scores = {}
        for key in self.keys:
            bound = self._form[box(key)]
            with suppress(ValidationError):
                if (score := as_score(bound.field.clean(bound.value()))) is not None:
                    scores[key] = score
        return scores

    def values_of(self, scores: Mapping[str, int]) -> dict[str, int | bool | None]:
        """What each box holds for a sheet with these scores."""
        qualities = {quality.key for quality in self._rules.qualities}
        return {box(key): bool(scores.get(key)) if key in qualities else scores.get(key) for key in self.keys}


def as_score(typed: int | bool | None) -> int | None:
    """A ticked quality is a score of 1, and an unticked one is no score."""
    return None if typed is None or typed is False else int(typed)
