"""How a fight ends, and what becomes of those who took a final card."""

from combat.abilities import STABILITY
from combat.ability_tests import KILLING_DIFFICULTY, AbilityTest
from combat.card_rules.consequences import CountAs
from combat.cards import Harm, Stakes, count
from combat.effects import Attach, Deal, ruling
from combat.fight.events import Decided, FateChanged
from combat.fight.move import Move
from combat.fight.state import Dealt, Ending, Fight, Fighter, Outcome, Phase, Reaction
from combat.margins import narrators, wins
from combat.objectives import Objective
from combat.sheets import Fate, Sheet, Verdict, fate_after, fate_under


def all_turns_taken(fight: Fight) -> bool:
    return not fight.yet_to_roll and not any(fighter.owes_toll for fighter in fight.fighters)


def ending_of(total: int) -> Ending:
    """A final Total of 0 or more wins."""
    return Ending.VICTORY if wins(total) else Ending.DEFEAT


def decide(move: Move) -> None:
    turns, total = move.fight.turns, move.fight.total
    telling = [turns[place][0] for place in narrators([turn.score.margin for _, turn in turns])]
    outcome = Outcome(ending_of(total), total, tuple(fighter.key for fighter in telling))
    rewarded = tuple(fighter.name for fighter, _ in turns if fighter.earned_reward)
    move.tell(Decided(outcome.ending, total, tuple(fighter.name for fighter in telling), rewarded))
    move.update(outcome=outcome, phase=Phase.REWARDS)


def abandon(move: Move, ending: Ending) -> None:
    """End with no winner: nobody was left to fight, or the GM stopped it."""
    move.update(outcome=Outcome(ending), phase=Phase.OVER, tied=())
    move.tell(Decided(ending, None, (), ()))


def settle_fates(move: Move) -> None:
    for fighter in move.fight.fighters:
        who, before = fighter.key, move.sheets_before[fighter.key]
        verdicts, fate = _verdicts(move, fighter), _fate_of(move.fight, fighter)
        move.affect(who, ruling(move.sheets[who], own_verdicts(move, who), verdicts))
        if fate is Fate.DEAD and fighter.fate is not Fate.DEAD and move.sheets[who].fate is not Fate.DEAD:
            fate = fate_under(verdicts)  # They were spared while they lay dying, and have no last breath.
        if fate is not fighter.fate:
            move.update_fighter(who, fate=fate)
        if move.sheets[who].fate is not before.fate:
            move.tell(FateChanged(fighter.name, move.sheets[who].fate))


def own_verdicts(move: Move, who: str) -> list[Verdict]:
    """The verdicts that this fight passed, and so may lift. A fate with no verdict is its own if it is the same."""
    sheet = move.sheets[who]
    if not sheet.verdicts and sheet.fate is move.fight.fighter(who).fate:
        return list(sheet.reasons)
    return [one for one in sheet.reasons if one.by == move.fight.key]


def _verdicts(move: Move, fighter: Fighter) -> list[Verdict]:
    """A verdict for each final harm. If the GM or a reprieve has lifted one, only a new card passes it again."""
    sheet, old = move.sheets[fighter.key], _blows(move.fight_before.fighter(fighter.key))
    standing = {one.harm: one for one in own_verdicts(move, fighter.key)}
    limits = {}
    for blow in _blows(fighter):
        for harm in blow.final:
            if blow not in old or any(not one.by for one in standing.values()):
                limits[harm] = _limit_reached(move, sheet, blow, harm)
            elif harm in standing:
                limits.setdefault(harm, standing[harm].limit)
    return [Verdict(move.fight.key, _fate_from(move.fight, [harm]), limit) for harm, limit in limits.items()]


def _limit_reached(move: Move, sheet: Sheet, blow: Reaction | Dealt, harm: Harm) -> int:
    """The limit if the blow was final by the count, and 0 if it was by a card's own rule."""
    limit, cards = (
        move.house.limits.of(harm),
        (one.held.card for one in blow.effects if isinstance(one, Deal)),
    )
    can_be_final = any(harm in card.harms and not card.nonlethal for card in cards)
    marks = (one.mark for one in blow.effects if isinstance(one, Attach))
    can_be_final |= any(isinstance(one, CountAs) and one.among is harm.counted for one in marks)
    return limit if can_be_final and count(sheet.hand, harm) >= limit else 0


def _blows(fighter: Fighter) -> list[Reaction | Dealt]:
    return [blow for blow in fighter.turn.blows if not blow.cancelled] if fighter.turn else []


def brings_a_death(move: Move) -> bool:
    """Whether this move has left someone dying who was not, before `settle_fates` records it."""
    return any(
        _fate_of(move.fight, fighter) is Fate.DYING and Fate.DYING.is_worse_than(fighter.fate)
        for fighter in move.fight.fighters
    )


def _fate_of(fight: Fight, fighter: Fighter) -> Fate:
    return _fate_from(fight, [harm for blow in _blows(fighter) for harm in blow.final])


def _fate_from(fight: Fight, final: list[Harm]) -> Fate:
    """A death is provisional until the rewards are settled."""
    fate = fate_after(final)
    return Fate.DYING if fate is Fate.DEAD and fight.phase is not Phase.OVER else fate


def killed_intelligent_foe(fight: Fight) -> bool:
    """Whether the fight itself calls for the Stability test. Killing the helpless afterwards is the GM's to notice."""
    won = fight.outcome is not None and fight.outcome.ending is Ending.VICTORY
    return won and fight.objective is Objective.KILL and fight.foe.intelligent


def killing_test(stakes: Stakes) -> AbilityTest:
    return AbilityTest(STABILITY, KILLING_DIFFICULTY, stakes, unavoidable=True)
