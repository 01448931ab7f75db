"""What makes a shot easier or harder, and what a bad one does to the gun."""

from dataclasses import dataclass

from sombra.gear import STRENGTH_FOR, Carried, Cover, Feed, Firearm, Grip, Repair
from sombra.modifiers import Modifier, Rolled
from sombra.readying import fits_in
from sombra.rolls import GRADE, Outcome
from sombra.rules import Rules
from sombra.sheets import Sheet
from sombra.tables import Location
from sombra.traits import AMBIDEXTROUS, STRENGTH

BANDS = {"very_easy": -2, "easy": -1, "normal": 0, "hard": 1, "very_hard": 2}
"""The difficulty of each range band, in grades."""
LOOSE_ROUNDS = 10
"""How many loose rounds can be loaded in one whole round."""


@dataclass(frozen=True)
class ShotTarget:
    """A target as the shooter finds it. `crossing` is moving across the line of fire."""

    distance: int
    cover: Cover | None = None
    crossing: bool = False
    in_melee: bool = False


def range_band(firearm: Firearm, distance: int) -> str | None:
    """The range band of a distance, or None beyond the last, where there is no shot."""
    return next((band for band, far in zip(BANDS, firearm.ranges, strict=True) if distance <= far), None)


def shot_modifiers(
    shooter: Sheet,
    gun: Carried,
    shot_target: ShotTarget,
    rules: Rules,
    *,
    aimed: bool = False,
    called: Location | None = None,
) -> list[Modifier]:
    firearm = gun.weapon.firearm
    assert firearm is not None, "there is no shot without a gun"
    band = range_band(firearm, shot_target.distance)
    assert band is not None, "there is no shot beyond its range"
    too_weak = shooter.attribute(STRENGTH) < STRENGTH_FOR[firearm.recoil]
    return [
        Modifier("range", GRADE * BANDS[band], band),
        Modifier("crossing", GRADE * shot_target.crossing),
        *(
            [Modifier("cover", GRADE * (2 if shot_target.cover.full else 1), shot_target.cover.name)]
            if shot_target.cover
            else []
        ),
        Modifier("into_melee", GRADE * shot_target.in_melee),
        Modifier("aimed", -GRADE * aimed),
        *calling(called),
        Modifier("recoil", rules.house.recoil_penalty * too_weak),
        off_hand(shooter, gun),
    ]


def calling(location: Location | None) -> list[Modifier]:
    return [Modifier("called", 2 * GRADE, location)] if location else []


def off_hand(sheet: Sheet, carried: Carried) -> Modifier:
    return Modifier("off_hand", GRADE * (carried.grip is Grip.OFF and not sheet.has(AMBIDEXTROUS)))


def burst_modifiers(*, spread: bool, place: int, missed: bool) -> list[Modifier]:
    """A spread burst is +5 for all. A concentrated one is +5 for each target before, and +5 after a miss."""
    if spread:
        return [Modifier("spread", GRADE)]
    return [Modifier("arc", GRADE * place), Modifier("missed", GRADE * missed)]


def can_burst(firearm: Firearm) -> bool:
    return firearm.rate >= 2


def strikes_cover(shot: Rolled) -> bool:
    """A shot that would have hit but for the cover strikes it. A gun that breaks hits nothing."""
    cover = sum(modifier.value for modifier in shot.modifiers if modifier.code == "cover")
    check = shot.check
    return check.outcome in (Outcome.LOW_FAILURE, Outcome.FAILURE) and check.total - cover <= check.target


def repair_after(firearm: Firearm, outcome: Outcome) -> Repair:
    """A low failure jams any gun but a revolver, and a fumble ruins any gun."""
    if outcome is Outcome.FUMBLE:
        return Repair.RUINED
    return (
        Repair.JAMMED
        if outcome is Outcome.LOW_FAILURE and firearm.feed is not Feed.REVOLVER
        else Repair.WORKING
    )


def rounds_reloaded(gun: Carried) -> int:
    """The rounds that one reload adds. A magazine fills the gun, and loose rounds go in ten at a time."""
    room = fits_in(gun)
    return room if takes_a_magazine(gun) else min(room, LOOSE_ROUNDS)


def takes_a_magazine(gun: Carried) -> bool:
    return gun.weapon.firearm is not None and gun.weapon.firearm.feed is Feed.MAGAZINE
