"""Rewards for margins above 3, win or lose. They take effect together, once all are chosen."""

from dataclasses import replace

from combat.abilities import TOLL_POOLS
from combat.card_rules.consequences import Ban
from combat.effects import Effect, PoolChange, PushChange
from combat.fight.events import Consented, RewardChosen, RewardGiven, RewardTakenBack
from combat.fight.move import Move
from combat.fight.state import Fight, Fighter, Phase, Reward, RewardKind
from combat.hands import held_effects
from combat.margins import wins
from combat.refusals import Refusal
from combat.sheets import Sheet


def options(fight: Fight, sheet: Sheet) -> tuple[Reward, ...]:
    """The rewards on offer: a refill of a pool that pays no Toll, or a Push to keep, save a life or turn a defeat."""
    dying = [fighter for fighter in fight.fighters if any(not c.cancelled for c in fighter.fatal_cards)]
    rated = [code for code, pool in sheet.pools.items() if code not in TOLL_POOLS and pool.rating]
    refillable = [
        code
        for code in rated
        if not held_effects.forbidding_card(sheet, Ban.REFILLS, fight.settings.house, code)
    ]
    return (
        *(Reward(RewardKind.RESCUE, fighter.key) for fighter in dying),
        *(() if wins(fight.total) else (Reward(RewardKind.REDIRECT),)),
        Reward(RewardKind.PUSH),
        *(Reward(RewardKind.REFILL, code) for code in refillable),
    )


def worth_taking(fight: Fight, sheet: Sheet) -> tuple[Reward, ...]:
    """The rewards on offer, but for refills of pools that are full."""
    offered = options(fight, sheet)
    return tuple(one for one in offered if one.kind is not RewardKind.REFILL or sheet.room(one.subject))


def choosers(fight: Fight) -> tuple[Fighter, ...]:
    earned = (fighter for fighter, _ in fight.turns if fighter.earned_reward)
    return tuple(fighter for fighter in earned if not (fighter.reward and fighter.reward.given))


def choose(move: Move, who: str, reward: Reward) -> None:
    move.require(Phase.REWARDS)
    fighter = move.fight.fighter(who)
    if fighter not in choosers(move.fight):
        raise Refusal("no_reward", name=fighter.name)
    if reward not in options(move.fight, move.sheets[who]):
        raise Refusal("not_a_reward")
    move.update_fighter(who, reward=reward)
    move.tell(RewardChosen(fighter.name, reward.kind, _subject(move.fight, reward)))


def consent(move: Move, who: str, *, granted: bool) -> None:
    """A rescue and a redirection need the GM's consent. Without it, the Push is kept."""
    move.require(Phase.REWARDS)
    fighter = move.fight.fighter(who)
    if fighter.reward is None or not fighter.reward.awaits_consent:
        raise Refusal("nothing_to_consent", name=fighter.name)
    move.update_fighter(who, reward=replace(fighter.reward, consent=granted))
    move.tell(Consented(fighter.name, granted))


def all_chosen(fight: Fight) -> bool:
    return all(fighter.reward and not fighter.reward.awaits_consent for fighter in choosers(fight))


def give_all(move: Move) -> None:
    """Whoever did not choose, was not allowed, or offered what another has already done, keeps a Push."""
    for fighter in choosers(move.fight):
        reward = fighter.reward
        if reward is None or not _takes_effect(move.fight, reward):
            reward = Reward(RewardKind.PUSH)
        move.tell(RewardGiven(fighter.name, reward.kind, _subject(move.fight, reward)))
        if reward.kind is RewardKind.REFILL:
            room = held_effects.refillable(move.sheets[fighter.key], reward.subject, move.house)
            move.affect(fighter.key, PoolChange(reward.subject, room))
            move.update(refilled={**move.fight.refilled, fighter.key: room})
        elif reward.kind is RewardKind.PUSH:
            move.affect(fighter.key, PushChange(1))
        elif reward.kind is RewardKind.RESCUE:
            _cancel_fatal_cards(move, reward.subject, cancelled=True)
        move.update_fighter(fighter.key, reward=replace(reward, given=True))
    move.update(phase=Phase.OVER)


def take_back(move: Move, who: str) -> None:
    fighter = move.fight.fighter(who)
    reward = fighter.reward
    if reward is None:
        return
    owed: Effect | None = None
    if reward.given and reward.kind is RewardKind.REFILL and move.fight.refilled[who]:
        owed = PoolChange(reward.subject, -move.fight.refilled[who])
    elif reward.given and reward.kind is RewardKind.PUSH:
        owed = PushChange(-1)
    elif reward.given and reward.kind is RewardKind.RESCUE:
        _cancel_fatal_cards(move, reward.subject, cancelled=False)
    move.update_fighter(who, reward=None)
    move.tell(RewardTakenBack(fighter.name, spent=owed is not None and move.affect(who, owed) != owed))


def reopen(move: Move) -> None:
    """A correction has brought a new death: whoever has not yet used their reward chooses it again."""
    for fighter in move.fight.fighters:
        if _is_unused(move.fight, fighter, move.sheets[fighter.key]):
            take_back(move, fighter.key)


def _is_unused(fight: Fight, fighter: Fighter, sheet: Sheet) -> bool:
    reward = fighter.reward
    if reward is None or reward.kind is RewardKind.RESCUE:
        return False
    if not reward.given:
        return True
    if reward.kind is RewardKind.REFILL:
        return sheet.points(reward.subject) >= fight.refilled[fighter.key]
    return reward.kind is RewardKind.PUSH and sheet.pushes > 0


def _takes_effect(fight: Fight, reward: Reward) -> bool:
    if reward.kind in (RewardKind.REFILL, RewardKind.PUSH):
        return True
    done = replace(reward, given=True)
    return bool(reward.consent) and all(fighter.reward != done for fighter in fight.fighters)


def _cancel_fatal_cards(move: Move, who: str, *, cancelled: bool) -> None:
    fighter = move.fight.fighter(who)
    fatal = [blow for blow in fighter.fatal_cards if blow.cancelled != cancelled]
    effects = [effect for blow in fatal for effect in blow.effects]
    if cancelled:
        move.take_back(who, effects)
    else:
        for effect in effects:
            move.affect(who, effect)
    if turn := fighter.turn:
        cards = (replace(one, cancelled=cancelled) if one in fatal else one for one in turn.cards)
        reactions = (replace(one, cancelled=cancelled) if one in fatal else one for one in turn.reactions)
        move.update_turn(who, cards=tuple(cards), reactions=tuple(reactions))


def _subject(fight: Fight, reward: Reward) -> str:
    return fight.fighter(reward.subject).name if reward.kind is RewardKind.RESCUE else reward.subject
