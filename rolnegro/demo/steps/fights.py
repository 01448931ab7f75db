"""A group fight, each decision answered by whoever owes it."""

from dataclasses import dataclass

from combat.fight import commands
from combat.fight.state import RewardKind
from combat.objectives import Objective
from combat.sheets import Named
from rolnegro.demo.people import Person
from rolnegro.demo.steps.decks import Foe
from rolnegro.demo.table import DemoTable, words
from rolnegro.encounters.actions.playing import answer
from rolnegro.systems.gumshoe.fights.actions.starting import FightSetup, start_fight


@dataclass(frozen=True)
class Fight:
    foe: Foe
    foe_objective: Objective
    fighters: tuple[Person, ...]
    body: str
    notes: str = ""

    def perform(self, table: DemoTable) -> None:
        self.foe.perform(table)
        foe = table.campaign.foes.get(name=self.foe.name)
        challenge = FightSetup(foe.key, self.foe_objective, [table.characters[one] for one in self.fighters])
        table.encounter = start_fight(table.by_gm(), table.scene, challenge, words(self.body, self.notes))


@dataclass(frozen=True)
class Vote:
    who: Person
    objective: Objective

    def perform(self, table: DemoTable) -> None:
        command = commands.Vote(table.characters[self.who], self.objective)
        answer(table.by(self.who), table.prompt(self.who, "vote"), command)


@dataclass(frozen=True)
class Spend:
    who: Person
    points: int

    def perform(self, table: DemoTable) -> None:
        command = commands.Spend(table.characters[self.who], self.points)
        answer(table.by(self.who), table.prompt(self.who, "spend"), command)


@dataclass(frozen=True)
class Roll:
    who: Person
    die: int
    intent: str

    def perform(self, table: DemoTable) -> None:
        command = commands.Roll(table.characters[self.who])
        answer(table.by(self.who, self.die), table.prompt(self.who, "roll"), command, words(self.intent))


@dataclass(frozen=True)
class Toll:
    """A Toll of 1, paid from `pool` or, with none, refused."""

    who: Person
    pool: str | None
    narration: str = ""
    notes: str = ""

    def perform(self, table: DemoTable) -> None:
        payment = (Named(self.pool, 1),) if self.pool else None
        command = commands.SettleToll(table.characters[self.who], payment, narrates=bool(self.narration))
        answer(table.by(self.who), table.prompt(self.who, "toll"), command, words(self.narration, self.notes))


@dataclass(frozen=True)
class Narrate:
    who: Person
    body: str

    def perform(self, table: DemoTable) -> None:
        command = commands.Narrate(table.characters.get(self.who))
        answer(table.by(self.who), table.prompt(self.who, "narrate"), command, words(self.body))


@dataclass(frozen=True)
class Reward:
    who: Person
    kind: RewardKind

    def perform(self, table: DemoTable) -> None:
        command = commands.ChooseReward(table.characters[self.who], self.kind)
        answer(table.by(self.who), table.prompt(self.who, "reward"), command)
