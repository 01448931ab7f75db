"""How a character improves. The costs are house values, as no published source was found for them."""

from dataclasses import dataclass

from sombra.effects import ScoreChange
from sombra.rules import Rules
from sombra.sheets import Sheet
from sombra.traits import HIGHEST_ATTRIBUTE, Attribute, Quality, Skill

Trait = Attribute | Skill | Quality


@dataclass(frozen=True)
class Improvement:
    """A trait's score `now`, the `cost` of each point more, and the `highest` that it can be, if there is a limit."""

    now: int
    cost: int
    highest: int | None


def improvement(trait: Trait, sheet: Sheet, rules: Rules) -> Improvement:
    """An untrained skill is raised from the level at which it is rolled."""
    house = rules.house
    if isinstance(trait, Attribute):
        return Improvement(sheet.attribute(trait.key), house.attribute_cost, HIGHEST_ATTRIBUTE)
    if isinstance(trait, Skill):
        return Improvement(sheet.scores.get(trait.key, house.untrained_level), house.skill_cost, None)
    return Improvement(int(sheet.has(trait.key)), house.quality_cost, 1)


def raising(trait: Trait, by: int, sheet: Sheet, rules: Rules) -> ScoreChange:
    return ScoreChange(trait.key, sheet.scores.get(trait.key), improvement(trait, sheet, rules).now + by)
