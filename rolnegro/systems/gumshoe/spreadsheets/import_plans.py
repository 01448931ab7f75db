"""What an import would do to a campaign. It is judged on how the campaign would be left, not row by row."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

from django.utils.translation import gettext as _

from combat.cards import Severity
from rolnegro.campaigns.models import Membership
from rolnegro.common.folding import folded
from rolnegro.common.spreadsheets.grids import Grid
from rolnegro.common.spreadsheets.rows import Problem, SheetRow
from rolnegro.decks import queries
from rolnegro.decks.card_slots import repeats_a_harm
from rolnegro.decks.models import Card, Foe, Hazard
from rolnegro.systems.gumshoe.cards.editor.actions import CardDraft
from rolnegro.systems.gumshoe.spreadsheets import card_links, entries
from rolnegro.systems.gumshoe.spreadsheets.entries import SLOTS, Contents, FoeEntry, FoundEntry, HazardEntry
from rolnegro.systems.gumshoe.spreadsheets.reading import read
from rolnegro.systems.gumshoe.spreadsheets.slot_cells import title_in
from rolnegro.systems.gumshoe.spreadsheets.vocabulary import Vocabulary

E = TypeVar("E")
M = TypeVar("M", bound=entries.StoredEntry)
DealerEntry = TypeVar("DealerEntry", FoeEntry, HazardEntry)
Dealer = TypeVar("Dealer", Foe, Hazard)


@dataclass(frozen=True)
class EntryChange(Generic[E, M]):
    """An entry that is new, or that replaces its `namesake`."""

    entry: E
    namesake: M | None

    @property
    def before(self) -> entries.DeckEntry | None:
        return None if self.namesake is None else entries.entry_of(self.namesake)


@dataclass
class ImportPlan:
    """What an import would change. `relinked` are the campaign's other cards whose rules follow a respelled title."""

    problems: list[Problem]
    notes: list[str]
    cards: list[EntryChange[CardDraft, Card]] = field(default_factory=list)
    relinked: list[EntryChange[CardDraft, Card]] = field(default_factory=list)
    foes: list[EntryChange[FoeEntry, Foe]] = field(default_factory=list)
    hazards: list[EntryChange[HazardEntry, Hazard]] = field(default_factory=list)
    unchanged: int = 0

    @property
    def changes(self) -> int:
        return len(self.cards) + len(self.foes) + len(self.hazards)

    @property
    def replaced(self) -> int:
        return sum(one.namesake is not None for part in (self.cards, self.foes, self.hazards) for one in part)

    @property
    def new(self) -> int:
        return self.changes - self.replaced

    @property
    def fingerprint(self) -> str:
        """A digest that is the same for two plans that make the same changes."""
        changes = [(one.before, one.entry) for part in (self.cards, self.foes, self.hazards) for one in part]
        return hashlib.sha256(repr(changes).encode()).hexdigest()


def plan_for(member: Membership, grids: Sequence[Grid], words: Vocabulary) -> ImportPlan:
    stored = {folded(card.title): card for card in queries.cards(member)}
    before = {name: entries.card_entry(card) for name, card in stored.items()}
    foes, hazards = list(queries.foes(member)), list(queries.hazards(member))
    contents = read(grids, words, [*stored.values(), *foes, *hazards])
    plan = ImportPlan(contents.problems, contents.notes)
    if plan.problems:
        return plan
    incoming = {folded(card.entry.title): card.entry for card in contents.cards}
    deck = card_links.relinked(before | incoming)
    for name in (*incoming, *(name for name in before if name not in incoming)):
        if deck[name] != before.get(name):
            (plan.cards if name in incoming else plan.relinked).append(
                EntryChange(deck[name], stored.get(name))
            )
    plan.foes, kept_foes = _matched(contents.foes, foes, deck)
    plan.hazards, kept_hazards = _matched(contents.hazards, hazards, deck)
    plan.unchanged = len(contents.cards) + len(contents.foes) + len(contents.hazards) - plan.changes
    plan.problems += [
        *card_links.missing_cards(contents.cards, deck),
        *card_links.endless_trades(contents.cards, deck),
        *_misfits(contents, stored, [*kept_foes, *kept_hazards], deck),
        *(one for foe in contents.foes for one in _slot_problems(foe.rows[0], deck)),
        *(one for hazard in contents.hazards for one in _slot_problems(hazard.rows[0], deck)),
    ]
    return plan


def _matched(
    found: Sequence[FoundEntry[DealerEntry]],
    stored: Iterable[Dealer],
    deck: card_links.Deck,
) -> tuple[list[EntryChange[DealerEntry, Dealer]], list[Dealer]]:
    """The changes to foes or hazards, and the stored ones that the file does not name."""
    unnamed: dict[object, Dealer] = {dealer: dealer for dealer in stored}
    changes = []
    for one in found:
        cards = [card for title in one.entry.slots.values() if (card := deck.get(folded(title)))]
        entry = replace(one.entry, slots={f"{c.severity}_{c.kind.harms[0]}": c.title for c in cards})
        namesake = unnamed.pop(one.namesake, None)
        if namesake is None or entries.entry_of(namesake) != entry:
            changes.append(EntryChange(entry, namesake))
    return changes, list(unnamed.values())


def _slot_problems(row: SheetRow, deck: card_links.Deck) -> Iterator[Problem]:
    for severity in Severity:
        columns = [column for column, slot in SLOTS.items() if slot[0] is severity]
        if not any(map(row.has, columns)):
            yield row.problem(
                columns[0], _("Write the title of an Injury here, or of a Shock in its column.")
            )
        fitting = set()
        for column in filter(row.has, columns):
            card = deck.get(folded(title_in(row[column])))
            if card is None:
                yield row.problem(column, card_links.no_such_card())
            elif card.severity is not severity or SLOTS[column][1] not in card.kind.harms:
                yield row.problem(
                    column, _("That card is of another kind or severity. Choose one that fits.")
                )
            else:
                fitting.add(card)
        if repeats_a_harm(card.kind for card in fitting):
            fix = _("A slot holds one Injury and one Shock at most, so a card that is both goes alone.")
            yield row.problem(columns[-1], fix)


def _misfits(
    contents: Contents, stored: dict[str, Card], kept: Sequence[Foe | Hazard], deck: card_links.Deck
) -> Iterator[Problem]:
    """Replaced cards that would no longer fit what deals them and is not itself in the file."""
    for found in contents.cards:
        draft, card = found.entry, stored.get(folded(found.entry.title))
        if card is None or (card.kind, card.severity) == (draft.kind, draft.severity):
            continue
        moves = card.severity != draft.severity
        upset = [one.name for one in kept if card in one.cards.all() and (moves or _clashes(one, card, deck))]
        if card.code:
            fix = _(
                "The Stability test after a killing deals this card, so its kind and severity cannot change."
            )
        elif upset:
            fix = _(
                "The card would no longer fit what deals it: %(names)s. Change that too, or keep this as it was."
            )
            fix %= {"names": ", ".join(sorted(upset))}
        else:
            continue
        yield found.rows[0].problem("severity" if moves else "kind", fix)


def _clashes(dealer: Foe | Hazard, card: Card, deck: card_links.Deck) -> bool:
    slot = (one for one in dealer.cards.all() if one.severity == card.severity)
    return repeats_a_harm(deck[folded(one.title)].kind for one in slot)
