"""What an entry's page shows of notes and theories."""

from dataclasses import dataclass

from rolnegro.case.slots import EntryPage
from rolnegro.case.theories import queries
from rolnegro.case.theories.forms import NoteForm
from rolnegro.case.theories.models import Note, Theory


@dataclass(frozen=True)
class ShownNote:
    note: Note
    may_edit: bool
    may_delete: bool


@dataclass(frozen=True)
class NotesAndTheories:
    notes: list[ShownNote]
    theories: list[Theory]
    form: NoteForm | None


def notes_and_theories(page: EntryPage) -> NotesAndTheories | None:
    """A GM's own words have a place in the entry, so a GM is shown this only once somebody else has written."""
    reader = page.reader
    notes = [
        ShownNote(note, queries.may_edit(reader, note), queries.may_delete(reader, note))
        for note in queries.notes_on(page.entry.pk, clearance=reader.clearance)
    ]
    theories = queries.linking(page.entry.pk, clearance=reader.clearance)
    if (reader.is_gm or reader.is_spectator) and not (notes or theories):
        return None
    return NotesAndTheories(notes, theories, NoteForm(reader) if queries.may_write(reader) else None)
