"""A turn list as one reader knows it, and the turns that it waits for."""

from dataclasses import dataclass

from rolnegro.systems.free.rules.turns.commands import Take
from rolnegro.systems.free.rules.turns.state import Condition, Side, TurnList


@dataclass(frozen=True)
class Row:
    """Only the GM is given the `initiative` of the GM's combatants, or a row that is `hidden`."""

    key: str
    name: str
    side: Side
    initiative: int | None
    conditions: tuple[Condition, ...]
    is_due: bool
    has_acted: bool
    is_extra: bool
    is_the_gms: bool
    hidden: bool


@dataclass(frozen=True)
class TurnsView:
    round: int
    by_sides: bool
    is_over: bool
    rows: tuple[Row, ...]
    notation: str

    @property
    def due(self) -> list[Row]:
        return [row for row in self.rows if row.is_due]

    def row(self, key: str) -> Row | None:
        return next((row for row in self.rows if row.key == key), None)


def view_of(turns: TurnList, *, gm: bool) -> TurnsView:
    due = turns.due
    rows = (
        Row(
            key=one.key,
            name=one.name,
            side=one.side,
            initiative=one.initiative if gm or not one.is_the_gms else None,
            conditions=one.conditions,
            is_due=one in due,
            has_acted=one.has_acted and not one.hidden,
            is_extra=one.is_extra,
            is_the_gms=one.is_the_gms,
            hidden=one.hidden,
        )
        for one in (turns.in_order if gm else turns.in_sight)
    )
    return TurnsView(turns.round, turns.by_sides, turns.is_over, tuple(rows), turns.notation)


@dataclass(frozen=True)
class OwedTurn:
    who: str | None
    about: str
    kind: str = Take.code
    answered: bool = False
    optional: bool = False
    secret: bool = False


def owed_turns(turns: TurnList) -> list[OwedTurn]:
    """One for each character who is due, and one of the GM's for all the extras who are."""
    characters = [OwedTurn(one.key, str(turns.round)) for one in turns.due if not one.is_extra]
    extras = [OwedTurn(None, f"{turns.round} {one.key}") for one in turns.due if one.is_extra]
    return characters + extras[:1]
