"""Wounds, and the hit points that they leave."""

from bisect import bisect_left
from collections.abc import Collection
from dataclasses import dataclass, replace

from sombra.rules import Rules
from sombra.tables import Consequence, Location, Severity


@dataclass(frozen=True)
class Wound:
    """One wound. `bleeds_every` is 0 once it has stopped, and `clock` counts the rounds towards its next point."""

    key: str
    location: Location
    damage: int
    lethal: bool
    severity: Severity
    penalty: int = 0
    bleeds_every: int = 0
    clock: int = 0
    bled: int = 0
    healed: int = 0
    treated: bool = False
    """Whether anyone has tried, since only the first try restores points."""
    written_off: int = 0
    """Points that went beyond an empty track, and stopped counting when the character was treated."""

    @property
    def lost(self) -> int:
        return self.damage + self.bled - self.healed - self.written_off

    def after(self, rounds: int) -> "Wound":
        if not self.bleeds_every:
            return self
        points, clock = divmod(self.clock + rounds, self.bleeds_every)
        return replace(self, bled=self.bled + points, clock=clock)


@dataclass(frozen=True)
class HitPoints:
    """The two tracks. Every point lost to a lethal wound comes off the blows too. Neither goes below 0."""

    maximum: int
    blows: int
    wounds: int


def hit_points(wounds: tuple[Wound, ...], resistance: int, rules: Rules) -> HitPoints:
    maximum = rules.hit_point_factor * resistance
    lethal = sum(wound.lost for wound in wounds if wound.lethal)
    return HitPoints(maximum, max(0, maximum - sum(wound.lost for wound in wounds)), max(0, maximum - lethal))


def bleeding(
    wounds: tuple[Wound, ...], rounds: int, maximum: int, only: Collection[str] | None = None
) -> tuple[Wound, ...]:
    """The wounds after these, or all, have bled for so many rounds. None grows once the wound track is empty."""

    def after(elapsed: int) -> list[Wound]:
        return [one.after(elapsed) if only is None or one.key in only else one for one in wounds]

    def left(elapsed: int) -> int:
        return maximum - sum(one.lost for one in after(elapsed) if one.lethal)

    last = bisect_left(range(rounds), True, key=lambda elapsed: left(elapsed) <= 0)
    if not last:
        return wounds
    # Several may lose a point in the last round, with fewer than that left to lose.
    room, grown = left(last - 1), []
    for old, new in zip(after(last - 1), after(last), strict=True):
        points = min(new.bled - old.bled, room)
        room -= points
        grown.append(replace(new, bled=old.bled + points))
    return tuple(grown)


def assess(
    key: str, location: Location, damage: int, *, lethal: bool, resistance: int, rules: Rules
) -> tuple[Wound, Consequence]:
    """A new wound and what it does. Severity compares the damage with RES, and only lethal wounds bleed."""
    for severity, degree in ((Severity.GRAVE, rules.grave), (Severity.LIGHT, rules.light)):
        if damage >= degree.threshold * resistance:
            consequence, bleeding = degree.consequences[location.zone], degree.bleeds_every if lethal else 0
            return Wound(key, location, damage, lethal, severity, consequence.penalty, bleeding), consequence
    return Wound(key, location, damage, lethal, Severity.TRIVIAL), Consequence()
