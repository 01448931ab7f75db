"""What holds for a character's sheets in any rule system."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from django.db.models import Model, QuerySet

from rolnegro.characters.models import Character, StoredSheet
from rolnegro.characters.sheet_kinds import SHEET_KINDS, Standing
from rolnegro.characters.sheet_subquery import SheetsOf

Row = TypeVar("Row", bound=Model)
Rows = TypeVar("Rows", bound=QuerySet[Any])


def standing(character: Character) -> Standing:
    """The worst standing that any of a character's sheets gives."""
    each = (kind.standing(kind.unfiltered(character)) for kind in SHEET_KINDS.values())
    return max(each, key=lambda one: one.severity, default=Standing.IN_PLAY)


def mark_the_dead(characters: Iterable[Character]) -> None:
    """Bring `is_dead` into line with their sheets."""
    for character in characters:
        if character.is_dead != (standing(character) is Standing.DEAD):
            character.is_dead = not character.is_dead
            character.save(update_fields=["is_dead"])


def drafted_numbers(character: Character, system: str) -> dict[str, Any]:
    """What the player asks for on one system's sheet, until the GM approves the character."""
    stored = character.stored_drafts.get(system)
    return SHEET_KINDS[system].draft_format.load(stored) if stored else {}


def save_drafted_numbers(character: Character, by_system: Mapping[str, Mapping[str, Any]]) -> None:
    """Store a draft's numbers, inside an action. Those of systems that are not named stay as they are."""
    rows = [
        StoredSheet(
            character=character,
            system=system,
            stored=SHEET_KINDS[system].sheet_format.dump(SHEET_KINDS[system].blank),
            stored_draft=SHEET_KINDS[system].draft_format.dump(dict(numbers)),
        )
        for system, numbers in by_system.items()
    ]
    save_column(rows, "stored_draft")
    character.stored_drafts.update({row.system: row.stored_draft for row in rows})


def save_column(rows: list[StoredSheet], column: str) -> None:
    """Insert these rows in one statement. One that exists already takes only this column."""
    StoredSheet.unfiltered.bulk_create(
        rows, update_conflicts=True, unique_fields=["character", "system"], update_fields=[column]
    )


def selecting_sheets(rows: Rows) -> Rows:
    """Select each row's character and their sheets, which a join alone does not bring. See `with_sheets`."""
    return rows.select_related("character").annotate(character_sheets=SheetsOf("character"))


def with_sheets(rows: Iterable[Row]) -> list[Row]:
    """Give each row's character the sheets that `selecting_sheets` fetched."""
    found: list[Any] = list(rows)
    for row in found:
        if row.character:
            row.character.unfiltered_sheets_text = row.character_sheets
    return found
