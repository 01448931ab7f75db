"""Paying the Toll, from any mix of Athletics, Fighting and Health."""

from combat.abilities import TOLL_POOLS
from combat.refusals import Refusal
from combat.sheets import Named, Sheet, check_spend, sum_of

Payment = tuple[Named, ...]
"""Points by ability code."""


def available_points(sheet: Sheet, pools: tuple[str, ...] = TOLL_POOLS) -> int:
    return sum(sheet.points(ability) for ability in pools)


def due(toll: int, sheet: Sheet, *, success: bool) -> int:
    """The points to pay. After a success the Toll is all or nothing; after a failure, as far as the pools reach."""
    return toll if success else min(toll, available_points(sheet))


def check(payment: Payment, points: int, sheet: Sheet) -> None:
    abilities = [part.name for part in payment]
    if not set(abilities) <= set(TOLL_POOLS) or len(set(abilities)) < len(abilities):
        raise Refusal("not_a_toll_pool")
    for part in payment:
        check_spend(part.name, part.value, sheet.points(part.name))
    if sum_of(payment) != points:
        raise Refusal("wrong_toll", offered=sum_of(payment), toll=points)


def from_fullest(points: int, sheet: Sheet) -> Payment:
    """The payment made for someone who does not choose: each point from whichever pool then holds most."""
    return in_order(points, sheet, ())


def in_order(
    points: int, sheet: Sheet, first: tuple[str, ...], pools: tuple[str, ...] = TOLL_POOLS
) -> Payment:
    """Empty the pools that go `first`, one after another. Whatever is still owed comes from the fullest."""
    left = {ability: sheet.points(ability) for ability in pools}
    for _ in range(min(points, available_points(sheet, pools))):
        preferred = (ability for ability in first if left.get(ability))
        left[next(preferred, max(left, key=left.__getitem__))] -= 1
    paid = (Named(ability, sheet.points(ability) - left[ability]) for ability in pools)
    return tuple(part for part in paid if part.value)


def leaves_a_choice(points: int, sheet: Sheet, pools: tuple[str, ...] = TOLL_POOLS) -> bool:
    """Whether there is more than one way to pay."""
    return (
        0 < points < available_points(sheet, pools)
        and sum(sheet.points(ability) > 0 for ability in pools) > 1
    )
