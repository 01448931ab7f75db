"""What a combatant means to do in a round. Weapons and people are named by their keys."""

from dataclasses import dataclass
from enum import StrEnum

from sombra.floor.shapes import Point
from sombra.tables import Location

MAX_ACTIONS = 10
ANYONE = ""
"""As a target in a gang's declaration: the enemies are shared out among its members."""


class Verb(StrEnum):
    SHOOT = "shoot"
    SPREAD = "spread"
    SWEEP = "sweep"
    """A concentrated burst."""
    AIM = "aim"
    STRIKE = "strike"
    PARRY = "parry"
    DODGE = "dodge"
    TAKE_COVER = "take_cover"
    RELOAD = "reload"
    CLEAR = "clear"
    DRAW = "draw"
    DRAW_OFF = "draw_off"
    AID = "aid"
    FREE = "free"


BURSTS = (Verb.SPREAD, Verb.SWEEP)
SHOTS = (Verb.SHOOT, *BURSTS)
ATTACKS = (*SHOTS, Verb.STRIKE)
TARGETED = (*ATTACKS, Verb.AIM, Verb.AID)
DEFENCES = (Verb.PARRY, Verb.DODGE)
CALLABLE = (Verb.SHOOT, Verb.STRIKE)


@dataclass(frozen=True)
class Action:
    """One action. With no `weapon`, a blow or a parry is bare-handed. Only a burst has several targets.

    On a floor plan a burst also takes whoever is round its first target, or between its first and its last.
    A concentrated burst tries to stop after `stop_after` targets. A free action has a `text`, and perhaps a
    `trait` to roll. An action comes after the one before it, unless it is `together` with it.
    """

    verb: Verb
    weapon: str = ""
    targets: tuple[str, ...] = ()
    called: Location | None = None
    stop_after: int | None = None
    text: str = ""
    trait: str = ""
    together: bool = False


class Pace(StrEnum):
    HALF_WALK = "half_walk"
    RUN = "run"


class Heading(StrEnum):
    """Which way someone moves, in relation to their first target, or else to the nearest enemy."""

    CLOSER = "closer"
    AWAY = "away"
    ACROSS = "across"


@dataclass(frozen=True)
class Movement:
    """On a floor plan it may go `to` a point, in place of a heading: by the shortest way, as far as the pace allows."""

    pace: Pace
    heading: Heading = Heading.CLOSER
    to: Point | None = None


class Fallback(StrEnum):
    """What to do instead of attacking someone who is already down, gone or out of reach."""

    NEXT_TARGET = "next_target"
    HOLD = "hold"
    TAKE_COVER = "take_cover"


@dataclass(frozen=True)
class Declaration:
    """A round's actions. If it `stands`, it repeats until its character is hit, runs dry or loses the target."""

    actions: tuple[Action, ...] = ()
    movement: Movement | None = None
    fallback: Fallback = Fallback.NEXT_TARGET
    stands: bool = False

    @property
    def free_actions(self) -> list[tuple[str, str]]:
        """The text and the trait of each free action, which is all that the GM rules on."""
        return [(action.text, action.trait) for action in self.actions if action.verb is Verb.FREE]

    @property
    def has_free_action(self) -> bool:
        return bool(self.free_actions)
