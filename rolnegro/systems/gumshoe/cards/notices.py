"""What a post tells of cards in hand."""

from dataclasses import dataclass
from typing import ClassVar

from combat.cards import Card
from combat.hands.playing import Played
from combat.sheets import Named


@dataclass(frozen=True)
class CardsPlayedAside:
    """What one character's cards did."""

    code: ClassVar[str] = "cards_played"
    name: str
    played: tuple[Played, ...]


@dataclass(frozen=True)
class AidAsked:
    code: ClassVar[str] = "aid_asked"
    name: str
    ally: str
    card: Card


@dataclass(frozen=True)
class CardUsed:
    """Somebody `paid` points or Pushes for a card, or else rolled its d6, or only `chose` something."""

    code: ClassVar[str] = "card_used"
    name: str
    title: str
    paid: Named | None
    chose: bool = False
