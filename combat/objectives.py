"""What a side fights for, and how the group chooses."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum

from combat.foes import Column, Foe


class Objective(StrEnum):
    KILL = "kill"
    RENDER_HELPLESS = "render_helpless"
    GAIN_SURRENDER = "gain_surrender"
    BEAT_UP = "beat_up"
    BLOCK = "block"
    DRIVE_AWAY = "drive_away"
    ESCAPE = "escape"
    ESCAPE_WITH_CAPTIVE = "escape_with_captive"
    GAIN_ITEM = "gain_item"
    BREAK_THROUGH = "break_through"
    TOPPLE = "topple"


def front_runners(votes: Iterable[Objective]) -> tuple[Objective, ...]:
    """The most voted objectives. Any vote to kill decides it; otherwise more than one is a tie, for the GM to break."""
    tally = Counter(votes)
    if tally[Objective.KILL]:
        return (Objective.KILL,)
    most = max(tally.values(), default=0)
    return tuple(objective for objective in Objective if tally[objective] == most)


def against(foe: Foe, objective: Objective) -> Objective:
    """The objective as it stands against this foe: one that never surrenders must be left helpless instead."""
    if objective is Objective.GAIN_SURRENDER and foe.never_surrenders:
        return Objective.RENDER_HELPLESS
    return objective


def column_for(objective: Objective) -> Column:
    """Only a plain escape uses the Escape column: driving the enemy away is one of the other nine."""
    return {Objective.KILL: Column.KILL, Objective.ESCAPE: Column.ESCAPE}.get(objective, Column.OTHER)
