"""One rule of a card, and each of its effects, as a small form with only the blanks that it needs."""

from collections.abc import Mapping
from typing import Any, ClassVar

from django import forms
from django.http import QueryDict
from django.utils.functional import cached_property
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from combat.card_rules import triggers as t
from combat.card_rules.checks import MOST_POINTS, Flaw, check_rule
from combat.card_rules.measures import Condition
from combat.card_rules.rules import Line, Rule
from combat.margins import SIDES
from rolnegro.common.forms.choices import OneOf
from rolnegro.systems.gumshoe.cards.editor.blanks import BlankChoices, MeasureField, as_typed, field_for
from rolnegro.systems.gumshoe.cards.editor.flaws import word_flaw
from rolnegro.systems.gumshoe.cards.editor.posted_rules import lines_in
from rolnegro.systems.gumshoe.cards.editor.rule_parts import CONSEQUENCES, TRIGGERS, RulePart
from rolnegro.systems.gumshoe.cards.wording.rules import WordedRule, word_rule
from rolnegro.systems.gumshoe.system import gumshoe_rules

FACES = [(face, face) for face in range(1, SIDES + 1)]


class PartForm(forms.Form):
    """A choice from a list, and its blanks. With `suggest`, a blank that is new gets its usual value.

    A save suggests nothing, or it could store a number that the GM never saw.
    """

    CHOICE: ClassVar[str]
    PARTS: ClassVar[Mapping[str, RulePart[Any]]]
    EXTRAS: ClassVar[Mapping[str, str]]
    """The folded fields, with what each means when it is left alone."""

    def __init__(self, data: QueryDict, prefix: str, allowed: BlankChoices, *, suggest: bool) -> None:
        super().__init__(data, prefix=prefix)
        self.part = self.PARTS.get(str(data.get(self.add_prefix(self.CHOICE))))
        for name, usual in self.EXTRAS.items():
            data[self.add_prefix(name)] = data.get(self.add_prefix(name)) or usual
        if self.part:
            for blank, name in self.part.blanks.items():
                self.fields[name] = field_for(self.part, blank, allowed)
                if suggest and self.add_prefix(name) not in data:
                    data.setlist(self.add_prefix(name), as_typed(getattr(self.part.model, name)))

    @property
    def blanks(self) -> list[forms.BoundField]:
        return [self[name] for name in self.part.blanks.values()] if self.part else []

    @property
    def has_extras(self) -> bool:
        return any(self[name].value() != usual for name, usual in self.EXTRAS.items())

    def is_unfolded(self, *names: str) -> bool:
        """Whether to draw a fold with these fields. Its lists are long, so it waits until it is used or opened."""
        return any(self.add_prefix(name) in self.data for name in names)

    def filled(self) -> Any:
        assert self.part is not None
        return self.part.filled({blank: self.cleaned_data[name] for blank, name in self.part.blanks.items()})


class LineForm(PartForm):
    CHOICE, PARTS, EXTRAS = "effect", CONSEQUENCES, {"low": "1", "high": str(SIDES)}

    effect = OneOf(
        label=pgettext_lazy("card rule", "Effect"),
        choices=[(code, part.label) for code, part in CONSEQUENCES.items()],
    )
    outcome = OneOf(
        label=_("Result of the test"),
        choices=[("success", _("On a success")), ("failure", _("On a failure"))],
        required=False,
    )
    low = forms.TypedChoiceField(label=pgettext_lazy("faces of a die", "From"), choices=FACES, coerce=int)
    high = forms.TypedChoiceField(label=pgettext_lazy("faces of a die", "To"), choices=FACES, coerce=int)
    least = forms.IntegerField(label=_("At least"), min_value=0, max_value=MOST_POINTS, required=False)
    most = forms.IntegerField(label=_("At most"), min_value=0, max_value=MOST_POINTS, required=False)

    def __init__(self, data: QueryDict, prefix: str, allowed: BlankChoices, *, suggest: bool) -> None:
        super().__init__(data, prefix, allowed, suggest=suggest)
        self.fields["measure"] = MeasureField(gettext("Only with"), allowed)
        self.fields["per"] = MeasureField(gettext("Multiply its number by"), allowed)

    @property
    def counts(self) -> bool:
        return self.is_unfolded("measure", "least", "most", "per")

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        is_bounded = given.get("least") is not None or given.get("most") is not None
        if is_bounded and given.get("measure", "") is None:
            self.add_error("measure", gettext("Choose what to count, or empty “At least” and “At most”."))
        return given

    def line(self) -> Line:
        given = self.cleaned_data
        only_if = given["measure"] and Condition.between(given["measure"], given["least"], given["most"])
        return Line(
            self.filled(), given["low"], given["high"], given["outcome"] == "failure", only_if, given["per"]
        )


class RuleForm(PartForm):
    """One rule and its effects. `rule` is None until it is fit to play; `number` is its place on the card, from 1."""

    CHOICE, PARTS, EXTRAS = "trigger", TRIGGERS, {"times": "1", "wait": "0"}

    trigger = OneOf(
        label=pgettext_lazy("card rule", "When"),
        choices=[(code, part.label) for code, part in TRIGGERS.items()],
    )
    times = forms.IntegerField(label=_("Times that it must happen"), min_value=1, max_value=MOST_POINTS)
    wait = forms.IntegerField(label=_("Intervals to wait first"), min_value=0, max_value=MOST_POINTS)

    def __init__(
        self, data: QueryDict, prefix: str, number: int, allowed: BlankChoices, *, suggest: bool
    ) -> None:
        super().__init__(data, prefix, allowed, suggest=suggest)
        self.number, self.campaign, self.rows = number, allowed.campaign, lines_in(data, prefix)
        self.lines = [LineForm(data, name, allowed, suggest=suggest) for name in self.rows.names]
        self.fields["plus"] = MeasureField(gettext("Add to its difficulty, or else to its payment"), allowed)
        self.flaw = ""
        self.rule = self._read()

    @property
    def is_test(self) -> bool:
        return self.part is not None and isinstance(self.part.model, t.Test)

    @property
    def can_grow(self) -> bool:
        return self.part is not None and isinstance(self.part.model, t.Test | t.Payment)

    @property
    def grows(self) -> bool:
        return self.is_unfolded("plus")

    @property
    def can_recur(self) -> bool:
        return self.part is None or getattr(self.part.model, "moment", None) is not t.Moment.RECEIPT

    @cached_property
    def worded(self) -> WordedRule | None:
        return word_rule(self.rule, self.campaign) if self.rule else None

    def hide_errors(self) -> None:
        """Clears the errors of a rule that is still being written."""
        for form in (self, *self.lines):
            form.errors.clear()

    def _read(self) -> Rule | None:
        if not all(form.is_valid() for form in (self, *self.lines)):
            return None
        lines = tuple(form.line() for form in self.lines)
        rule = Rule(
            self.filled(),
            lines,
            self.cleaned_data["times"],
            self.cleaned_data["wait"],
            self.cleaned_data["plus"],
        )
        try:
            check_rule(rule, self.number, gumshoe_rules(self.campaign).all_abilities)
        except Flaw as flaw:
            self.flaw = word_flaw(flaw)
            self.add_error(None, self.flaw)
            return None
        return rule
