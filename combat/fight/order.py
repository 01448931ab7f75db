"""The order of action. It shapes the story and never the result."""

from combat.fight.events import OrderChanged
from combat.fight.move import Move
from combat.fight.state import Fight, Fighter, Order, Phase
from combat.refusals import Refusal


def _rank(fight: Fight, fighter: Fighter) -> int:
    """A fighter's place in the order. Lower goes first, and equals go together."""
    if fight.order is Order.FREE:
        return fight.sequence.index(fighter.key) if fighter.key in fight.sequence else len(fight.sequence)
    spend = fighter.spend or 0
    return -spend if fight.order is Order.HIGHEST_FIRST else spend


def queue(fight: Fight) -> tuple[Fighter, ...]:
    return tuple(sorted(fight.yet_to_roll, key=lambda fighter: _rank(fight, fighter)))


def lineup(fight: Fight) -> tuple[Fighter, ...]:
    """The Combat Log's columns: those who have rolled as they did, then the rest in order."""
    return (*(fighter for fighter, _ in fight.turns), *queue(fight))


def next_up(fight: Fight) -> tuple[Fighter, ...]:
    waiting = queue(fight)
    return tuple(fighter for fighter in waiting if _rank(fight, fighter) == _rank(fight, waiting[0]))


def may_roll(fight: Fight) -> tuple[Fighter, ...]:
    """Who may roll now: anyone yet to, or under a strict order only those whose turn it is."""
    return next_up(fight) if fight.settings.strict_order else queue(fight)


def set_order(move: Move, order: Order, sequence: tuple[str, ...]) -> None:
    move.require(Phase.VOTE, Phase.SPENDS, Phase.TURNS)
    if sequence and (order is not Order.FREE or len(set(sequence)) < len(sequence)):
        raise Refusal("bad_sequence")
    names = tuple(move.fight.fighter(key).name for key in sequence)
    move.update(order=order, sequence=sequence)
    move.tell(OrderChanged(order, names))
