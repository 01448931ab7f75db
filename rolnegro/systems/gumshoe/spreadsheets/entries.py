"""What a file holds. Foes and hazards name their cards by title."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from combat.cards import Harm, Severity
from combat.foes import Threat
from combat.sheets import Named
from rolnegro.common.spreadsheets.rows import Problem, SheetRow
from rolnegro.decks.models import Card, CardKind, Foe, Hazard
from rolnegro.systems.gumshoe.cards.editor.actions import CardDraft

T = TypeVar("T")

SLOTS = {f"{severity}_{harm}": (severity, harm) for severity in Severity for harm in Harm}
"""The four columns that hold titles."""


@dataclass(frozen=True)
class FoeEntry:
    name: str
    threat: Threat
    slots: Mapping[str, str]
    description: str = ""
    numbers: str = ""
    never_surrenders: bool = False
    intelligent: bool = False
    suggested_modifiers: tuple[Named, ...] = ()


@dataclass(frozen=True)
class HazardEntry:
    name: str
    ability: str
    difficulty: int
    slots: Mapping[str, str]
    description: str = ""


DeckEntry = CardDraft | FoeEntry | HazardEntry
StoredEntry = Card | Foe | Hazard


@dataclass(frozen=True)
class FoundEntry(Generic[T]):
    """An entry, the rows that spell it, and the campaign's own that it would replace."""

    entry: T
    rows: list[SheetRow]
    namesake: StoredEntry | None


@dataclass
class Contents:
    """All that was read. `notes` tell of what was skipped; with any `problems`, the entries are not to be trusted."""

    cards: list[FoundEntry[CardDraft]] = field(default_factory=list)
    foes: list[FoundEntry[FoeEntry]] = field(default_factory=list)
    hazards: list[FoundEntry[HazardEntry]] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def entry_of(stored: StoredEntry) -> DeckEntry:
    match stored:
        case Card():
            return card_entry(stored)
        case Foe():
            return foe_entry(stored)
        case Hazard():
            return hazard_entry(stored)


def card_entry(card: Card) -> CardDraft:
    return CardDraft(
        card.title,
        CardKind(card.kind),
        Severity(card.severity),
        card.text,
        card.rules,
        card.counts_as,
        card.continuity,
        card.nonlethal,
    )


def foe_entry(foe: Foe) -> FoeEntry:
    return FoeEntry(
        foe.name,
        foe.threat,
        _slots(foe),
        foe.description,
        foe.numbers,
        foe.never_surrenders,
        foe.intelligent,
        foe.suggested_modifiers,
    )


def hazard_entry(hazard: Hazard) -> HazardEntry:
    return HazardEntry(hazard.name, hazard.ability, hazard.difficulty, _slots(hazard), hazard.description)


def _slots(dealer: Foe | Hazard) -> dict[str, str]:
    """A card that is both is written once, as the Injury."""
    return {f"{card.severity}_{card.harms[0]}": card.title for card in dealer.cards.all()}
