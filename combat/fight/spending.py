"""Declaring Fighting points, before anyone rolls."""

from combat.abilities import FIGHTING
from combat.card_rules.consequences import Ban
from combat.effects import PoolChange
from combat.fight import difficulty, order, presence
from combat.fight.events import SpendsLocked, Spent
from combat.fight.move import Move
from combat.fight.state import Fight, Fighter, Phase, Presence
from combat.hands import held_effects
from combat.refusals import Refusal
from combat.sheets import Named, Sheet, check_spend


def available(fight: Fight, fighter: Fighter, sheet: Sheet) -> int:
    """The most that a fighter can declare. It includes the spend that it replaces, as far as a refund would fit."""
    if held_effects.forbidding_card(sheet, Ban.SPENDS, fight.settings.house, FIGHTING):
        return 0
    return max(fighter.spend or 0, left_after(fighter, sheet, 0))


def left_after(fighter: Fighter, sheet: Sheet, points: int) -> int:
    """What the pool would hold were the spend changed to `points`."""
    return min(sheet.pool(FIGHTING).rating, sheet.points(FIGHTING) + (fighter.spend or 0) - points)


def spend(move: Move, who: str, points: int, *, ask_again: bool = False) -> None:
    """Points leave the pool when declared. Someone who had stayed out joins by declaring."""
    move.require(Phase.SPENDS)
    fighter = move.fight.fighter(who)
    if fighter.presence is Presence.EXCUSED:
        raise Refusal("not_fighting", name=fighter.name)
    presence.check_able(move, who)
    if points > 0:
        held_effects.check_allowed(move.sheets[who], Ban.SPENDS, move.house, FIGHTING)
    check_spend(FIGHTING, points, available(move.fight, fighter, move.sheets[who]))
    move.affect(who, PoolChange(FIGHTING, (fighter.spend or 0) - points))
    against = difficulty.faced_by(move.fight, who) if ask_again else None
    move.update_fighter(who, spend=points, presence=Presence.FIGHTING, spent_against=against)
    presence.recount(move)
    move.tell(Spent(fighter.name, points))


def is_in_doubt(fight: Fight, fighter: Fighter) -> bool:
    """Whether the difficulty has changed for a fighter who wanted to be asked again. The spend stands meanwhile."""
    unchanged = (None, difficulty.faced_by(fight, fighter.key))
    return fighter.spend is not None and fighter.spent_against not in unchanged


def ready_to_lock(fight: Fight) -> bool:
    """Whether everyone has declared, and no proposal leaves the difficulty in doubt."""
    settled = (fighter.spend is not None and not is_in_doubt(fight, fighter) for fighter in fight.active)
    return not fight.open_proposals and all(settled)


def lock(move: Move) -> None:
    """Locks the spends and opens the turns. A spend that was never declared is 0."""
    for fighter in move.fight.active:
        move.update_fighter(fighter.key, spend=fighter.spend or 0)
    move.update(phase=Phase.TURNS)
    spends = tuple(Named(fighter.name, fighter.spend or 0) for fighter in order.lineup(move.fight))
    move.tell(SpendsLocked(spends, move.fight.difficulty or 0))
