"""A sheet as its player and the GM read it: on the character's page, in the scene's drawer and on the panel."""

from dataclasses import dataclass

from django.http import Http404

from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.characters.new_sheets import drafted
from rolnegro.characters.slots import CharacterPage
from rolnegro.panel.summaries import SheetInBrief
from rolnegro.systems.free.rules.changes import as_sheet
from rolnegro.systems.free.rules.sheets import Sheet
from rolnegro.systems.free.rules.templates import Kind, Template
from rolnegro.systems.free.rules.values import Entry, entries
from rolnegro.systems.free.sheets.kind import FREE_SHEET
from rolnegro.systems.free.system import FREE, template_of, uses_free

Sections = list[tuple[str, list[Entry]]]


def _by_section(template: Template, sheet: Sheet) -> Sections:
    by_key = {entry.field.key: entry for entry in entries(template, sheet)}
    return [
        (one.name, [by_key[field.key] for field in one.fields]) for one in template.sections if one.fields
    ]


def sheet(page: CharacterPage) -> Sections:
    """Every character has the campaign's sheet, with its starting values until something is written on it."""
    if not uses_free(page.reader.campaign):
        return []
    return _by_section(template_of(page.reader.campaign), FREE_SHEET.shown_to(page.reader, page.character))


def drafted_sheet(page: CharacterPage) -> Sections:
    if not uses_free(page.reader.campaign):
        return []
    return _by_section(template_of(page.reader.campaign), as_sheet(drafted(page.character, FREE)))


def counter(reader: Reader, character: Character, key: str) -> Entry:
    for entry in entries(template_of(reader.campaign), FREE_SHEET.shown_to(reader, character)):
        if entry.field.key == key and entry.field.kind is Kind.COUNTER:
            return entry
    raise Http404


def needs_building(page: CharacterPage) -> bool:
    campaign = page.reader.campaign
    return page.reader.is_gm and uses_free(campaign) and not template_of(campaign).fields


@dataclass(frozen=True)
class FreeInBrief(SheetInBrief):
    """What changes in play: the counters, and the names of the boxes that are ticked."""

    template = "systems/free/sheets/in_brief.html"
    order = 20
    joins_the_party = False

    counters: tuple[Entry, ...]
    ticked: tuple[str, ...]


def in_brief(reader: Reader, character: Character) -> FreeInBrief | None:
    """A sheet on which nothing changes in play has none, and so takes no column of the panel."""
    template, shown = template_of(reader.campaign), FREE_SHEET.shown_to(reader, character)
    changes_in_play = any(one.kind in (Kind.COUNTER, Kind.TICK) for one in template.fields)
    if not changes_in_play or (FREE_SHEET.is_blank(shown) and character.player_id is None):
        return None
    found = entries(template, shown)
    return FreeInBrief(
        tuple(one for one in found if one.field.kind is Kind.COUNTER),
        tuple(one.field.name for one in found if one.field.kind is Kind.TICK and one.value),
    )


def for_catching_up(page: CharacterPage) -> FreeInBrief | None:
    return in_brief(page.reader, page.character) if uses_free(page.reader.campaign) else None
