"""A loss that its holder shares out among pools. Whoever does not choose loses from the fullest, as with a Toll."""

from combat import tolls
from combat.card_rules.consequences import LoseShared
from combat.cards import HouseRules
from combat.refusals import Refusal
from combat.sheets import Sheet, check_spend, sum_of


def pools(loss: LoseShared, sheet: Sheet, house: HouseRules) -> tuple[str, ...]:
    """The pools that can bear some of it."""
    return tuple(one for one in sheet.pools if sheet.points(one) and loss.scope.covers(one, house.classes))


def unchosen(loss: LoseShared, sheet: Sheet, house: HouseRules) -> tolls.Payment:
    return tolls.in_order(loss.points, sheet, (), pools(loss, sheet, house))


def leaves_a_choice(loss: LoseShared, sheet: Sheet, house: HouseRules) -> bool:
    return tolls.leaves_a_choice(loss.points, sheet, pools(loss, sheet, house))


def check(shares: tolls.Payment, loss: LoseShared, sheet: Sheet, house: HouseRules) -> None:
    """The shares must make up the loss, as far as the pools reach."""
    left = {one: sheet.points(one) for one in pools(loss, sheet, house)}
    for share in shares:
        check_spend(share.name, share.value, left.pop(share.name, 0))
    if sum_of(shares) != (owed := sum_of(unchosen(loss, sheet, house))):
        raise Refusal("wrong_toll", offered=sum_of(shares), toll=owed)
