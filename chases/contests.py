"""The arithmetic of a driving contest."""

from sombra.rolls import Check, Outcome

METRES_A_RANGE = 100
MOST_STUNT_GRADES = 5
WIDEST_SHIFT = 2
"""The most that one contest moves a gap: a critical against a failure."""


def level(roll: Check) -> int:
    """A driving roll's level: fumble 0, any failure 1, any success 2, critical 3. Low results do not count apart."""
    return {Outcome.FUMBLE: 0, Outcome.CRITICAL: 3}.get(roll.outcome, 2 if roll.succeeded else 1)


def gap_shift(*, quarry: Check, pursuer: Check) -> int:
    """The ranges by which a contest moves the gap. Positive widens it. There is no tie-break."""
    return level(quarry) - level(pursuer)


def new_gap(gap: int, shift: int, keep: int = 0) -> int:
    """The gap after a shift, never below 0. A pursuer closes in no further than `keep`."""
    return max(gap + shift, min(gap, keep) if shift < 0 else 0)


def grades_to_follow(stunt: int, quarry: Outcome) -> int:
    """What a stunt of so many grades leaves for the pursuers, by how it went."""
    if quarry in (Outcome.CRITICAL, Outcome.SUCCESS):
        return stunt
    return max(0, stunt - 1) if quarry in (Outcome.LOW_SUCCESS, Outcome.LOW_FAILURE) else 0


def is_blocked(stunt: int, quarry: Outcome, pursuer: Outcome) -> bool:
    """A critical stunt blocks the way, for all but another critical."""
    return stunt > 0 and quarry is Outcome.CRITICAL and pursuer is not Outcome.CRITICAL
