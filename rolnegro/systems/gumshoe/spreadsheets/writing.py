"""From entries to tables, in the active language."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import asdict

from rolnegro.campaigns.models import Membership
from rolnegro.common.spreadsheets.grids import CellTable, Value
from rolnegro.common.spreadsheets.layouts import ORDER, Layout
from rolnegro.decks import queries
from rolnegro.systems.gumshoe.cards.editor.actions import CardDraft
from rolnegro.systems.gumshoe.spreadsheets.columns import CARDS, FOES, HAZARDS
from rolnegro.systems.gumshoe.spreadsheets.entries import (
    DeckEntry,
    FoeEntry,
    HazardEntry,
    card_entry,
    foe_entry,
    hazard_entry,
)
from rolnegro.systems.gumshoe.spreadsheets.rule_rows import write_rules
from rolnegro.systems.gumshoe.spreadsheets.slot_cells import write_slots
from rolnegro.systems.gumshoe.spreadsheets.vocabulary import Vocabulary
from rolnegro.systems.gumshoe.system import gumshoe_rules

Cells = dict[str, Value]


def tables_for(
    member: Membership, layouts: Collection[Layout] = (CARDS, FOES, HAZARDS)
) -> dict[Layout, CellTable]:
    """The tables that are not among `layouts` are left with only their headers."""
    return tables(
        map(card_entry, queries.cards(member) if CARDS in layouts else ()),
        map(foe_entry, queries.foes(member) if FOES in layouts else ()),
        map(hazard_entry, queries.hazards(member) if HAZARDS in layouts else ()),
        Vocabulary(gumshoe_rules(member.campaign).all_abilities.values()),
    )


def tables(
    cards: Iterable[CardDraft], foes: Iterable[FoeEntry], hazards: Iterable[HazardEntry], words: Vocabulary
) -> dict[Layout, CellTable]:
    return {
        CARDS: _table(CARDS, cards, words),
        FOES: _table(FOES, foes, words),
        HAZARDS: _table(HAZARDS, hazards, words),
    }


def rows_of(entry: DeckEntry, words: Vocabulary) -> list[Cells]:
    match entry:
        case CardDraft():
            return _card(entry, words)
        case FoeEntry():
            return _foe(entry, words)
        case HazardEntry():
            return [_hazard(entry, words)]


def _table(layout: Layout, entries: Iterable[DeckEntry], words: Vocabulary) -> CellTable:
    header = [str(name) for name in layout.columns.values()]
    rows = (row for entry in entries for row in rows_of(entry, words))
    numbered = (row | {ORDER: order} for order, row in enumerate(rows, 1))
    return [header, *([row.get(code, "") for code in layout.columns] for row in numbered)]


def _continued(first: Cells, name: str, more: Sequence[Cells]) -> list[Cells]:
    """Every row has the entry's name, so that sorting or deleting one never hands the rest to a neighbour."""
    return [first | more[0], *(row | {name: first[name]} for row in more[1:])] if more else [first]


def _card(card: CardDraft, words: Vocabulary) -> list[Cells]:
    first: Cells = {
        "title": card.title,
        "kind": words.kinds.write(card.kind),
        "severity": words.severities.write(card.severity),
        "text": card.text,
        "continuity": words.flags.write(card.continuity),
        "nonlethal": words.flags.write(card.nonlethal),
        "counts_as": card.counts_as,
    }
    return _continued(first, "title", write_rules(card.rules, words))


def _foe(foe: FoeEntry, words: Vocabulary) -> list[Cells]:
    first: Cells = {
        "name": foe.name,
        "description": foe.description,
        "numbers": foe.numbers,
        **asdict(foe.threat),
        **write_slots(foe.slots),
        "never_surrenders": words.flags.write(foe.never_surrenders),
        "intelligent": words.flags.write(foe.intelligent),
    }
    modifiers: list[Cells] = [
        {"circumstance": one.name, "modifier": one.value} for one in foe.suggested_modifiers
    ]
    return _continued(first, "name", modifiers)


def _hazard(hazard: HazardEntry, words: Vocabulary) -> Cells:
    return {
        "name": hazard.name,
        "description": hazard.description,
        "ability": words.abilities.write(hazard.ability),
        "difficulty": hazard.difficulty,
        **write_slots(hazard.slots),
    }
