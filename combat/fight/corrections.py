"""A change of difficulty after the rolls: the dice stay, and whatever followed from them is put right."""

from combat.cards import Severity, severity_of
from combat.effects import PoolChange
from combat.fight import hands, rewards, turns
from combat.fight.events import CardTakenBack, MarginCorrected, TollRefunded
from combat.fight.move import Move
from combat.fight.state import Phase, RewardKind, Turn
from combat.margins import wins
from combat.sheets import sum_of


def rescore(move: Move) -> None:
    taken, total, changed = move.fight.turns, 0, False
    for fighter, turn in taken:
        before = turn.score
        score = turns.score_of(move.fight, fighter, before.die, before.card_modifiers, total)
        total = score.total
        move.update_turn(fighter.key, score=score)
        if score.raw_margin != before.raw_margin:
            changed = True
            move.tell(MarginCorrected(fighter.name, before, score))
    if not changed:
        return
    # The engine walks forward again from here, and stops wherever somebody has a new choice to make.
    move.update(phase=Phase.TURNS)
    for fighter, _ in move.fight.turns:
        redirects = fighter.reward is not None and fighter.reward.kind is RewardKind.REDIRECT
        if not fighter.earned_reward or (redirects and wins(total)):
            rewards.take_back(move, fighter.key)
    for fighter, old in taken:
        _put_right(move, fighter.key, old)
    if any(fighter.owes_toll for fighter in move.fight.fighters):
        move.update(outcome=None)


def _put_right(move: Move, who: str, old: Turn) -> None:
    new = move.fight.fighter(who).turn
    if new is None or new.score.raw_margin == old.score.raw_margin:
        return
    hands.answer_correction(move, who, old, new.score.raw_margin)
    if severity_of(new.score.margin) != severity_of(old.score.margin):
        _change_cards(move, who, old, severity_of(new.score.margin))
    if new.score.success != old.score.success:
        _change_toll(move, who, old, turns.toll_for(move.fight, new))


def _change_cards(move: Move, who: str, old: Turn, severity: Severity | None) -> None:
    if severity is (Severity.MINOR if old.refused else severity_of(old.score.margin)):
        return
    for helper in move.fight.fighters:
        if helper.reward and helper.reward.kind is RewardKind.RESCUE and helper.reward.subject == who:
            rewards.take_back(move, helper.key)
    for dealt in reversed(old.cards):
        move.take_back(who, dealt.effects)
    for dealt in old.cards:
        move.tell(CardTakenBack(move.fight.fighter(who).name, dealt.held.card.title))
    hands.deal(move, who, severity)


def _change_toll(move: Move, who: str, old: Turn, toll: int) -> None:
    """A Toll that was paid in full and is still owed stays paid. Any other is refunded and asked again."""
    if old.paid and sum_of(old.paid) == toll:
        return
    for part in old.paid or ():
        move.affect(who, PoolChange(part.name, part.value))
    if old.paid:
        move.tell(TollRefunded(move.fight.fighter(who).name))
    move.update_turn(who, paid=None, refused=False)
    turns.open_toll(move, who)
