"""What a rule does to pools and Pushes."""

from combat.abilities import STARTING_PUSHES
from combat.card_rules import consequences as c
from combat.card_rules.marks import Shared
from combat.cards import HeldCard
from combat.effects import PoolChange, PushChange
from combat.hands import held_effects, sharing
from combat.hands.pad import Pad
from combat.hands.sparks import Spark


def move_points(pad: Pad, held: HeldCard, what: c.OnPools, faces: list[int], spark: Spark) -> None:
    match what:
        case c.Lose() | c.Regain():
            _change_points(pad, what, faces)
        case c.LoseEach(points, scope):
            _lose_from_each(pad, points, scope)
        case c.LoseTested(points):
            _lose_from_each(pad, points, c.Scope(abilities=(spark.ability,)))
        case c.LoseShared(points, scope, extent):
            _share(pad, held, c.LoseShared(pad.roll(faces) if extent is c.Extent.DIE else points, scope))
        case c.RefillOne(scope):
            _refill_one(pad, scope, spark.pool)


def _change_points(pad: Pad, change: c.Lose | c.Regain, faces: list[int]) -> None:
    pushes, losing = change.pool == c.PUSHES, isinstance(change, c.Lose)
    has = pad.sheet.pushes if pushes else pad.sheet.points(change.pool)
    if change.extent is c.Extent.ALL:
        full = STARTING_PUSHES if pushes else pad.sheet.pool(change.pool).rating
        points = has if losing else max(0, full - has)
    else:
        points = pad.roll(faces) if change.extent is c.Extent.DIE else change.points
    if not (losing or pushes):
        points = held_effects.refillable(pad.sheet, change.pool, pad.house, points)
    by = -points if losing else points
    pad.affect(PushChange(by) if pushes else PoolChange(change.pool, by))


def _lose_from_each(pad: Pad, points: int, scope: c.Scope) -> None:
    for pool in [one for one in pad.sheet.pools if scope.covers(one, pad.house.classes)]:
        pad.affect(PoolChange(pool, -points))


def _share(pad: Pad, held: HeldCard, loss: c.LoseShared) -> None:
    taken = sharing.unchosen(loss, pad.sheet, pad.house)
    if sharing.leaves_a_choice(loss, pad.sheet, pad.house):
        pad.attach(held, Shared(loss.scope, tuple((one.name, one.value) for one in taken)))
    for share in taken:
        pad.affect(PoolChange(share.name, -share.value))


def _refill_one(pad: Pad, scope: c.Scope, picked: str) -> None:
    if gains := held_effects.refills(pad.sheet, scope, pad.house):
        pool = picked if picked in gains else max(gains, key=gains.__getitem__)
        pad.affect(PoolChange(pool, gains[pool]))
