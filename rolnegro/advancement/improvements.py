"""What a rule system says can be bought with advancement points."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from django_stubs_ext import StrOrPromise

from rolnegro.campaigns.models import Campaign
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character, Effect
from rolnegro.common.registry import Registry


@dataclass(frozen=True)
class Offer:
    """Something that stands at `now`, and can go up to `highest` at this `cost` for each step."""

    key: str
    """It is the same in every language."""
    now: int
    highest: int
    cost: int


class ImprovementKind(ABC):
    """One kind of thing to buy, such as skills. A system adds each of its own to `IMPROVEMENT_KINDS`."""

    code: str
    system: str
    label: StrOrPromise
    has_levels = True
    """Otherwise a character has each thing or lacks it, and it goes from 0 to 1."""

    @abstractmethod
    def usual_award(self, campaign: Campaign) -> int:
        """The points that its system suggests giving."""

    @abstractmethod
    def offers(self, reader: Reader, character: Character) -> Sequence[Offer]:
        """What is on the character's sheet to improve, if they have one in this system. The reader controls them."""

    @abstractmethod
    def name(self, key: str, campaign: Campaign) -> str:
        """What an offer is called, even if it is no longer made."""

    @abstractmethod
    def buy(self, key: str, steps: int, character: Character, campaign: Campaign) -> Sequence[Effect]:
        """The effects for the ledger, inside an action. A `KeptApart` also stores the thing itself."""


class KeptApart(ImprovementKind):
    """A kind whose things are stored outside the sheet. Its `buy` gives a `Gain`, which is only their record."""

    has_levels = False

    @abstractmethod
    def has(self, key: str, character: Character) -> bool: ...

    @abstractmethod
    def take_away(self, key: str, character: Character) -> None: ...


IMPROVEMENT_KINDS = Registry[ImprovementKind]()


def kinds_in(campaign: Campaign) -> list[ImprovementKind]:
    return [kind for kind in IMPROVEMENT_KINDS.values() if kind.system in campaign.rule_systems]


def usual_award(campaign: Campaign) -> int:
    return min((kind.usual_award(campaign) for kind in kinds_in(campaign)), default=1)
