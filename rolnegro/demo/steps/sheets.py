"""Gangs and weapons, from the catalogue that a campaign starts with."""

from dataclasses import dataclass

from rolnegro.demo.people import Person
from rolnegro.demo.table import DemoTable
from rolnegro.systems.sombra.catalogue.queries import weapons
from rolnegro.systems.sombra.sheets.actions.editing import give_gear
from rolnegro.systems.sombra.sheets.actions.gangs import make_gang


@dataclass(frozen=True)
class Gang:
    template: str
    name: str
    number: int

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(f"{self.name} {place + 1}" for place in range(self.number))

    def perform(self, table: DemoTable) -> None:
        make_gang(table.by_gm(), table.template(self.template), self.name, self.number)


@dataclass(frozen=True)
class Arm:
    """The GM puts a loaded weapon in a character's hand."""

    who: Person
    weapon: str
    spare: int
    reason: str

    def perform(self, table: DemoTable) -> None:
        weapon = weapons(table.gm).get(name=self.weapon).key
        give_gear(
            table.by_gm(), table.characters[self.who], [weapon], self.reason, spare=self.spare, in_hand=True
        )
