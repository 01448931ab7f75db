"""What the rules add to a post outside an encounter, as data that each reader has worded in their language."""

from dataclasses import dataclass
from typing import ClassVar

from combat.ability_tests import Attempt
from combat.hands.playing import Played
from rolnegro.campaigns.stored import Format
from rolnegro.scenes.sombra_notices import ActionRoll, Findings, Numbers, Ranking


@dataclass(frozen=True)
class Asked:
    code: ClassVar[str] = "test_asked"
    ability: str
    difficulty: int
    names: tuple[str, ...]


@dataclass(frozen=True)
class Attempted:
    code: ClassVar[str] = "test_attempted"
    name: str
    attempt: Attempt


@dataclass(frozen=True)
class CardsPlayed:
    """What one character's cards did."""

    code: ClassVar[str] = "cards_played"
    name: str
    played: tuple[Played, ...]


Notice = Asked | Attempted | ActionRoll | Ranking
NOTICE = Format[Notice](Notice, version=1)

Secret = Numbers | Findings | CardsPlayed
SECRET = Format[Secret](Secret, version=1)
