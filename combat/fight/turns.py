"""A fighter's turn: one d6, its margin, its card and its Toll."""

from collections.abc import Callable
from dataclasses import replace

from combat import tolls
from combat.cards import HeldCard, Severity, final_harms, severity_of
from combat.effects import Deal, PoolChange
from combat.fight import order, presence
from combat.fight.events import CardDealt, Rolled, TollPaid, TollRefused
from combat.fight.move import Move
from combat.fight.state import Dealt, Fight, Fighter, Phase, Score, Turn
from combat.margins import SIDES, capped, earns_reward, lead
from combat.refusals import Refusal
from combat.sheets import Fate, Named, sum_of


def roll(move: Move, who: str, dice: Callable[[int], int]) -> None:
    move.require(Phase.TURNS)
    fighter = move.fighting(who)
    if fighter.turn is not None:
        raise Refusal("already_rolled", name=fighter.name)
    if move.sheets[who].fate is not Fate.IN_PLAY:
        raise Refusal("out_of_play")
    presence.excuse_the_fallen(move)
    if fighter not in order.may_roll(move.fight):
        raise Refusal("out_of_order", name=order.queue(move.fight)[0].name)
    if not move.fight.turns:
        presence.charge_absences(move)
    cards = move.sheets[who].card_modifiers
    score = score_of(move.fight, move.fight.fighter(who), dice(SIDES), cards, move.fight.total)
    move.update_fighter(who, turn=Turn(len(move.fight.turns) + 1, score))
    move.tell(Rolled(fighter.name, score))
    deal(move, who, severity_of(score.margin))
    open_toll(move, who, success=score.success)


def score_of(fight: Fight, fighter: Fighter, die: int, cards: tuple[Named, ...], total_before: int) -> Score:
    """The margin is the d6, plus the spend as the absences leave it, plus cards, less the difficulty."""
    spend, base, modifiers = fighter.spend or 0, fight.base or 0, fight.modifiers_for(fighter.key)
    result = die + spend + fighter.extra - fight.absent + sum_of(cards)
    difficulty = base + sum_of(modifiers)
    raw = result - difficulty
    total = total_before + capped(raw)
    return Score(
        die=die,
        spend=spend,
        extra=fighter.extra,
        absent=fight.absent,
        card_modifiers=cards,
        result=result,
        base=base,
        modifiers=modifiers,
        difficulty=difficulty,
        raw_margin=raw,
        margin=capped(raw),
        success=raw >= 0,
        earns_reward=earns_reward(raw),
        total=total,
        lead=lead(total),
    )


def deal(move: Move, who: str, severity: Severity | None) -> None:
    dealt = []
    for card in move.fight.foe.stakes.of(severity):
        held = HeldCard(f"{move.fight.key}-{move.fight.cards_dealt}", card)
        final = final_harms(card, move.sheets[who].hand, move.fight.settings.limits)
        move.affect(who, Deal(held))
        move.update(cards_dealt=move.fight.cards_dealt + 1)
        move.tell(CardDealt(move.fight.fighter(who).name, card, final))
        dealt.append(Dealt(held, final))
    move.update_turn(who, cards=tuple(dealt))


def toll_for(fight: Fight, *, success: bool) -> int:
    return fight.toll if success or fight.settings.toll_after_failure else 0


def open_toll(move: Move, who: str, *, success: bool) -> None:
    """Nobody is asked about a Toll that leaves them nothing to choose."""
    sheet, toll = move.sheets[who], toll_for(move.fight, success=success)
    if toll == 0:
        move.update_turn(who, paid=())
    elif success and tolls.means(sheet) < toll:
        settle_toll(move, who, None)
    elif not success and not tolls.leaves_a_choice(toll, sheet):
        settle_toll(move, who, tolls.from_fullest(toll, sheet))


def settle_toll(move: Move, who: str, payment: tolls.Payment | None) -> None:
    """After a success, pay it all or take the Minor card. After a failure there is never a second card."""
    fighter, sheet = move.fight.fighter(who), move.sheets[who]
    if fighter.turn is None or not fighter.owes_toll or move.fight.phase is not Phase.TURNS:
        raise Refusal("no_toll_owed", name=fighter.name)
    success, toll = fighter.turn.score.success, move.fight.toll
    if payment is None:
        if not success:
            raise Refusal("toll_not_refusable")
        move.update_fighter(who, turn=replace(fighter.turn, paid=(), refused=True))
        move.tell(TollRefused(fighter.name, unable=tolls.means(sheet) < toll))
        deal(move, who, Severity.MINOR)
        return
    tolls.check(payment, tolls.due(toll, sheet, success=success), sheet)
    paid = tuple(part for part in payment if part.value)
    for part in paid:
        move.affect(who, PoolChange(part.name, -part.value))
    move.update_turn(who, paid=paid)
    move.tell(TollPaid(fighter.name, paid, unpaid=toll - sum_of(paid)))
