"""A character's numbers, gear and wounds."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from sombra import traits
from sombra.gear import Armour, Carried
from sombra.rules import Rules
from sombra.tables import Location
from sombra.wounds import HitPoints, Wound, hit_points

PRIMARY, SECONDARY = "primary_initiative", "secondary_initiative"


class Condition(StrEnum):
    UP = "up"
    UNCONSCIOUS = "unconscious"
    DYING = "dying"
    DEAD = "dead"


class Mark(StrEnum):
    """What hit points alone do not say. The GM confirms a death, and wakes whom a blow to the head knocked out."""

    KNOCKED_OUT = "knocked_out"
    DEAD = "dead"


@dataclass(frozen=True)
class Sheet:
    """A character's sheet. `wounds` is the truth, and `felt` what they believe, if the GM hides harm.

    `scores` holds attributes, skill levels, the two initiatives, and 1 for each quality.
    """

    scores: Mapping[str, int] = field(default_factory=dict)
    weapons: tuple[Carried, ...] = ()
    armour: tuple[Armour, ...] = ()
    wounds: tuple[Wound, ...] = ()
    felt: tuple[Wound, ...] = ()
    marks: tuple[Mark, ...] = ()
    examined: tuple[tuple[str, str], ...] = ()
    """Pairs of a medic's key and the key of a wound whose truth they have seen."""

    @property
    def is_blank(self) -> bool:
        return traits.RESISTANCE not in self.scores

    def attribute(self, key: str) -> int:
        return self.scores.get(key, traits.LOWEST_ATTRIBUTE)

    def has(self, quality: str) -> bool:
        return bool(self.scores.get(quality))

    def target(self, key: str, rules: Rules) -> int:
        """A skill's level plus its attribute, or an attribute times 3."""
        trait = rules.trait(key)
        if isinstance(trait, traits.Skill):
            return self.scores.get(key, rules.house.untrained_level) + self.attribute(trait.attribute)
        return traits.ATTRIBUTE_FACTOR * self.attribute(key)

    def initiative(self, rules: Rules) -> tuple[int, int]:
        """The primary and secondary initiative: as written on the sheet, or else from the attributes."""
        house = rules.house
        return (
            self.scores.get(PRIMARY, sum(map(self.attribute, house.primary_initiative))),
            self.scores.get(SECONDARY, sum(map(self.attribute, house.secondary_initiative))),
        )

    def hit_points(self, rules: Rules) -> HitPoints:
        return hit_points(self.wounds, self.attribute(traits.RESISTANCE), rules)

    def condition(self, rules: Rules) -> Condition:
        points = self.hit_points(rules)
        if Mark.DEAD in self.marks:
            return Condition.DEAD
        if points.wounds == 0:
            return Condition.DYING
        return Condition.UNCONSCIOUS if points.blows == 0 or Mark.KNOCKED_OUT in self.marks else Condition.UP

    def carried(self, key: str) -> Carried | None:
        return next((carried for carried in self.weapons if carried.key == key), None)

    def protection(self, location: Location) -> int:
        return sum(piece.protection for piece in self.armour if location.zone in piece.zones)

    def copies(self, keys: Collection[str] | None = None) -> list[tuple[bool, Wound]]:
        """These wounds, or all, as they are and then as they are felt. The flag marks the felt copies."""
        both = [(False, wound) for wound in self.wounds] + [(True, wound) for wound in self.felt]
        return [(felt, wound) for felt, wound in both if keys is None or wound.key in keys]

    def as_believed(self, *medics: str) -> "Sheet":
        """The sheet with no secret in it: apparent wounds, or true ones where these medics have examined them."""
        seen = {wound for medic, wound in self.examined if medic in medics}
        known = {wound.key: wound for wound in self.felt} | {w.key: w for w in self.wounds if w.key in seen}
        wounds = tuple(known.values())
        return Sheet(self.scores, self.weapons, self.armour, wounds, wounds, self.marks)

    def with_weapon(self, changed: Carried) -> "Sheet":
        return replace(
            self, weapons=tuple(changed if one.key == changed.key else one for one in self.weapons)
        )
