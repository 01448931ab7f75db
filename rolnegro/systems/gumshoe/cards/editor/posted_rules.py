"""Rules as a browser sends them: `r1-trigger`, `r1-difficulty`, `r1-e1-effect` and so on.

A rule or an effect keeps its name while others come and go, so the numbers may have gaps.
"""

import re
from collections.abc import Mapping, Sequence

from django.http import QueryDict

from combat.card_rules.checks import MOST_LINES, MOST_RULES
from combat.card_rules.consequences import Shed
from combat.card_rules.rules import Line, Rule
from rolnegro.systems.gumshoe.cards.editor.blanks import as_typed
from rolnegro.systems.gumshoe.cards.editor.patterns import PATTERNS
from rolnegro.systems.gumshoe.cards.editor.rule_parts import CONSEQUENCES, TRIGGERS, RulePart, T, as_part


class PostedRows:
    """The rules of a card, or the effects of a rule. Past the limit one more is read, to be refused."""

    def __init__(self, data: QueryDict, stem: str, choice: str, limit: int) -> None:
        found = (re.fullmatch(rf"{stem}([1-9][0-9]{{0,5}})-{choice}", name) for name in data)
        numbers = sorted(int(match[1]) for match in found if match)
        self.names = [f"{stem}{number}" for number in numbers[: limit + 1]]
        self.next = f"{stem}{max(numbers, default=0) + 1}"
        self.has_room = len(numbers) < limit


def rules_in(data: QueryDict) -> PostedRows:
    return PostedRows(data, "r", "trigger", MOST_RULES)


def lines_in(data: QueryDict, rule: str) -> PostedRows:
    return PostedRows(data, f"{rule}-e", "effect", MOST_LINES)


def as_posted(rules: Sequence[Rule]) -> QueryDict:
    data = QueryDict(mutable=True)
    for rule in rules:
        _add_rule(data, rule)
    return data


def rearranged(sent: QueryDict, button: str) -> QueryDict:
    """The posted rules after a press of `add:PATTERN`, `extend:RULE`, `unfold:FIELD` or `remove:RULE_OR_EFFECT`."""
    data, (verb, _, what) = sent.copy(), button.partition(":")
    rules = rules_in(data)
    if verb == "add" and what in PATTERNS and rules.has_room:
        _add_rule(data, PATTERNS[what].rule)
    elif verb == "extend" and what in rules.names and lines_in(data, what).has_room:
        _add_line(data, what, Line(Shed()))
    elif verb == "unfold":
        data.setdefault(what, "")
    elif verb == "remove":
        for name in [name for name in data if name.startswith(f"{what}-")]:
            del data[name]
    return data


def _add_rule(data: QueryDict, rule: Rule) -> None:
    name = rules_in(data).next
    _spell(data, name, "trigger", TRIGGERS, rule.trigger)
    data[f"{name}-times"], data[f"{name}-wait"] = str(rule.times), str(rule.wait)
    if rule.plus:
        data.setlist(f"{name}-plus", as_typed(rule.plus))
    for line in rule.lines:
        _add_line(data, name, line)


def _add_line(data: QueryDict, rule: str, line: Line) -> None:
    name = lines_in(data, rule).next
    _spell(data, name, "effect", CONSEQUENCES, line.consequence)
    data[f"{name}-low"], data[f"{name}-high"] = str(line.low), str(line.high)
    data[f"{name}-outcome"] = "failure" if line.on_failure else "success"
    if line.per:
        data.setlist(f"{name}-per", as_typed(line.per))
    if line.only_if:
        for part in ("measure", "least", "most"):
            data.setlist(f"{name}-{part}", as_typed(getattr(line.only_if, part)))


def _spell(data: QueryDict, name: str, choice: str, parts: Mapping[str, RulePart[T]], filled: T) -> None:
    code, values = as_part(parts, filled)
    data[f"{name}-{choice}"] = code
    for blank, value in values.items():
        data.setlist(f"{name}-{parts[code].blanks[blank]}", as_typed(value))
