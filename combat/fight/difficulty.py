"""The Target Difficulty: a base from the foe, plus the accepted modifiers."""

from combat.fight.events import ColumnChanged
from combat.fight.move import Move
from combat.fight.state import Fight, Modifier, Phase
from combat.foes import Column
from combat.refusals import Refusal
from combat.sheets import sum_of


def takes_proposals(fight: Fight) -> bool:
    """Players propose modifiers until spends lock. The GM can correct the table at any time."""
    return fight.phase in (Phase.VOTE, Phase.SPENDS)


def faced_by(fight: Fight, who: str) -> int:
    return (fight.base or 0) + sum_of(fight.modifiers_for(who))


def use_column(move: Move, column: Column) -> int:
    base = move.fight.foe.threat.base(column)
    move.update(column=column, base=base)
    _add_up(move)
    return base


def set_column(move: Move, column: Column) -> None:
    if move.fight.objective is None or move.fight.abandoned:
        raise Refusal("wrong_phase", phase=move.fight.phase.value)
    move.tell(ColumnChanged(column, use_column(move, column)))


def set_modifiers(move: Move, modifiers: tuple[Modifier, ...], open_proposals: int) -> None:
    if move.fight.abandoned:
        raise Refusal("wrong_phase", phase=move.fight.phase.value)
    for modifier in modifiers:
        if modifier.target is not None:
            move.fight.fighter(modifier.target)
    move.update(modifiers=modifiers, open_proposals=open_proposals)
    _add_up(move)


def _add_up(move: Move) -> None:
    if move.fight.base is not None:
        for_all = sum(modifier.value for modifier in move.fight.modifiers if modifier.target is None)
        move.update(difficulty=move.fight.base + for_all)
