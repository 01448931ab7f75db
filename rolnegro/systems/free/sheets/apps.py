from django.apps import AppConfig

FOLDER = "systems/free/sheets"


class SheetsConfig(AppConfig):
    name = "rolnegro.systems.free.sheets"
    label = "free_sheets"

    def ready(self) -> None:
        from rolnegro.advancement.improvements import IMPROVEMENT_KINDS
        from rolnegro.characters import slots
        from rolnegro.characters.forms.sheet_fields import SHEET_FIELDS
        from rolnegro.characters.new_sheets import SHEET_STARTERS, SheetStarter
        from rolnegro.characters.sheet_kinds import register_sheet
        from rolnegro.free_rolls.sheet_values import VALUE_SOURCES
        from rolnegro.pace.slots import SHEETS_NOW
        from rolnegro.panel.summaries import SHEETS_IN_BRIEF
        from rolnegro.systems.free.rules.changes import first_effects
        from rolnegro.systems.free.sheets import history, shown
        from rolnegro.systems.free.sheets.forms import FreeFields
        from rolnegro.systems.free.sheets.improving import HigherNumbers
        from rolnegro.systems.free.sheets.kind import FREE_SHEET
        from rolnegro.systems.free.sheets.numbers import NUMBERS
        from rolnegro.systems.free.system import FREE, template_of

        register_sheet(FREE_SHEET)
        SHEET_FIELDS.add(FREE, FreeFields)
        SHEET_STARTERS.add(
            FREE,
            SheetStarter(
                lambda act, new: first_effects(template_of(act.campaign), new.numbers), has_defaults=True
            ),
        )
        slots.DRAFTED_SHEETS.add(f"{FOLDER}/sheet.html", shown.drafted_sheet, order=20)
        slots.SHEETS.add(f"{FOLDER}/sheet.html", shown.sheet, order=20)
        slots.SHEETS.add("systems/free/sheet_templates/settings_box.html", shown.needs_building, order=90)
        slots.UNDER_SHEETS.add(f"{FOLDER}/undoable.html", history.undoable, order=-1)
        SHEETS_IN_BRIEF.add(FREE, shown.in_brief)
        SHEETS_NOW.add(f"{FOLDER}/catching_up.html", shown.for_catching_up, order=30)
        VALUE_SOURCES.append(NUMBERS)
        IMPROVEMENT_KINDS.add(HigherNumbers.code, HigherNumbers())
