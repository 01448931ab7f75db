"""A change of difficulty after the rolls: the dice stay, and whatever followed from them is put right."""

from combat.cards import Severity, severity_of
from combat.effects import PoolChange
from combat.fight import hands, no_rerolls, outcome, rewards, turns
from combat.fight.events import MarginCorrected, TollRefunded, TotalCorrected
from combat.fight.move import Move
from combat.fight.state import Phase, RewardKind, Turn
from combat.margins import lead, wins
from combat.sheets import sum_of


def rescore(move: Move) -> None:
    taken, total, changed = move.fight.turns, 0, False
    for fighter, turn in taken:
        before = turn.score
        score = turns.score_of(move.fight, fighter, before.die, total, before.card_modifiers, before.setbacks)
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
    # The outcome is told anew even if it is the same: here, or as the engine decides it again.
    move.update(outcome=None)
    if not outcome.all_turns_taken(move.fight):
        ending = None if move.fight.yet_to_roll else outcome.ending_of(total)
        move.tell(TotalCorrected(total, lead(total), ending))


def _put_right(move: Move, who: str, old: Turn) -> None:
    """Redoes a corrected turn. All is taken back first, last thing first, so the old cannot affect the new."""
    new = move.fight.fighter(who).turn
    if new is None or new.score.raw_margin == old.score.raw_margin:
        return
    severity = severity_of(new.score.margin)
    held = Severity.MINOR if old.refused else severity_of(old.score.margin)
    cards_change = severity not in (held, severity_of(old.score.margin))
    if severity and any(one.held.card.counts_its_miss for one in old.cards):
        cards_change = True
    # A Toll that was paid in full and is still owed stays paid. Any other is refunded and asked again.
    stays_paid = bool(old.paid) and sum_of(old.paid or ()) == turns.toll_for(move.fight, new)
    toll_changes = new.score.success != old.score.success and not stays_paid

    if cards_change or hands.tells_apart(move, who, old, new.score.raw_margin):
        _take_back_rescue(move, who)
    if toll_changes:
        _refund_toll(move, who, old)
    if cards_change:
        no_rerolls.withdraw(move, who)
    hands.answer_correction(move, who, old.score.raw_margin)
    if cards_change:
        hands.deal(move, who, severity)
    if toll_changes:
        turns.open_toll(move, who)


def _take_back_rescue(move: Move, who: str) -> None:
    for helper in move.fight.fighters:
        if helper.reward and helper.reward.kind is RewardKind.RESCUE and helper.reward.subject == who:
            rewards.take_back(move, helper.key)


def _refund_toll(move: Move, who: str, old: Turn) -> None:
    owed = [PoolChange(part.name, part.value) for part in old.paid or ()]
    given = [move.affect(who, part) for part in owed]
    if any(given):
        move.tell(TollRefunded(move.fight.fighter(who).name, in_part=given != owed))
    move.update_turn(who, paid=None, refused=False)
