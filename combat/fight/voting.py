"""The vote on the group's objective."""

from combat.fight import difficulty
from combat.fight.events import ObjectiveFixed, Voted, VoteTied
from combat.fight.move import Move
from combat.fight.state import Fight, Fighter, Phase
from combat.objectives import Objective, against, column_for, front_runners
from combat.refusals import Refusal


def voters(fight: Fight) -> tuple[Fighter, ...]:
    return tuple(fighter for fighter in fight.active if fighter.votes)


def hand_on(move: Move) -> None:
    """Passes an absent fighter's vote, cast or not, to another character of the same player who is in the fight."""
    for gone in (one for one in move.fight.fighters if one.votes and not one.fights):
        if heir := next((one for one in move.fight.active if one.key in gone.shares_vote_with), None):
            move.update_fighter(heir.key, votes=True, vote=gone.vote, abstains=gone.abstains)
            move.update_fighter(gone.key, votes=False, vote=None, abstains=False)


def vote(move: Move, who: str, objective: Objective | None) -> None:
    """A vote can be changed until the objective is fixed, which is also a way out of a tie."""
    move.require(Phase.VOTE)
    fighter = move.fighting(who)
    if not fighter.votes:
        raise Refusal("has_no_vote", name=fighter.name)
    move.update_fighter(who, vote=objective, abstains=objective is None)
    move.tell(Voted(fighter.name, objective))


def count(move: Move) -> None:
    """Count the votes cast. With none, all eleven objectives are tied."""
    runners = front_runners(voter.vote for voter in voters(move.fight) if voter.vote)
    if len(runners) == 1:
        fix(move, runners[0])
    elif runners != move.fight.tied:
        move.update(tied=runners)
        move.tell(VoteTied(runners))


def break_tie(move: Move, objective: Objective) -> None:
    move.require(Phase.VOTE)
    if objective not in move.fight.tied:
        raise Refusal("not_tied")
    fix(move, objective)


def fix(move: Move, chosen: Objective) -> None:
    objective = against(move.fight.foe, chosen)
    column = column_for(objective)
    move.update(objective=objective, tied=(), phase=Phase.SPENDS)
    move.tell(ObjectiveFixed(chosen, objective, column, difficulty.use_column(move, column)))
