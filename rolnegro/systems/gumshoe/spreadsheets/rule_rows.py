"""A card's rules as rows: a row with a "When" starts a rule, and each "Effect" adds a line to it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from combat.card_rules import consequences as c
from combat.card_rules.checks import MOST_POINTS, Flaw, check_card
from combat.card_rules.measures import ANY_CARD, Condition, Measure
from combat.card_rules.rules import Line, Rule, while_held
from combat.cards import Card, Severity
from combat.margins import SIDES
from rolnegro.common.spreadsheets.grids import Value
from rolnegro.common.spreadsheets.rows import SheetRow, listed
from rolnegro.decks.limits import MAX_PHRASE_LENGTH
from rolnegro.decks.models import MAX_NAME_LENGTH
from rolnegro.systems.gumshoe.cards.editor.flaws import word_flaw
from rolnegro.systems.gumshoe.cards.editor.rule_parts import (
    CONSEQUENCES,
    TRIGGERS,
    Blank,
    RulePart,
    T,
    as_part,
)
from rolnegro.systems.gumshoe.spreadsheets.vocabulary import Vocabulary

_ABILITIES = (Blank.SCOPE, Blank.ABILITY, Blank.POOL, Blank.KINDS)
_WHEN = dict.fromkeys(_ABILITIES, "when_ability") | {
    Blank.NUMBER: "when_number",
    Blank.TEXT: "when_event",
    Blank.CARDS: "when_cards",
    Blank.PRICE_POOL: "when_pool",
    Blank.PRICE: "when_price",
}
_EFFECT = dict.fromkeys(_ABILITIES, "effect_ability") | {
    Blank.NUMBER: "effect_number",
    Blank.TEXT: "effect_situation",
    Blank.CARD: "effect_card",
    Blank.CARDS: "effect_cards",
}
_OF_A_TRIGGER = (*dict.fromkeys(_WHEN.values()), "times", "wait", "when_plus")
_OF_A_LINE = (
    *dict.fromkeys(_EFFECT.values()),
    "d6_from",
    "d6_to",
    "only_with",
    "at_least",
    "at_most",
    "multiply_by",
)
MEASURE_COLUMNS = ("when_cards", "when_plus", "effect_cards", "only_with", "multiply_by")
_TO_BLAME = {
    "bad_faces": ("d6_from",),
    "choice_unnamed": ("when_event",),
    "nothing_to_tell": ("effect_situation",),
    "empty_range": ("at_most",),
    "no_face": ("only_with", "multiply_by"),
    "no_margin": ("only_with", "multiply_by"),
    "nothing_to_grow": ("multiply_by",),
    "nothing_to_raise": ("when_plus",),
    "pool_sways_test": ("only_with", "multiply_by"),
    "modifier_of_nothing": ("effect_number",),
    "nothing_to_fail": ("on_failure",),
    "received_once": ("times", "wait"),
    "story_unnamed": ("when_event",),
}


def simple_modifier(rule: Rule) -> c.Modify | None:
    """The modifier of a rule that the columns "Modifier" and "Affects" can spell."""
    what = rule.lines[0].consequence
    if isinstance(what, c.Modify) and rule == while_held(c.Modify(what.value, what.scope)):
        return what
    return None


def write_rules(rules: Sequence[Rule], words: Vocabulary) -> list[dict[str, Value]]:
    rows: list[dict[str, Value]] = []
    for rule in rules:
        if simple := simple_modifier(rule):
            rows.append({"modifier": simple.value, "affects": words.write_scope(simple.scope)})
            continue
        first, *rest = (_line_cells(line, words) for line in rule.lines)
        code, values = as_part(TRIGGERS, rule.trigger)
        first |= {"when": words.triggers.write(code), **dict(_blank_cells(values, _WHEN, words))}
        first |= {"times": rule.times if rule.times > 1 else "", "wait": rule.wait or ""}
        if rule.plus:
            first["when_plus"] = words.write_measure(rule.plus)
        if rows and "effect" not in rows[-1]:
            first |= rows.pop()
        rows += [first, *rest]
    return rows


def _line_cells(line: Line, words: Vocabulary) -> dict[str, Value]:
    code, values = as_part(CONSEQUENCES, line.consequence)
    cells: dict[str, Value] = {"effect": words.consequences.write(code)}
    cells.update(_blank_cells(values, _EFFECT, words))
    if line.is_on_table:
        cells |= {"d6_from": line.low, "d6_to": line.high}
    if line.on_failure:
        cells["on_failure"] = words.flags.write(True)
    if only_if := line.only_if:
        cells |= {"only_with": words.write_measure(only_if.measure), "at_least": only_if.least}
        cells["at_most"] = "" if only_if.most is None else only_if.most
    if line.per:
        cells["multiply_by"] = words.write_measure(line.per)
    return cells


def _blank_cells(
    values: Mapping[Blank, Any], columns: Mapping[Blank, str], words: Vocabulary
) -> Iterator[tuple[str, Value]]:
    for blank, value in values.items():
        if blank is Blank.SCOPE:
            yield columns[blank], words.write_scope(value)
        elif blank is Blank.CARDS:
            yield columns[blank], words.write_measure(value)
        elif blank in (Blank.ABILITY, Blank.POOL, Blank.PRICE_POOL):
            yield columns[blank], (words.abilities if blank is Blank.ABILITY else words.pools).write(value)
        else:
            yield columns[blank], value


def read_rules(rows: Sequence[SheetRow], words: Vocabulary) -> tuple[Rule, ...]:
    reader = _Reader(words)
    for row in rows:
        reader.read(row)
    return tuple(reader.rules)


class _Reader:
    """Builds a card's rules. Each piece is checked as it is added, so a flaw is laid on its own row and column."""

    def __init__(self, words: Vocabulary) -> None:
        self.words = words
        self.rules: list[Rule] = []
        self.has_when = False
        self.is_sound = False

    def read(self, row: SheetRow) -> None:
        self._modifier(row)
        if row.has("when"):
            self._trigger(row)
        else:
            row.refuse_any(_OF_A_TRIGGER, _("Fill in “When” in this row, or empty this cell."))
        if row.has("effect"):
            self._line(row)
        elif row.has("when"):
            row.refuse("effect", _("Say in this row what the rule does."))
        else:
            row.refuse_any(_OF_A_LINE, _("Fill in “Effect” in this row, or empty this cell."))

    def _modifier(self, row: SheetRow) -> None:
        scope = self._scope(row, "affects")
        if not (row.has("modifier") or scope.is_everything):
            row.refuse("modifier", _("Write a number, such as -1, or empty “Affects”."))
        if value := row.whole("modifier", -MOST_POINTS, MOST_POINTS, default=0):
            self.has_when = False
            self._accept([*self.rules, while_held(c.Modify(value, scope))], row, "modifier")

    def _trigger(self, row: SheetRow) -> None:
        self.has_when, self.is_sound = True, False
        code = row.choice("when", self.words.triggers)
        if self.words.triggers.read(row["when"]) is None:
            return
        trigger = self._filled(row, TRIGGERS[code], _WHEN)
        times, wait = row.whole("times", 1, MOST_POINTS, 1), row.whole("wait", 0, MOST_POINTS, 0)
        rule = Rule(trigger, (), times, wait, self._measure(row, "when_plus"))
        self.is_sound = self._accept([*self.rules, rule], row, "when")

    def _line(self, row: SheetRow) -> None:
        if not self.has_when:
            row.refuse("when", _("Say when this effect happens."))
        code = row.choice("effect", self.words.consequences)
        if self.words.consequences.read(row["effect"]) is None:
            return
        what = self._filled(row, CONSEQUENCES[code], _EFFECT)
        low = row.whole("d6_from", 1, SIDES, default=1)
        high = row.whole("d6_to", 1, SIDES, default=low if row.has("d6_from") else SIDES)
        on_failure = row.flag("on_failure", self.words.flags)
        line = Line(what, low, high, on_failure, self._condition(row), self._measure(row, "multiply_by"))
        if self.has_when and self.is_sound:
            *earlier, rule = self.rules
            self._accept([*earlier, replace(rule, lines=(*rule.lines, line))], row, "effect")

    def _accept(self, rules: list[Rule], row: SheetRow, column: str) -> bool:
        if row.problems:
            return False
        # No rule passes the check without a line, so one that has none yet borrows one that suits any trigger.
        lined = tuple(rule if rule.lines else replace(rule, lines=(Line(c.LoseEach()),)) for rule in rules)
        try:
            check_card(Card("", (), Severity.MINOR, rules=lined), self.words.abilities.labels)
        except Flaw as flaw:
            suspects = _TO_BLAME.get(flaw.code, (column,))
            if flaw.code == "number_out_of_range":
                suspects = (f"{column}_number",)
            row.refuse(next(filter(row.has, suspects), suspects[0]), word_flaw(flaw))
            return False
        self.rules = rules
        return True

    def _filled(self, row: SheetRow, part: RulePart[T], columns: Mapping[Blank, str]) -> T:
        used = {columns[blank] for blank in part.blanks}
        row.refuse_any(
            (column for column in dict.fromkeys(columns.values()) if column not in used),
            _("Empty this cell: “%(part)s” has no use for it.") % {"part": part.label},
        )
        usual = part.values(part.model)
        return part.filled({one: self._blank(row, columns[one], one, usual[one]) for one in part.blanks})

    def _blank(self, row: SheetRow, column: str, blank: Blank, usual: Any) -> object:
        match blank:
            case Blank.SCOPE:
                return self._scope(row, column)
            case Blank.ABILITY:
                return row.choice(column, self.words.abilities)
            case Blank.POOL | Blank.PRICE_POOL:
                return row.choice(column, self.words.pools)
            case Blank.NUMBER:
                return row.integer(column, default=usual)
            case Blank.PRICE:
                return row.whole(column, 1, MOST_POINTS, default=usual)
            case Blank.CARDS:
                return self._cards(row, column)
            case Blank.TEXT | Blank.KINDS:
                return row.line(column, MAX_PHRASE_LENGTH)
            case Blank.CARD:
                if not row[column]:
                    row.refuse(column, _("Write the title of a card."))
                return row.line(column, MAX_NAME_LENGTH)

    def _condition(self, row: SheetRow) -> Condition | None:
        bounds = ("at_least", "at_most")
        if not row.has("only_with"):
            row.refuse_any(bounds, _("Fill in “Only with” in this row, or empty this cell."))
        least, most = (row.whole(one, 0, MOST_POINTS) if row.has(one) else None for one in bounds)
        measure = self._measure(row, "only_with")
        return Condition.between(measure, least, most) if measure else None

    def _measure(self, row: SheetRow, column: str) -> Measure | None:
        if not row.has(column):
            return None
        if (measure := self.words.read_measure(row[column])) is None:
            fix = _("Write a card’s title in quotation marks, or one of these: %(choices)s.")
            row.refuse(column, fix % {"choices": listed(self.words.counts)})
        return measure

    def _cards(self, row: SheetRow, column: str) -> Measure:
        cards = self._measure(row, column) or ANY_CARD
        if not cards.counted.is_of_cards:
            row.refuse(column, _("Name cards here, such as “other Injuries”, or a title in quotation marks."))
        return cards

    def _scope(self, row: SheetRow, column: str) -> c.Scope:
        scope = self.words.read_scope(row[column] if row.has(column) else "")
        if scope is None:
            fix = _("Write one or more of these, with commas between them: %(choices)s.")
            row.refuse(column, fix % {"choices": listed(self.words.scopes)})
        return scope or c.EVERYTHING
