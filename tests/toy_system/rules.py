"""The rules of Grit. They know nothing of the site, are handed their dice, and return what happens as data."""

from dataclasses import dataclass, replace
from typing import ClassVar

SIDES = 6
SPRINT = 2
FINISH = 12


class TooTired(Exception):
    """Nobody can spend their last point of Grit."""


@dataclass(frozen=True)
class Sheet:
    grit: int = 0


@dataclass(frozen=True)
class GritChange:
    code: ClassVar[str] = "grit_change"
    by: int


def passes(face, sheet):
    return face <= sheet.grit


@dataclass(frozen=True)
class Runner:
    key: str
    name: str
    distance: int = 0
    legs: int = 0


@dataclass(frozen=True)
class Race:
    """Everyone runs one leg a round, in any order. The first to reach the finish wins."""

    runners: tuple[Runner, ...]
    is_over: bool = False

    @property
    def round(self):
        return min(one.legs for one in self.runners) + 1


@dataclass(frozen=True)
class Leg:
    """A command: run one die's distance. A sprint adds to it, and costs a point of Grit."""

    code: ClassVar[str] = "leg"
    who: str
    sprints: bool = False


@dataclass(frozen=True)
class Stop:
    code: ClassVar[str] = "stop"


@dataclass(frozen=True)
class Ran:
    code: ClassVar[str] = "ran"
    name: str
    face: int
    distance: int


@dataclass(frozen=True)
class Called:
    """The start or the end of the race."""

    code: ClassVar[str] = "called"
    is_over: bool = False
    winner: str = ""


@dataclass(frozen=True)
class Step:
    state: Race
    events: tuple[Ran | Called, ...]
    effects: tuple[tuple[str, GritChange], ...] = ()


@dataclass(frozen=True)
class OwedLeg:
    """It is `about` one round, so that each round has a prompt and a deadline of its own."""

    who: str
    about: str
    kind = Leg.code
    answered = optional = secret = False


def start(runners):
    return Step(Race(tuple(runners)), (Called(),))


def owed_legs(race):
    behind = [] if race.is_over else [one for one in race.runners if one.legs < race.round]
    return [OwedLeg(one.key, str(race.round)) for one in behind]


def step(race, command, sheets, throws):
    if isinstance(command, Stop):
        return Step(replace(race, is_over=True), (Called(is_over=True),))
    if command.sprints and sheets[command.who].grit <= 1:
        raise TooTired
    runner = next(one for one in race.runners if one.key == command.who)
    face = throws(f"round {race.round}, {runner.key}")(SIDES)
    distance = runner.distance + face + (SPRINT if command.sprints else 0)
    moved = replace(runner, distance=distance, legs=runner.legs + 1)
    after = Race(tuple(moved if one is runner else one for one in race.runners), distance >= FINISH)
    ending = [Called(is_over=True, winner=runner.name)] if after.is_over else []
    cost = ((runner.key, GritChange(-1)),) if command.sprints else ()
    return Step(after, (Ran(runner.name, face, distance), *ending), cost)
