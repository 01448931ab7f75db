"""A fighter's turn: one d6, its margin, its card and its Toll."""

from dataclasses import replace

from combat import tolls
from combat.cards import Severity, severity_of
from combat.effects import PoolChange
from combat.fight import hands, order, presence
from combat.fight.events import Rolled, TollPaid, TollRaised, TollRefused
from combat.fight.move import Move
from combat.fight.state import Fight, Fighter, Phase, Score, Turn
from combat.hands import held_effects
from combat.margins import SIDES, Setback, capped, earns_reward, lead, set_back
from combat.refusals import Refusal
from combat.sheets import Named, sum_of


def roll(move: Move, who: str) -> None:
    move.require(Phase.TURNS)
    fighter = move.fighting(who)
    if fighter.turn is not None:
        raise Refusal("already_rolled", name=fighter.name)
    presence.check_able(move, who)
    presence.excuse_the_unable(move)
    if fighter not in order.may_roll(move.fight):
        raise Refusal("out_of_order", name=order.queue(move.fight)[0].name)
    if not move.fight.turns:
        presence.charge_absences(move)
    assert move.dice is not None
    fighter, die, total = move.fight.fighter(who), move.dice(SIDES), move.fight.total
    # The turn is opened with the bare roll, so that it can record what cards do before they are counted.
    move.update_fighter(who, turn=Turn(len(move.fight.turns) + 1, score_of(move.fight, fighter, die, total)))
    hands.brace(move, who)
    sheet = move.sheets[who]
    cards, setbacks = hands.modifiers(move.fight, sheet, die), hands.setbacks(move.fight, sheet, die)
    score = score_of(move.fight, fighter, die, total, cards, setbacks)
    move.update_turn(who, score=score, toll_raises=held_effects.toll_raises(sheet, move.fight.situations))
    move.tell(Rolled(fighter.name, score))
    hands.answer_roll(move, who, score.raw_margin)
    hands.show_roll(move, who, score.raw_margin)
    hands.deal(move, who, severity_of(score.margin))
    open_toll(move, who)


def score_of(
    fight: Fight,
    fighter: Fighter,
    die: int,
    total_before: int,
    cards: tuple[Named, ...] = (),
    setbacks: tuple[Setback, ...] = (),
) -> Score:
    """The margin is the d6, plus the spend as the absences leave it, plus cards, less the difficulty."""
    spend, base, modifiers = fighter.spend or 0, fight.base or 0, fight.modifiers_for(fighter.key)
    result = die + spend + fighter.extra - fight.absent + sum_of(cards)
    difficulty = base + sum_of(modifiers)
    raw = set_back(result - difficulty, setbacks)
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
        setbacks=setbacks,
    )


def toll_for(fight: Fight, turn: Turn) -> int:
    """The foe's Toll as absences and the fighter's own cards leave it. A card raises it even from 0."""
    is_charged = turn.score.success or fight.settings.toll_after_failure
    return fight.toll + sum_of(turn.toll_raises) if is_charged else 0


def open_toll(move: Move, who: str) -> None:
    """Leaves the Toll owed, or settles it at once if there is nothing to choose."""
    fighter, sheet = move.fight.fighter(who), move.sheets[who]
    assert fighter.turn is not None
    success, toll = fighter.turn.score.success, toll_for(move.fight, fighter.turn)
    if toll and fighter.turn.toll_raises:
        move.tell(TollRaised(fighter.name, fighter.turn.toll_raises, toll))
    if toll == 0:
        move.update_turn(who, paid=())
    elif success and tolls.available_points(sheet) < toll:
        settle_toll(move, who, None)
    elif not success and not tolls.leaves_a_choice(toll, sheet):
        settle_toll(move, who, tolls.from_fullest(toll, sheet))


def settle_toll(move: Move, who: str, payment: tolls.Payment | None) -> None:
    """After a success, pay it all or take the Minor card. After a failure there is never a second card."""
    fighter, sheet = move.fight.fighter(who), move.sheets[who]
    if fighter.turn is None or not fighter.owes_toll or move.fight.phase is not Phase.TURNS:
        raise Refusal("no_toll_owed", name=fighter.name)
    success, toll = fighter.turn.score.success, toll_for(move.fight, fighter.turn)
    if payment is None:
        if not success:
            raise Refusal("toll_not_refusable")
        move.update_fighter(who, turn=replace(fighter.turn, paid=(), refused=True))
        move.tell(TollRefused(fighter.name, unable=tolls.available_points(sheet) < toll))
        hands.deal(move, who, Severity.MINOR)
        return
    tolls.check(payment, tolls.due(toll, sheet, success=success), sheet)
    paid = tuple(part for part in payment if part.value)
    for part in paid:
        move.affect(who, PoolChange(part.name, -part.value))
    move.update_turn(who, paid=paid)
    move.tell(TollPaid(fighter.name, paid, unpaid=toll - sum_of(paid)))
