"""A card as plain data, in codes that are the same in every language."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from combat.card_rules.consequences import Scope
from combat.card_rules.measures import Condition, Measure
from combat.card_rules.rules import Rule
from rolnegro.systems.gumshoe.cards.editor.actions import CardDraft
from rolnegro.systems.gumshoe.cards.editor.rule_parts import CONSEQUENCES, TRIGGERS, RulePart, T, as_part
from rolnegro.systems.gumshoe.spreadsheets.rule_rows import simple_modifier


def as_data(card: CardDraft) -> dict[str, Any]:
    """A card as `read-cards` prints it. `modifier` and `affects` repeat its first plain while-held modifier."""
    simple = next(filter(None, map(simple_modifier, card.rules)), None)
    return {
        "title": card.title,
        "kind": card.kind.value,
        "severity": card.severity.value,
        "text": card.text,
        "modifier": simple.value if simple else 0,
        "affects": _codes(simple.scope) if simple else [],
        "continuity": card.continuity,
        "nonlethal": card.nonlethal,
        "counts_as": card.counts_as,
        "rules": [_rule(rule) for rule in card.rules],
    }


def _rule(rule: Rule) -> dict[str, Any]:
    effects = [
        _part("effect", CONSEQUENCES, line.consequence)
        | {"d6": [line.low, line.high], "on_failure": line.on_failure}
        | _given(only_with=line.only_if, multiply_by=line.per)
        for line in rule.lines
    ]
    return (
        _part("when", TRIGGERS, rule.trigger)
        | _given(plus=rule.plus)
        | {
            "times": rule.times,
            "wait": rule.wait,
            "effects": effects,
        }
    )


def _part(name: str, parts: Mapping[str, RulePart[T]], filled: T) -> dict[str, Any]:
    code, values = as_part(parts, filled)
    return {name: code, **{blank.value: _plain(one) for blank, one in values.items()}}


def _given(**parts: Measure | Condition | None) -> dict[str, Any]:
    return {name: asdict(part) for name, part in parts.items() if part}


def _plain(value: Any) -> Any:
    if isinstance(value, Scope):
        return _codes(value)
    return asdict(value) if isinstance(value, Measure) else value


def _codes(scope: Scope) -> list[str]:
    return [*scope.classes, *scope.abilities] or ["all"]
