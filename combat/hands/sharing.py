"""A loss that its holder shares out. It comes from the fullest pools at once, so that none of it can be spent."""

from combat import tolls
from combat.card_rules.consequences import LoseShared, Scope
from combat.card_rules.marks import Shared
from combat.cards import HouseRules
from combat.effects import PoolChange
from combat.refusals import Refusal
from combat.sheets import Named, Sheet, check_spend, sum_of


def unchosen(loss: LoseShared, sheet: Sheet, house: HouseRules) -> tolls.Payment:
    return tolls.in_order(loss.points, sheet, (), _pools(loss.scope, sheet, house))


def leaves_a_choice(loss: LoseShared, sheet: Sheet, house: HouseRules) -> bool:
    return tolls.leaves_a_choice(loss.points, sheet, _pools(loss.scope, sheet, house))


def movable(shared: Shared, sheet: Sheet) -> tolls.Payment:
    """What was taken, as far as its pools have room to get it back. A refill since then has made good the rest."""
    return tuple(
        Named(pool, back) for pool, points in shared.taken if (back := min(points, sheet.room(pool)))
    )


def bearable(shared: Shared, sheet: Sheet, house: HouseRules) -> dict[str, int]:
    """The points that each pool would hold without the loss. One that would hold none is left out."""
    back = {one.name: one.value for one in movable(shared, sheet)}
    covered = (one for one in sheet.pools if one in back or shared.scope.covers(one, house.classes))
    return {one: points for one in covered if (points := sheet.points(one) + back.get(one, 0))}


def moving(shares: tolls.Payment, shared: Shared, sheet: Sheet, house: HouseRules) -> list[PoolChange]:
    """The changes that leave the loss in these shares, which must make it up."""
    could_bear, taken = bearable(shared, sheet, house), movable(shared, sheet)
    left = dict(could_bear)
    for share in shares:
        check_spend(share.name, share.value, left.pop(share.name, 0))
    if sum_of(shares) != sum_of(taken):
        raise Refusal("wrong_toll", offered=sum_of(shares), toll=sum_of(taken))
    lost = {one.name: one.value for one in shares}
    return [PoolChange(one, had - lost.get(one, 0) - sheet.points(one)) for one, had in could_bear.items()]


def _pools(scope: Scope, sheet: Sheet, house: HouseRules) -> tuple[str, ...]:
    return tuple(one for one in sheet.pools if sheet.points(one) and scope.covers(one, house.classes))
