"""Nobody pays or rolls for a rule that would do nothing for them."""

from combat.abilities import STARTING_PUSHES
from combat.card_rules import consequences as c
from combat.card_rules.measures import MARGIN
from combat.card_rules.rules import Line, Rule
from combat.cards import HeldCard, HouseRules
from combat.hands import held_effects
from combat.hands.measuring import settled
from combat.refusals import Refusal
from combat.sheets import Sheet


def check_useful(rule: Rule, held: HeldCard, sheet: Sheet, house: HouseRules) -> None:
    """Refuses a rule if no condition holds, or if all that it would do is in vain."""
    hoped_for = [line for line in rule.lines if not line.on_failure] or rule.lines
    live = [line for line in hoped_for if MARGIN in line.measures or settled(line, held, sheet)]
    if not live:
        raise Refusal("card_is_idle")
    if not all(_is_in_vain(line, held, sheet, house) for line in live):
        return
    if any(isinstance(line.consequence, c.ShedOther) for line in live):
        raise Refusal("nothing_to_discard")
    if any(isinstance(line.consequence, c.Regain | c.RefillOne) for line in live):
        raise Refusal("nothing_to_refill")
    raise Refusal("card_forbids_discards")


def _is_in_vain(line: Line, held: HeldCard, sheet: Sheet, house: HouseRules) -> bool:
    """Whether it would move a card and none can be moved, or give points and none can be gained."""
    match line.consequence:
        case c.Shed() | c.SetAside(on=True):
            return held_effects.is_kept(sheet, held)
        case c.ShedOther(cards):
            return not held_effects.discardable(cards, held, sheet)
        case c.RefillOne(scope):
            return not held_effects.refills(sheet, scope, house)
        case c.Regain(c.PUSHES, _, extent):
            return extent is c.Extent.ALL and sheet.pushes >= STARTING_PUSHES
        case c.Regain(pool, points, extent):
            most = points if extent is c.Extent.FIXED and not line.per else None
            return not held_effects.refillable(sheet, pool, house, most)
    return False
