"""Cards that one character's card lends to others. Each stays while anybody else holds a card that lends it."""

from collections.abc import Iterable

from combat.card_rules.consequences import Gain
from combat.effects import Discard
from combat.sheets import Fate, Sheet


def lent(sheet: Sheet) -> set[str]:
    """The titles that this hand lends."""
    lenders = (held for held in sheet.hand if not held.is_aside and sheet.fate is Fate.IN_PLAY)
    effects = (line.consequence for held in lenders for rule in held.card.rules for line in rule.lines)
    return {one.title for one in effects if isinstance(one, Gain) and one.lent}


def borrowed(sheet: Sheet) -> set[str]:
    return {held.card.title for held in sheet.hand if held.is_lent}


def may_end_a_loan(before: Sheet, after: Sheet) -> bool:
    """Whether this change to one hand could leave a lent card, in any hand, with no lender."""
    return bool(lent(before) - lent(after) or borrowed(after) - borrowed(before))


def returns(sheet: Sheet, others: Iterable[Sheet]) -> list[Discard]:
    """The discards of the lent cards that none of the `others` lends any longer."""
    ended = borrowed(sheet).difference(*map(lent, others))
    return [Discard(held) for held in sheet.hand if held.is_lent and held.card.title in ended]
