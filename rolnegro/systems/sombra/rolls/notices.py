"""What a Sistema Sombra roll adds to a post, and what it tells only some of the post's readers."""

from dataclasses import dataclass
from typing import ClassVar

from sombra.modifiers import Rolled
from sombra.rolls import Faces, Outcome
from sombra.sheets import Condition
from sombra.tables import Location
from sombra.wounds import HitPoints, Wound


@dataclass(frozen=True)
class OwnRoll:
    """A roll that answers no other roll. `opponents` has the names of those who may oppose it."""

    code: ClassVar[str] = "deed"
    reason: str = ""
    opponents: tuple[str, ...] = ()


@dataclass(frozen=True)
class OpposingRoll:
    code: ClassVar[str] = "reply"
    challenger: str
    reason: str


@dataclass(frozen=True)
class Treatment:
    """A wound was treated. `restores` is what the dice allow, since what was left to heal may be hidden.

    `improves_to` is the condition of a patient who was down, if the treatment bettered it.
    """

    code: ClassVar[str] = "treatment"
    patient: str
    location: Location
    stops_bleeding: bool
    restores: int
    improves_to: Condition | None = None


@dataclass(frozen=True)
class Examination:
    code: ClassVar[str] = "examination"
    patient: str


Purpose = OwnRoll | OpposingRoll | Treatment | Examination


@dataclass(frozen=True)
class ActionRoll:
    """A roll as a post shows it. `dice` has the shadow die, the higher damage die and the lower.

    `rolled` has the target and the modifiers. Where they are secret it is None, and an aside has them.
    """

    code: ClassVar[str] = "action_roll"
    purpose: Purpose
    dice: Faces
    outcome: Outcome
    rolled: Rolled | None


@dataclass(frozen=True)
class CheckAsked:
    code: ClassVar[str] = "check_asked"
    trait: str
    grades: int
    names: tuple[str, ...]


@dataclass(frozen=True)
class Placing:
    """One roller's place in a ranking. It has no `outcome` if the roll was hidden."""

    place: int
    name: str
    outcome: Outcome | None


@dataclass(frozen=True)
class Ranking:
    """The result of an opposed roll, best first. `absent` has the names of the opponents who did not roll."""

    code: ClassVar[str] = "ranking"
    reason: str
    placings: tuple[Placing, ...]
    absent: tuple[str, ...]

    @property
    def leaders(self) -> list[str]:
        return [placing.name for placing in self.placings if placing.place == 1]


@dataclass(frozen=True)
class RollNumbers:
    code: ClassVar[str] = "numbers"
    rolled: Rolled


@dataclass(frozen=True)
class Findings:
    """A patient's true wounds when a medic looked. Someone with no sheet has no `hit_points`."""

    code: ClassVar[str] = "findings"
    patient: str
    wounds: tuple[Wound, ...]
    hit_points: HitPoints | None
