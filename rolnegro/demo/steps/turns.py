"""The free system: its sheet, and a turn list."""

from collections.abc import Mapping
from dataclasses import dataclass

from rolnegro.campaign_setup.actions.configuring import Configuration, configure
from rolnegro.campaigns.models import Campaign
from rolnegro.common.keys import new_key
from rolnegro.demo.people import Person
from rolnegro.demo.table import DemoTable, words
from rolnegro.encounters import history
from rolnegro.encounters.actions.playing import direct, end
from rolnegro.encounters.models import Encounter
from rolnegro.systems.free.rolls.rolling import AttachedRoll
from rolnegro.systems.free.rolls.usual import under_the_value
from rolnegro.systems.free.rules.attempts import Adjustments
from rolnegro.systems.free.rules.templates import Field, Section, Template
from rolnegro.systems.free.rules.turns.commands import Entrant, Reveal, SetConditions, Take
from rolnegro.systems.free.rules.turns.state import Combatant, Condition, Side
from rolnegro.systems.free.sheet_templates.actions import change_template
from rolnegro.systems.free.sheets.actions import edit_sheet
from rolnegro.systems.free.system import FREE
from rolnegro.systems.free.turns.actions import start_turns, take_turn


@dataclass(frozen=True)
class PercentileSheet:
    """Turns the free system on, with one section of `skills`. Each has a name, by its key, and starts at `usual`."""

    section: str
    skills: Mapping[str, str]
    usual: int
    ratings: Mapping[Person, Mapping[str, int]]

    def perform(self, table: DemoTable) -> None:
        campaign = Campaign.objects.get(pk=table.campaign.pk)
        systems = [*campaign.rule_systems, FREE]
        configure(table.by_gm(), Configuration(campaign.title, campaign.synopsis, systems))
        fields = (
            Field(key, name, start=str(self.usual), roll=under_the_value())
            for key, name in self.skills.items()
        )
        template = Template((Section("skills", self.section, tuple(fields)),))
        change_template(table.by_gm(), lambda _blank: template)
        for person, numbers in self.ratings.items():
            edits = {key: (self.usual, number) for key, number in numbers.items()}
            edit_sheet(table.by_gm(), table.characters[person], edits, self.section)


@dataclass(frozen=True)
class Rival:
    """An extra with no sheet."""

    name: str
    initiative: int
    hidden: bool = False

    def entrant(self) -> Entrant:
        one = Combatant(
            new_key(), self.name, Side.OPPOSITION, is_extra=True, is_the_gms=True, hidden=self.hidden
        )
        return Entrant(one, str(self.initiative))


@dataclass(frozen=True)
class StartTurns:
    title: str
    body: str
    notation: str
    players: tuple[Person, ...]
    rivals: tuple[Rival, ...]

    def perform(self, table: DemoTable) -> None:
        entrants = [
            Entrant(Combatant(table.characters[one], one.character, Side.GROUP)) for one in self.players
        ]
        entrants += [one.entrant() for one in self.rivals]
        table.encounter = start_turns(
            table.by_gm(), table.scene, self.title, entrants, words(self.body), notation=self.notation
        )


@dataclass(frozen=True)
class Turn:
    """With the key of a `skill`, it carries that roll, which shows `face`."""

    who: Person
    body: str
    skill: str = ""
    face: int = 0

    def perform(self, table: DemoTable) -> None:
        rolls = [AttachedRoll(self.skill, Adjustments())] if self.skill else []
        prompt = table.prompt(self.who, Take.code)
        take_turn(table.by(self.who, self.face), prompt, words(self.body), rolls, has_dice=bool(rolls))


def _key_of(table: DemoTable, name: str) -> str:
    turns = history.present_state(Encounter.objects.get(key=table.encounter))
    return next(str(one.key) for one in turns.combatants if one.name == name)


@dataclass(frozen=True)
class Afflict:
    name: str
    condition: Condition

    def perform(self, table: DemoTable) -> None:
        direct(table.by_gm(), table.encounter, SetConditions(_key_of(table, self.name), self.condition))


@dataclass(frozen=True)
class Ambush:
    """A hidden rival is revealed, and acts at once."""

    name: str

    def perform(self, table: DemoTable) -> None:
        direct(table.by_gm(), table.encounter, Reveal(_key_of(table, self.name), acts_now=True))


@dataclass(frozen=True)
class EndTurns:
    body: str

    def perform(self, table: DemoTable) -> None:
        end(table.by_gm(), table.encounter, refund=False, words=words(self.body))
