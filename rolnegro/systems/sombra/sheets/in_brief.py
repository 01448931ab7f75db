"""Hit points and weapons in brief, for the GM's panel."""

from dataclasses import dataclass

from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.panel.summaries import SheetInBrief, SheetsInBrief
from rolnegro.systems.sombra.sheets.stored import sheet_for
from rolnegro.systems.sombra.system import sombra_rules, uses_sombra
from sombra.gear import Carried
from sombra.passing_time import is_bleeding
from sombra.readying import in_hand
from sombra.sheets import Condition, Sheet


@dataclass(frozen=True)
class SombraInBrief(SheetInBrief):
    template = "systems/sombra/sheets/in_brief.html"
    order = 10
    joins_the_party = False

    whole: Sheet
    condition: Condition
    is_bleeding: bool
    in_hand: tuple[Carried, ...]


def for_panel(reader: Reader, character: Character) -> SombraInBrief | None:
    sheet, campaign = sheet_for(reader, character), reader.campaign
    if sheet.is_blank:
        return None
    condition = sheet.condition(sombra_rules(campaign))
    return SombraInBrief(sheet, condition, is_bleeding(sheet), tuple(in_hand(sheet)))


def anyone_bleeds(everything: SheetsInBrief) -> bool:
    return any(isinstance(one, SombraInBrief) and one.is_bleeding for one in everything.sheets)


def can_make_gangs(everything: SheetsInBrief) -> bool:
    return uses_sombra(everything.campaign)
