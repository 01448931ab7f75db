"""What Sistema Sombra shows on a character's pages, and above the list of characters."""

from dataclasses import dataclass

from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Tab
from rolnegro.characters.new_sheets import drafted
from rolnegro.characters.slots import CharacterPage
from rolnegro.systems.sombra.catalogue.queries import gear_on_offer
from rolnegro.systems.sombra.sheets.drafts import Draft
from rolnegro.systems.sombra.sheets.new_sheets import first_sheet
from rolnegro.systems.sombra.sheets.queries import bleeding, examined
from rolnegro.systems.sombra.sheets.stored import sheet_for
from rolnegro.systems.sombra.system import SOMBRA, uses_sombra
from sombra.sheets import Sheet


def sheet(page: CharacterPage) -> Sheet | None:
    if not uses_sombra(page.reader.campaign):
        return None
    shown = sheet_for(page.reader, page.character)
    return None if shown.is_blank else shown


def can_give_sheet(page: CharacterPage) -> bool:
    return page.reader.is_gm and uses_sombra(page.reader.campaign) and sheet(page) is None


def gear(page: CharacterPage) -> Sheet | None:
    return sheet(page) if page.tab is Tab.GEAR else None


def examined_wounds(page: CharacterPage) -> Sheet | None:
    """The wounds that the reader has examined, on the first page of the patient that the reader can open."""
    reader, patient = page.reader, page.character
    is_first_page = page.tab is (None if reader.controls(patient) else Tab.DESCRIPTION)
    if reader.is_gm or not is_first_page or not uses_sombra(reader.campaign):
        return None
    seen = examined(reader, patient)
    return seen if seen.wounds else None


@dataclass(frozen=True)
class DraftedSheet:
    """A draft, and the sheet that approving it would give."""

    draft: Draft
    sheet: Sheet


def drafted_sheet(page: CharacterPage) -> DraftedSheet | None:
    if not (numbers := drafted(page.character, SOMBRA)):
        return None
    draft, campaign = Draft.of(numbers), page.reader.campaign
    return DraftedSheet(draft, first_sheet(draft, gear_on_offer(campaign), campaign, Sheet()))


def can_make_gang(gm: Reader) -> bool:
    return uses_sombra(gm.campaign)


def can_pass_time(gm: Reader) -> bool:
    return uses_sombra(gm.campaign) and bool(bleeding(gm))
