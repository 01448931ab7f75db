"""From a file's cells to drafts of entries. It knows nothing of any campaign."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from rolnegro.case.importing.columns import DATES, ENTRIES, PARTS
from rolnegro.case.importing.dates import Dates
from rolnegro.case.models import LONGEST_TITLE, LONGEST_WHEN, Kind
from rolnegro.case.preparing import LONGEST_NAME, EntryDraft
from rolnegro.common.folding import folded
from rolnegro.common.forms.fields import MAX_POST_LENGTH
from rolnegro.common.spreadsheets.grids import Grid, Unreadable
from rolnegro.common.spreadsheets.headers import HeaderFinder
from rolnegro.common.spreadsheets.limits import MOST_ENTRIES
from rolnegro.common.spreadsheets.rows import Problem, SheetRow, header_problems, rows_under
from rolnegro.common.spreadsheets.spellings import Spellings, also, plain, yes_or_no

_OTHER_KINDS = {
    Kind.CLUE: "clues|pistas",
    Kind.PERSON: "people|personas|character|personaje|npc|pnj",
    Kind.PLACE: "places|lugares|location",
    Kind.DOCUMENT: "documents|documentos|handout",
    Kind.EVENT: "events|sucesos|evento",
}


@dataclass
class Contents:
    """Each row's draft, by its folded title. What is in `notes` stops nothing."""

    entries: dict[str, tuple[SheetRow, EntryDraft]] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def read(grids: Iterable[Grid]) -> Contents:
    contents = Contents()
    rows = _rows(grids, contents)
    kinds, flags, dates = (
        Spellings({one: one.label for one in Kind}, also(_OTHER_KINDS)),
        yes_or_no(),
        Dates(rows),
    )
    for row in rows:
        draft = _draft(row, kinds, flags, dates)
        first, _its_draft = contents.entries.setdefault(folded(draft.title), (row, draft))
        if not (draft.title and any(map(plain, row.cells.values()))):  # Signs alone are a rule or a fence.
            row.refuse("title", _("Give the entry a title."))
        elif first is not row:
            fix = _("Another entry has this title: %(place)s. Change one, or keep only one.")
            row.refuse("title", fix % {"place": first.problem("title", "").place})
        contents.problems += row.problems
    return contents


def _rows(grids: Iterable[Grid], contents: Contents) -> list[SheetRow]:
    finder = HeaderFinder([ENTRIES])
    sheets = [(grid, finder.find(grid)) for grid in grids if grid.rows]
    if not any(header for _grid, header in sheets):
        raise Unreadable(
            _("This file has no headers of entries. It needs a row at the top with Title and Text.")
        )
    rows: list[SheetRow] = []
    for grid, header in sheets:
        if header is None:
            note = _("The sheet “%(sheet)s” is skipped: it has no headers of entries.")
            contents.notes.append(note % {"sheet": grid.name})
        elif problems := list(header_problems(grid, header, adds=True)):
            contents.problems += problems
        else:
            note = _("The column “%(column)s” is not known, and is skipped.")
            contents.notes += [note % {"column": column} for column in header.unknown]
            rows += rows_under(grid, header)
    if not (rows or contents.problems):
        raise Unreadable(_("This file has headers, but no rows under them."))
    if len(rows) > MOST_ENTRIES:
        raise Unreadable(_("The limit is %(limit)d entries to a file. Split it.") % {"limit": MOST_ENTRIES})
    return rows


def _draft(row: SheetRow, kinds: Spellings[Kind], flags: Spellings[bool], dates: Dates) -> EntryDraft:
    """With no kind, a row is an event if it has a date, and otherwise a clue."""
    kind = Kind.EVENT if any(map(row.has, DATES)) else Kind.CLUE
    if row.has("kind"):
        kind = row.choice("kind", kinds)
    day, hour = dates.read(row) if kind == Kind.EVENT else (None, None)
    if kinds.read(row["kind"]) not in (None, Kind.EVENT):
        row.refuse_any(DATES, _("Only an event has a date. Change the kind, or move the date to the text."))
    return EntryDraft(
        title=row.line("title", LONGEST_NAME if kind == Kind.PERSON else LONGEST_TITLE),
        kind=kind,
        texts=[_prose(row, column) for column in PARTS if column == "text" or row.has(column)],
        gm_notes=_prose(row, "gm_notes"),
        is_core=row.flag("core", flags),
        when=row.line("when", LONGEST_WHEN) if row.has("when") else "",
        day=day,
        hour=hour,
    )


def _prose(row: SheetRow, column: str) -> str:
    return row.text(column, MAX_POST_LENGTH) if row.has(column) else ""
