"""When each action happens."""

from sombra.gunfight.declarations import DEFENCES, SHOTS, Action, Declaration
from sombra.gunfight.state import Combatant, Gunfight
from sombra.rules import Rules
from sombra.sheets import Sheet

DELAY = 5
"""What being stunned or surprised, and each consecutive action, takes off the primary initiative."""

Count = tuple[int, int]
"""Primary and secondary initiative. The highest goes first, and equal counts are simultaneous."""


def opening(fight: Gunfight, who: Combatant, sheet: Sheet, rules: Rules) -> Count:
    """The count on which someone first acts. Being both stunned and surprised is no worse than either."""
    primary, secondary = sheet.initiative(rules)
    slowed = max(who.stunned_until, who.surprised_until) >= fight.round
    return primary - DELAY * slowed, secondary


def beats(declaration: Declaration) -> list[int | None]:
    """For each action, how many come before it in a row. A defence waits for its attack, and has None."""
    found: list[int | None] = []
    beat, at_once = -1, list[Action]()
    for action in declaration.actions:
        if action.verb in DEFENCES:
            found.append(None)
            continue
        if not at_once or not (action.together or _second_gun(action, at_once)):
            beat, at_once = beat + 1, []
        at_once.append(action)
        found.append(beat)
    return found


def _second_gun(action: Action, at_once: list[Action]) -> bool:
    """Whether this is a shot with the other hand's gun, since the two fire at once."""
    first = at_once[0]
    return (
        len(at_once) == 1 and action.verb in SHOTS and first.verb in SHOTS and first.weapon != action.weapon
    )
