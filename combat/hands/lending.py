"""Cards that one character's card lends to others. Each stays while anybody else holds a card that lends it."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from combat.card_rules.consequences import Gain
from combat.cards import HeldCard
from combat.effects import Deal, Discard, Effect, Retract
from combat.sheets import Fate, Sheet

LOAN = "loan"
"""The source of a lent card's going for want of a lender, and of its coming back. No card has this key."""

Past = Mapping[int, Effect]
"""A sheet's effects in order, by numbers that also order them among every other sheet's."""


def _lenders(sheet: Sheet) -> Iterator[tuple[HeldCard, str]]:
    """Each card that is lending, with the title that it lends."""
    for held in sheet.hand if sheet.fate is Fate.IN_PLAY else ():
        effects = (line.consequence for rule in held.card.rules for line in rule.lines if not held.is_aside)
        yield from ((held, one.title) for one in effects if isinstance(one, Gain) and one.lent)


def lent(sheet: Sheet) -> set[str]:
    """The titles that this hand lends."""
    return {title for _, title in _lenders(sheet)}


def borrowed(sheet: Sheet) -> set[str]:
    return {held.card.title for held in sheet.hand if held.is_lent}


def may_move_a_loan(before: Sheet, after: Sheet) -> bool:
    """Whether this change to one hand could leave a lent card, in any hand, with no lender, or give it one again."""
    return lent(before) != lent(after) or bool(borrowed(after) - borrowed(before))


def returns(sheet: Sheet, others: Iterable[Sheet]) -> list[Discard]:
    """The discards of the lent cards that none of the `others` lends any longer."""
    ended = borrowed(sheet).difference(*map(lent, others))
    return [Discard(held, source=LOAN) for held in sheet.hand if held.is_lent and held.card.title in ended]


def renewals(sheet: Sheet, past: Past, others: Collection[tuple[Sheet, Past]]) -> list[Deal]:
    """Brings back each card that went for want of a lender, if one that was dealt before then is lending again."""
    renewed: dict[str, Deal] = {}
    for went, held in _lapsed(past):
        if held.card.title not in borrowed(sheet) and any(
            title == held.card.title and _dealt_at(lender, their_past) < went
            for theirs, their_past in others
            for lender, title in _lenders(theirs)
        ):
            renewed[held.card.title] = Deal(held, restored=True, source=LOAN)
    return list(renewed.values())


def _lapsed(past: Past) -> Iterator[tuple[int, HeldCard]]:
    """The cards whose last move was to go for want of a lender, and when. One that was taken back is not among them."""
    last = {one.held.key: (at, one) for at, one in past.items() if isinstance(one, Deal | Discard)}
    retracted = {key: one.on for one in past.values() if isinstance(one, Retract) for key in one.cards}
    for key, (at, move) in last.items():
        if isinstance(move, Discard) and move.source == LOAN and not retracted.get(key):
            yield at, move.held


def _dealt_at(held: HeldCard, past: Past) -> int:
    deals = (
        at for at, one in past.items() if isinstance(one, Deal) and one.is_new and one.held.key == held.key
    )
    return max(deals, default=0)
