"""How a fight ends, and what becomes of those who took a final card."""

from combat.abilities import STABILITY
from combat.ability_tests import KILLING_DIFFICULTY, AbilityTest
from combat.cards import Stakes
from combat.effects import FateChange
from combat.fight.events import Decided, FateChanged
from combat.fight.move import Move
from combat.fight.state import Ending, Fight, Fighter, Outcome, Phase
from combat.margins import narrators, wins
from combat.objectives import Objective
from combat.sheets import Fate, fate_after, worst


def all_turns_taken(fight: Fight) -> bool:
    return not fight.yet_to_roll and not any(fighter.owes_toll for fighter in fight.fighters)


def decide(move: Move) -> None:
    """A final Total of 0 or more wins."""
    turns, total = move.fight.turns, move.fight.total
    telling = [turns[place][0] for place in narrators([turn.score.margin for _, turn in turns])]
    ending = Ending.VICTORY if wins(total) else Ending.DEFEAT
    outcome = Outcome(ending, total, tuple(fighter.key for fighter in telling))
    if outcome != move.fight.outcome:
        rewarded = tuple(fighter.name for fighter, _ in turns if fighter.earned_reward)
        move.tell(Decided(ending, total, tuple(fighter.name for fighter in telling), rewarded))
    move.update(outcome=outcome, phase=Phase.REWARDS)


def abandon(move: Move, ending: Ending) -> None:
    """End with no winner: nobody was left to fight, or the GM stopped it."""
    move.update(outcome=Outcome(ending), phase=Phase.OVER, tied=())
    move.tell(Decided(ending, None, (), ()))


def settle_fates(move: Move) -> None:
    for fighter in move.fight.fighters:
        if (fate := _fate_of(move.fight, fighter)) is not fighter.fate:
            _change_fate(move, fighter, fate)


def _change_fate(move: Move, fighter: Fighter, fate: Fate) -> None:
    """A fight takes back only its own harm. What the GM or another scene did yields only to a new card."""
    now = move.sheets[fighter.key].fate
    otherwise = move.fight.fates_otherwise.get(fighter.key, Fate.IN_PLAY)
    changed_elsewhere = now is not worst(fighter.fate, otherwise)
    if changed_elsewhere:
        otherwise = now
        move.update(fates_otherwise={**move.fight.fates_otherwise, fighter.key: now})
    move.update_fighter(fighter.key, fate=fate)
    new_card = fate.is_worse_than(fighter.fate) and fighter.fate is not Fate.DYING
    after = worst(fate, otherwise)
    if after is not now and (new_card or not changed_elsewhere):
        move.affect(fighter.key, FateChange(now, after))
        move.tell(FateChanged(fighter.name, after))


def brings_a_death(move: Move) -> bool:
    """Whether this move has left someone dying who was not, before `settle_fates` records it."""
    return any(
        _fate_of(move.fight, fighter) is Fate.DYING and Fate.DYING.is_worse_than(fighter.fate)
        for fighter in move.fight.fighters
    )


def _fate_of(fight: Fight, fighter: Fighter) -> Fate:
    """A death is provisional until the rewards are settled."""
    blows = fighter.turn.blows if fighter.turn else ()
    fate = fate_after(harm for blow in blows if not blow.cancelled for harm in blow.final)
    return Fate.DYING if fate is Fate.DEAD and fight.phase is not Phase.OVER else fate


def killed_a_mind(fight: Fight) -> bool:
    """Whether the fight itself calls for the test. Killing the helpless afterwards is the GM's to notice."""
    won = fight.outcome is not None and fight.outcome.ending is Ending.VICTORY
    return won and fight.objective is Objective.KILL and fight.foe.intelligent


def killing_test(stakes: Stakes) -> AbilityTest:
    return AbilityTest(STABILITY, KILLING_DIFFICULTY, stakes, unavoidable=True)
