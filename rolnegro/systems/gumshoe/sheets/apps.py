from django.apps import AppConfig


class SheetsConfig(AppConfig):
    name = "rolnegro.systems.gumshoe.sheets"
    label = "gumshoe_sheets"

    def ready(self) -> None:
        from rolnegro.characters import slots
        from rolnegro.characters.forms.sheet_fields import SHEET_FIELDS
        from rolnegro.characters.new_sheets import SHEET_STARTERS
        from rolnegro.characters.sheet_kinds import register_sheet
        from rolnegro.free_rolls.sheet_values import VALUE_SOURCES
        from rolnegro.pace.slots import SHEETS_NOW
        from rolnegro.panel.summaries import SHEETS_IN_BRIEF
        from rolnegro.systems.gumshoe.sheets import in_brief, page_parts
        from rolnegro.systems.gumshoe.sheets.dice_values import RATINGS
        from rolnegro.systems.gumshoe.sheets.kind import GUMSHOE_SHEET
        from rolnegro.systems.gumshoe.sheets.new_sheet_fields import RatingFields
        from rolnegro.systems.gumshoe.sheets.new_sheets import STARTER
        from rolnegro.systems.gumshoe.system import GUMSHOE

        register_sheet(GUMSHOE_SHEET)
        SHEET_STARTERS.add(GUMSHOE, STARTER)
        SHEET_FIELDS.add(GUMSHOE, RatingFields)
        slots.DRAFTED_SHEETS.add("systems/gumshoe/sheets/drafted.html", page_parts.drafted_ratings, order=20)
        slots.SHEETS.add("systems/gumshoe/sheets/sheet.html", page_parts.sheet, order=20)
        slots.SHEETS.add("systems/gumshoe/sheets/give_a_sheet.html", page_parts.can_give_sheet, order=90)
        SHEETS_IN_BRIEF.add(GUMSHOE, in_brief.for_panel)
        SHEETS_NOW.add("systems/gumshoe/sheets/catching_up.html", in_brief.for_catching_up, order=10)
        VALUE_SOURCES.append(RATINGS)
