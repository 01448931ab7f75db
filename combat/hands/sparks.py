"""What a rule is told of whatever set it off."""

from dataclasses import dataclass

from combat.abilities import FIGHTING
from combat.cards import HeldCard


@dataclass(frozen=True)
class Spark:
    """What set a rule off: the `margin` of its own test, the `ability` tested, or the `other` card.

    A roll that is left owed forgets it. Only a fight leaves the answer to a test owed, hence the usual ability.
    `picked` is the key of the card that the holder would have it discard, and `pool` is the one to refill.
    """

    margin: int = 0
    ability: str = FIGHTING
    other: HeldCard | None = None
    picked: str = ""
    pool: str = ""


UNREMARKABLE = Spark()
