"""From grids to entries."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from combat.ability_tests import HAZARD_DIFFICULTIES
from combat.foes import Threat
from combat.sheets import Named
from rolnegro.common.folding import folded
from rolnegro.common.spreadsheets import limits
from rolnegro.common.spreadsheets.grids import Grid, Unreadable
from rolnegro.common.spreadsheets.headers import Header, HeaderFinder
from rolnegro.common.spreadsheets.layouts import Layout
from rolnegro.common.spreadsheets.rows import Problem, SheetRow, header_problems, rows_under
from rolnegro.decks.limits import MAX_DESCRIPTION_LENGTH, MAX_MODIFIERS, MAX_NUMBER, MAX_TEXT_LENGTH
from rolnegro.decks.models import MAX_NAME_LENGTH, Card, Foe, Hazard
from rolnegro.systems.gumshoe.cards.editor.actions import CardDraft
from rolnegro.systems.gumshoe.spreadsheets.absent_columns import completed, with_stored_order
from rolnegro.systems.gumshoe.spreadsheets.columns import CARDS, FOES, HAZARDS, LAYOUTS
from rolnegro.systems.gumshoe.spreadsheets.entries import (
    SLOTS,
    Contents,
    FoeEntry,
    FoundEntry,
    HazardEntry,
    StoredEntry,
    entry_of,
)
from rolnegro.systems.gumshoe.spreadsheets.grouping import grouped
from rolnegro.systems.gumshoe.spreadsheets.rule_rows import read_rules
from rolnegro.systems.gumshoe.spreadsheets.slot_cells import title_in
from rolnegro.systems.gumshoe.spreadsheets.vocabulary import Vocabulary
from rolnegro.systems.gumshoe.spreadsheets.writing import rows_of

_LAYOUT_OF = {Card: CARDS, Foe: FOES, Hazard: HAZARDS}
_Waiting = defaultdict[tuple[Layout, str], list[StoredEntry]]


def read(grids: Iterable[Grid], words: Vocabulary, stored: Iterable[StoredEntry] = ()) -> Contents:
    """The entries in these grids. `stored` are the campaign's own, which fill in the columns that a sheet lacks."""
    waiting: _Waiting = defaultdict(list)
    for one in stored:
        waiting[_LAYOUT_OF[type(one)], folded(one.title if isinstance(one, Card) else one.name)].append(one)
    contents, finder, has_header = Contents(), HeaderFinder(LAYOUTS.values()), False
    for grid in grids:
        if header := finder.find(grid):
            has_header = True
            _read_sheet(grid, header, words, waiting, contents)
        elif grid.rows:
            note = _("The sheet “%(sheet)s” is skipped: it has no headers of cards, foes or hazards.")
            contents.notes.append(note % {"sheet": grid.name})
    if not has_header:
        raise Unreadable(
            _(
                "This file has no headers of cards, foes or hazards. "
                "A sheet of cards needs a row with Title, Kind and Severity at the top."
            )
        )
    if not (contents.cards or contents.foes or contents.hazards or contents.problems):
        raise Unreadable(_("This file has headers, but no rows under them."))
    contents.problems += _repeated_titles(contents.cards)
    contents.problems.sort(key=lambda problem: (problem.sheet, problem.row))
    return contents


def _read_sheet(grid: Grid, header: Header, words: Vocabulary, waiting: _Waiting, contents: Contents) -> None:
    rows = list(rows_under(grid, header))
    groups = [(group, _take_namesake(group[0], waiting)) for group in grouped(rows)]
    adds = not groups or any(namesake is None for _rows, namesake in groups)
    if problems := list(header_problems(grid, header, adds=adds)):
        contents.problems += problems
        return
    for column in header.unknown:
        contents.notes.append(_("The column “%(column)s” is not known, and is skipped.") % {"column": column})
    for own, namesake in groups:
        group = completed(own, rows_of(entry_of(namesake), words)) if namesake else own
        if header.layout is CARDS:
            card = _card(group, words)
            if isinstance(namesake, Card):
                card = replace(card, rules=with_stored_order(card.rules, namesake.rules, header))
            contents.cards.append(FoundEntry(card, group, namesake))
        elif header.layout is FOES:
            contents.foes.append(FoundEntry(_foe(group, words), group, namesake))
        else:
            contents.hazards.append(FoundEntry(_hazard(group[0], words), group, namesake))
        if len(contents.cards) + len(contents.foes) + len(contents.hazards) > limits.MOST_ENTRIES:
            message = _("The limit is %(limit)d cards, foes and hazards to a file. Split it.")
            raise Unreadable(message % {"limit": limits.MOST_ENTRIES})
    contents.problems += [problem for row in rows for problem in row.problems]


