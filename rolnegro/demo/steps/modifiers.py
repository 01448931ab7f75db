"""The Target Difficulty table of the encounter in hand."""

from dataclasses import dataclass

from rolnegro.demo.people import Person
from rolnegro.demo.table import DemoTable
from rolnegro.encounters.actions import modifiers
from rolnegro.encounters.models import DifficultyModifier, Ruling


@dataclass(frozen=True)
class Propose:
    who: Person
    label: str
    value: int
    reason: str

    def perform(self, table: DemoTable) -> None:
        modifiers.propose(table.by(self.who), table.encounter, self.label, self.value, self.reason)


@dataclass(frozen=True)
class Accept:
    label: str
    value: int
    reason: str

    def perform(self, table: DemoTable) -> None:
        row = DifficultyModifier.unfiltered.get(encounter__key=table.encounter, label=self.label)
        ruling = Ruling(accepted=True, value=self.value, reason=self.reason)
        modifiers.rule(table.by_gm(), table.encounter, row.key, ruling)


@dataclass(frozen=True)
class Impose:
    """A modifier of the GM's own."""

    label: str
    value: int
    reason: str

    def perform(self, table: DemoTable) -> None:
        ruling = Ruling(accepted=True, value=self.value, reason=self.reason)
        modifiers.add(table.by_gm(), table.encounter, self.label, ruling)
