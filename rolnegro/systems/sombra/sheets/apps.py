from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class SheetsConfig(AppConfig):
    name = "rolnegro.systems.sombra.sheets"
    label = "sombra_sheets"

    def ready(self) -> None:
        from rolnegro.characters import slots
        from rolnegro.characters.forms.sheet_fields import SHEET_FIELDS
        from rolnegro.characters.new_sheets import SHEET_STARTERS
        from rolnegro.characters.sheet_kinds import register_sheet
        from rolnegro.free_rolls.sheet_values import VALUE_SOURCES
        from rolnegro.pace.slots import SHEETS_NOW
        from rolnegro.panel.summaries import SHEET_TOOLS, SHEETS_IN_BRIEF
        from rolnegro.scenes.posts.notices import NOTICE
        from rolnegro.systems.sombra.sheets import in_brief, page_parts
        from rolnegro.systems.sombra.sheets.dice_values import SCORES
        from rolnegro.systems.sombra.sheets.forms.new_sheet_fields import ScoreFields
        from rolnegro.systems.sombra.sheets.kind import SOMBRA_SHEET
        from rolnegro.systems.sombra.sheets.new_sheets import STARTER
        from rolnegro.systems.sombra.system import SOMBRA
        from sombra.gunfight.events import Became

        register_sheet(SOMBRA_SHEET)
        SHEET_STARTERS.add(SOMBRA, STARTER)
        SHEET_FIELDS.add(SOMBRA, ScoreFields)
        slots.DRAFTED_SHEETS.add("systems/sombra/sheets/drafted.html", page_parts.drafted_sheet, order=10)
        slots.SHEETS.add("systems/sombra/sheets/sheet.html", page_parts.sheet, order=10)
        slots.SHEETS.add("systems/sombra/sheets/give_a_sheet.html", page_parts.can_give_sheet, order=90)
        slots.ABOVE_PAGE.add("systems/sombra/sheets/examined.html", page_parts.examined_wounds)
        slots.ABOVE_PAGE.add("systems/sombra/sheets/gear_tab.html", page_parts.gear)
        slots.LIST_TOOLS.add("systems/sombra/sheets/make_a_gang.html", page_parts.can_make_gang)
        slots.LIST_TOOLS.add("systems/sombra/sheets/let_time_pass.html", page_parts.can_pass_time)
        NOTICE.add(Became, "systems/sombra/sheets/became.html", speaker=_("Time passes"))
        SHEETS_IN_BRIEF.add(SOMBRA, in_brief.for_panel)
        SHEETS_NOW.add("systems/sombra/sheets/catching_up.html", page_parts.sheet, order=20)
        SHEET_TOOLS.add("systems/sombra/sheets/panel_time.html", in_brief.anyone_bleeds)
        SHEET_TOOLS.add("systems/sombra/sheets/panel_gang.html", in_brief.can_make_gangs)
        VALUE_SOURCES.append(SCORES)
