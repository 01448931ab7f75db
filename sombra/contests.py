"""Any number of opposed rolls."""

from collections.abc import Sequence

from sombra.rolls import Check, standing


def places(rolls: Sequence[Check], *, modified_sums: bool = False) -> list[int]:
    """Each roll's place: 1, plus one for every roll that beats it. Rolls that draw share a place."""
    standings = [standing(roll, modified_sums=modified_sums) for roll in rolls]
    return [1 + sum(other > own for other in standings) for own in standings]
