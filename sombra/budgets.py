"""What a new character costs, and whether that is within the campaign's budget. All of it is a house rule."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import cycle

from sombra.refusals import Refusal
from sombra.rules import Rules
from sombra.sheets import PRIMARY, SECONDARY, Sheet
from sombra.traits import LOWEST_ATTRIBUTE


@dataclass(frozen=True)
class Total:
    """So much `spent` of a `limit`. A limit of 0 is none."""

    code: str
    spent: int
    limit: int

    @property
    def is_over(self) -> bool:
        return 0 < self.limit < self.spent


def totals(scores: Mapping[str, int], things: int, rules: Rules) -> tuple[Total, Total, Total]:
    """The attribute points, the skill points and the number of weapons and pieces of armour.

    A skill costs its levels above an untrained one, and a quality what it costs in advancement points.
    """
    house, limits = rules.house, rules.creation
    attributes = sum(scores.get(one.key, 0) for one in rules.attributes)
    levels = sum(max(0, scores.get(one.key, 0) - house.untrained_level) for one in rules.skills)
    qualities = sum(house.quality_cost for one in rules.qualities if scores.get(one.key))
    return (
        Total("attributes", attributes, limits.attribute_points),
        Total("skills", levels + qualities, limits.skill_points),
        Total("gear", things, limits.most_gear),
    )


def check_budget(scores: Mapping[str, int], things: int, rules: Rules) -> None:
    """Where attributes cost points, initiative cannot be written in above what they give, which would be free."""
    attributes, skills, gear = totals(scores, things, rules)
    if attributes.is_over:
        raise Refusal("over_budget_in_attributes", spent=attributes.spent, limit=attributes.limit)
    if skills.is_over:
        raise Refusal("over_budget_in_skills", spent=skills.spent, limit=skills.limit)
    if gear.is_over:
        raise Refusal("over_budget_in_gear", spent=gear.spent, limit=gear.limit)
    unwritten = Sheet({key: score for key, score in scores.items() if key not in (PRIMARY, SECONDARY)})
    pairs = zip(Sheet(scores).initiative(rules), unwritten.initiative(rules), strict=True)
    if rules.creation.attribute_points and any(written > earned for written, earned in pairs):
        raise Refusal("initiative_not_bought")


def within_budget(scores: Mapping[str, int], rules: Rules) -> dict[str, int]:
    """The scores, lowered a point at a time and in turn until they fit. The lowest go first, so the best stay best."""
    fitted = dict(scores)
    attributes, skills, _gear = totals(scores, 0, rules)
    for total, traits, floor in (
        (attributes, rules.attributes, LOWEST_ATTRIBUTE),
        (skills, rules.skills, rules.house.untrained_level),
    ):
        keys = sorted((one.key for one in traits if one.key in fitted), key=fitted.__getitem__)
        spare = sum(max(0, fitted[key] - floor) for key in keys)
        excess, turns = min(spare, total.spent - total.limit) if total.is_over else 0, cycle(keys)
        while excess:
            if fitted[key := next(turns)] > floor:
                fitted[key] -= 1
                excess -= 1
    return fitted
