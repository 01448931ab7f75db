"""Filters for free dice in posts."""

from collections import Counter

from rolnegro.common.templating import add_filters, template_filter
from rolnegro.dice.pools import Die, Pool, RolledPool
from rolnegro.free_rolls.notices import FreeRolled
from rolnegro.free_rolls.wording import word_difficulty, word_expression

add_filters(word_difficulty, word_expression)

DICE_AT_A_GLANCE = 10
MOST_FACES_TALLIED = 20
OUTLINES = {
    4: "16,1 31.5,28 .5,28",
    8: "16,.5 31.5,16 16,31.5 .5,16",
    10: "16,.5 31,14 31,21 16,31.5 1,21 1,14",
    12: "16,1 31.5,12 26,30.5 6,30.5 .5,12",
    20: "16,.5 30,8 30,24 16,31.5 2,24 2,8",
}


@template_filter
def fits_a_glance(roll: FreeRolled) -> bool:
    return sum(len(fallen.dice) for fallen in roll.pools) <= DICE_AT_A_GLANCE


@template_filter
def tally(fallen: RolledPool) -> list[tuple[Die, int]]:
    """How many of the kept dice show each face, if the faces are few enough to take in."""
    counts = Counter(die.face for die in fallen.dice if not die.dropped)
    return [(Die(face), counts[face]) for face in sorted(counts)] if len(counts) <= MOST_FACES_TALLIED else []


@template_filter
def outline(pool: Pool) -> str:
    """The corners of the die, or none if it is drawn square."""
    return OUTLINES.get(pool.sides, "")


@template_filter
def face_of(die: Die, pool: Pool) -> str:
    return {-1: "−", 0: "0", 1: "+"}[die.face] if pool.fate else str(die.face)