def _take_namesake(row: SheetRow, waiting: _Waiting) -> StoredEntry | None:
    """The stored entry that a row replaces. Several of one name are paired off in order."""
    namesakes = waiting[row.header.layout, folded(row.name)]
    return namesakes.pop(0) if namesakes else None


def _card(rows: Sequence[SheetRow], words: Vocabulary) -> CardDraft:
    row = rows[0]
    return CardDraft(
        title=row.line("title", MAX_NAME_LENGTH),
        kind=row.choice("kind", words.kinds),
        severity=row.choice("severity", words.severities),
        text=row.text("text", MAX_TEXT_LENGTH),
        rules=read_rules(rows, words),
        continuity=row.flag("continuity", words.flags),
        nonlethal=row.flag("nonlethal", words.flags),
        counts_as=row.whole("counts_as", 1, 2, default=1),
    )


def _foe(rows: Sequence[SheetRow], words: Vocabulary) -> FoeEntry:
    row = rows[0]
    escape, other, kill = (row.whole(column, 1, MAX_NUMBER) for column in ("escape", "other", "kill"))
    return FoeEntry(
        name=row.line("name", MAX_NAME_LENGTH),
        threat=Threat(escape, other, kill, row.whole("toll", 0, MAX_NUMBER)),
        slots=_slots(row),
        description=row.text("description", MAX_DESCRIPTION_LENGTH),
        numbers=row.line("numbers", MAX_NAME_LENGTH),
        never_surrenders=row.flag("never_surrenders", words.flags),
        intelligent=row.flag("intelligent", words.flags),
        suggested_modifiers=tuple(_modifiers(rows)),
    )


def _modifiers(rows: Sequence[SheetRow]) -> Iterator[Named]:
    for count, row in enumerate((one for one in rows if one.has("circumstance") or one.has("modifier")), 1):
        value = row.whole("modifier", -MAX_NUMBER, MAX_NUMBER)
        if not value:
            row.refuse("modifier", _("Write a number other than 0, such as +1 or -2."))
        if not row["circumstance"]:
            row.refuse("circumstance", _("Say what this modifier is for."))
        if count > MAX_MODIFIERS:
            fix = _("The limit is %(limit)d suggested modifiers to a foe. Remove this one.")
            row.refuse("circumstance", fix % {"limit": MAX_MODIFIERS})
        yield Named(row.line("circumstance", MAX_NAME_LENGTH), value)


def _hazard(row: SheetRow, words: Vocabulary) -> HazardEntry:
    return HazardEntry(
        name=row.line("name", MAX_NAME_LENGTH),
        ability=row.choice("ability", words.abilities),
        difficulty=row.whole("difficulty", HAZARD_DIFFICULTIES[0], HAZARD_DIFFICULTIES[-1]),
        slots=_slots(row),
        description=row.text("description", MAX_DESCRIPTION_LENGTH),
    )


def _slots(row: SheetRow) -> dict[str, str]:
    return {column: title_in(row.line(column, MAX_NAME_LENGTH)) for column in SLOTS if row.has(column)}


def _repeated_titles(cards: Iterable[FoundEntry[CardDraft]]) -> Iterator[Problem]:
    first: dict[str, SheetRow] = {}
    for card in cards:
        row = card.rows[0]
        if card.entry.title and (earlier := first.setdefault(folded(card.entry.title), row)) is not row:
            fix = _(
                "Row %(row)d has this title too. Change it or, to add a rule to that card, keep only the rule."
            )
            yield row.problem("title", fix % {"row": earlier.number})
