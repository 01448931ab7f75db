"""All that a campaign can change: its lists, its tables, the house values and its settings."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from sombra import tables, traits
from sombra.refusals import Refusal
from sombra.tables import DamageType, Degree, Formula, Location
from sombra.traits import Attribute, Quality, Skill


@dataclass(frozen=True)
class House:
    """Numbers of our own, for which no published source was found. Distances are in metres."""

    untrained_level: int = 0
    primary_initiative: tuple[str, ...] = (traits.SPEED, traits.PERCEPTION)
    secondary_initiative: tuple[str, ...] = (traits.AGILITY,)
    recoil_penalty: int = 5
    rounds_to_clear_a_jam: int = 1
    undeclared_defence_penalty: int = 5
    treatment_factor: int = 1
    """A first treatment restores the lower damage die this many times."""
    critical_treatment_factor: int = 2
    walk: int = 6
    run: int = 18
    reach: int = 2
    burst_zone: int = 3
    """On a floor plan, the radius of a spread burst's zone."""
    advancement_award: int = 2
    """The advancement points that the GM is offered to give. The costs below are in those points."""
    skill_cost: int = 1
    attribute_cost: int = 3
    quality_cost: int = 3


@dataclass(frozen=True)
class Creation:
    """House rules for a new character. The first three limit a player's draft, and 0 is no limit."""

    attribute_points: int = 0
    skill_points: int = 0
    most_gear: int = 0
    spare_loads: int = 2
    """A new gun comes with the spare rounds to fill it this many times."""


@dataclass(frozen=True)
class Rules:
    attributes: tuple[Attribute, ...] = traits.ATTRIBUTES
    skills: tuple[Skill, ...] = traits.SKILLS
    qualities: tuple[Quality, ...] = traits.QUALITIES
    locations: tuple[Location, ...] = tables.LOCATIONS
    damage: Mapping[DamageType, Formula] = field(default_factory=lambda: tables.DAMAGE)
    light: Degree = field(default_factory=lambda: tables.LIGHT)
    grave: Degree = field(default_factory=lambda: tables.GRAVE)
    house: House = field(default_factory=House)
    creation: Creation = field(default_factory=Creation)
    hit_point_factor: int = 3
    sure_extremes: bool = False
    modified_sums: bool = False
    """Whether opposed rolls of one kind compare modified sums, as the publisher does, and not natural ones."""
    hidden_share: int = 0
    """The percentage of each wound that is hidden from its player, unless the GM says otherwise."""

    def trait(self, key: str) -> Attribute | Skill:
        listed: tuple[Attribute | Skill, ...] = (*self.attributes, *self.skills)
        for trait in listed:
            if trait.key == key:
                return trait
        raise Refusal("unknown_trait")

    def is_physical(self, key: str) -> bool:
        trait = self.trait(key)
        return (
            self.is_physical(trait.attribute) if isinstance(trait, Skill) else trait.group in traits.PHYSICAL
        )
