"""Standing orders: what a character does in a group fight when their player does not say."""

from dataclasses import dataclass

from combat.objectives import Objective


@dataclass(frozen=True)
class Orders:
    """Spend up to `spend`, but keep `reserve` in the pool. The Toll comes first from the pools in `toll_from`.

    With no `vote` the character abstains. `test_spend` is for a test outside a fight, and keeps the reserve too.
    """

    vote: Objective | None = None
    spend: int = 0
    reserve: int = 0
    toll_from: tuple[str, ...] = ()
    test_spend: int = 0


def affordable(wanted: int, reserve: int, available: int) -> int:
    return max(0, min(wanted, available - reserve))
