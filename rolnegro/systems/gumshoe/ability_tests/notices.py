"""What a post tells of d6 tests and Pushes. A hidden difficulty is only ever in a `HiddenDifficulty`."""

from dataclasses import dataclass
from typing import ClassVar

from combat.ability_tests import Attempt
from combat.cards import Card
from combat.joint_tests import Joint, Share
from combat.margins import Setback
from combat.sheets import Fate, Named


@dataclass(frozen=True)
class Asked:
    """A test is asked for. It has no `difficulty` if that is hidden, and a `joint` one `names` only the leader."""

    code: ClassVar[str] = "test_asked"
    ability: str
    difficulty: int | None
    names: tuple[str, ...]
    hazard: str = ""
    joint: Joint | None = None
    partners: tuple[str, ...] = ()


@dataclass(frozen=True)
class Offered:
    """A partner's answer. With no `points` they stay out."""

    code: ClassVar[str] = "test_offered"
    name: str
    leader: str
    joint: Joint
    ability: str
    points: int


@dataclass(frozen=True)
class AttemptedBlind:
    """What everyone learns of a test against a hidden difficulty."""

    code: ClassVar[str] = "test_attempted_blind"
    name: str
    ability: str
    die: int
    spend: int
    card_modifiers: tuple[Named, ...]
    result: int
    success: bool
    cards: tuple[Card, ...]
    fate: Fate | None
    shares: tuple[Share, ...]
    setbacks: tuple[Setback, ...] = ()


@dataclass(frozen=True)
class HiddenDifficulty:
    """The difficulty that only the GM reads. It has a `margin` once the test is rolled."""

    code: ClassVar[str] = "hidden_difficulty"
    difficulty: int
    margin: int | None = None


@dataclass(frozen=True)
class Pushed:
    code: ClassVar[str] = "pushed"
    name: str
    investigative: str = ""


@dataclass(frozen=True)
class Attempted:
    code: ClassVar[str] = "test_attempted"
    name: str
    attempt: Attempt
    shares: tuple[Share, ...] = ()
