"""A turn list, secrets included."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from rolnegro.systems.free.rules.following import Named, followed, named_in
from rolnegro.systems.free.rules.templates import Template


class Side(StrEnum):
    """Of two with the same initiative, the side listed first goes first."""

    GROUP = "group"
    OPPOSITION = "opposition"
    OTHERS = "others"


@dataclass(frozen=True)
class Condition:
    """It lasts for so many more `turns` of its bearer, taken or passed over. With none, until the GM ends it."""

    name: str
    turns: int | None = None


@dataclass(frozen=True)
class Combatant:
    """A character, under their own key, or an extra with no sheet.

    One who is `hidden` has a place and no turn, since a list that waited for them would give them away.
    """

    key: str
    name: str
    side: Side
    is_extra: bool = False
    is_the_gms: bool = False
    hidden: bool = False
    initiative: int = 0
    conditions: tuple[Condition, ...] = ()
    has_acted: bool = False
    cuts_in: bool = False
    """Whether they act before all who are still to act, for this once."""


@dataclass(frozen=True)
class TurnList:
    """The `combatants` are in the order in which they came, and `notation` is for those who bring no initiative."""

    by_sides: bool = False
    notation: str = ""
    combatants: tuple[Combatant, ...] = ()
    round: int = 1
    attended_round: int = 0
    """The last round in which a person, and not a deadline, ended a turn."""
    rolled_turns: int = 0
    """How many turns have carried dice."""
    is_over: bool = False
    named: tuple[Named, ...] = ()
    """The fields in the `notation`."""

    def following(self, template: Template) -> Self:
        """With its notation in the names that the sheet has now."""
        notation = followed(template, self.notation, self.named)
        return replace(self, notation=notation, named=named_in(template, notation))

    def find(self, key: str) -> Combatant | None:
        return next((one for one in self.combatants if one.key == key), None)

    @staticmethod
    def rank(one: Combatant) -> tuple[int, int]:
        return -one.initiative, list(Side).index(one.side)

    @property
    def in_order(self) -> list[Combatant]:
        return sorted(self.combatants, key=self.rank)

    @property
    def in_sight(self) -> list[Combatant]:
        return [one for one in self.in_order if not one.hidden]

    @property
    def due(self) -> list[Combatant]:
        """Whose turn it is: one combatant, or all of a side who are still to act."""
        waiting = [] if self.is_over else [one for one in self.in_sight if not one.has_acted]
        waiting = [one for one in waiting if one.cuts_in] or waiting
        return [one for one in waiting if one.side is waiting[0].side] if self.by_sides else waiting[:1]

    @property
    def is_deserted(self) -> bool:
        """Whether deadlines alone ended every turn of the last round. Left to them, the rounds would never stop."""
        return self.round - self.attended_round > 1

    def with_changed(self, *changed: Combatant) -> Self:
        """Each replaces the combatant who has its key, or else is added."""
        by_key = {one.key: one for one in (*self.combatants, *changed)}
        return replace(self, combatants=tuple(by_key.values()))

    def without(self, key: str) -> Self:
        return replace(self, combatants=tuple(one for one in self.combatants if one.key != key))
