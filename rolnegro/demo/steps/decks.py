"""The story's own cards and foes."""

from dataclasses import dataclass

from combat.card_rules.rules import Rule
from combat.cards import Severity
from combat.foes import Threat
from combat.sheet_edits import SheetEdit
from rolnegro.decks.models import CardKind
from rolnegro.demo.people import Person
from rolnegro.demo.table import DemoTable, unwrapped
from rolnegro.systems.gumshoe.cards.editor.actions import CardDraft, save_card
from rolnegro.systems.gumshoe.foes.actions import FoeDraft, save_foe
from rolnegro.systems.gumshoe.sheets.actions import adjust


@dataclass(frozen=True)
class Card:
    """The GM writes a card, which takes the place of a starter card with the same title."""

    title: str
    kind: CardKind
    severity: Severity
    text: str
    rules: tuple[Rule, ...] = ()

    def perform(self, table: DemoTable) -> None:
        namesake = table.campaign.cards.filter(title=self.title).values_list("key", flat=True).first()
        draft = CardDraft(self.title, self.kind, self.severity, unwrapped(self.text), self.rules)
        save_card(table.by_gm(), draft, namesake)


@dataclass(frozen=True)
class Foe:
    name: str
    threat: Threat
    minor: Card
    major: Card
    description: str
    numbers: str
    never_surrenders: bool = False
    intelligent: bool = False

    def perform(self, table: DemoTable) -> None:
        self.minor.perform(table)
        self.major.perform(table)
        draft = FoeDraft(
            self.name,
            self.threat,
            minor=[table.card(self.minor.title)],
            major=[table.card(self.major.title)],
            description=unwrapped(self.description),
            numbers=self.numbers,
            never_surrenders=self.never_surrenders,
            intelligent=self.intelligent,
        )
        save_foe(table.by_gm(), draft)


@dataclass(frozen=True)
class Deal:
    """The GM writes a card, and deals it by hand."""

    who: Person
    card: Card
    reason: str

    def perform(self, table: DemoTable) -> None:
        self.card.perform(table)
        character = table.characters[self.who]
        adjust(table.by_gm(), character, SheetEdit(), self.reason, deal=table.card(self.card.title))
