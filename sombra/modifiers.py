"""A roll before its dice: the target, and every modifier by name."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction

from sombra import rolls
from sombra.rolls import SIDES, Check, Outcome
from sombra.rules import Rules
from sombra.sheets import Sheet
from sombra.tables import Location, Zone

Dice = Callable[[int], int]


@dataclass(frozen=True)
class Modifier:
    """Points added to the dice. `detail` completes the code: a range band, a location, a cover, the GM's label."""

    code: str
    value: int
    detail: str = ""


@dataclass(frozen=True)
class Attempt:
    """A roll that is yet to be made. `trait` is the key of a skill or an attribute."""

    trait: str
    target: int
    modifiers: tuple[Modifier, ...] = ()
    sure_extremes: bool = False

    @property
    def modifier(self) -> int:
        return sum(modifier.value for modifier in self.modifiers)

    @property
    def most_on_the_dice(self) -> int:
        return self.target - self.modifier

    @property
    def odds(self) -> dict[Outcome, Fraction]:
        return rolls.odds(target=self.target, modifier=self.modifier, sure_extremes=self.sure_extremes)

    @property
    def chance(self) -> Fraction:
        return rolls.chance(target=self.target, modifier=self.modifier, sure_extremes=self.sure_extremes)

    def roll(self, dice: Dice) -> "Rolled":
        faces = [dice(SIDES) for _ in range(3)]
        check = rolls.check(
            target=self.target, dice=faces, modifier=self.modifier, sure_extremes=self.sure_extremes
        )
        return Rolled(self.trait, self.modifiers, check)


@dataclass(frozen=True)
class Rolled:
    trait: str
    modifiers: tuple[Modifier, ...]
    check: Check


def attempt(
    sheet: Sheet,
    trait: str,
    rules: Rules,
    modifiers: Iterable[Modifier] = (),
    *,
    arms: tuple[Location, ...] = (),
    moving: bool = False,
) -> Attempt:
    """A roll from a sheet, with its wounds' penalties. `arms` are those that the action uses."""
    hindering = wound_penalties(sheet, physical=rules.is_physical(trait), arms=arms, moving=moving)
    named = tuple(modifier for modifier in (*modifiers, *hindering) if modifier.value)
    return Attempt(trait, sheet.target(trait, rules), named, rules.sure_extremes)


def wound_penalties(
    sheet: Sheet, *, physical: bool, arms: tuple[Location, ...], moving: bool
) -> list[Modifier]:
    """The penalty of each wound that hinders an action. They add up, and only what is felt brings one."""

    def hinders(location: Location) -> bool:
        return {Zone.ARM: location in arms, Zone.LEG: moving}.get(location.zone, physical)

    return [
        Modifier("wound", wound.penalty, wound.location) for wound in sheet.felt if hinders(wound.location)
    ]


def grades(number: int) -> Modifier:
    return Modifier("grades", rolls.GRADE * number)
