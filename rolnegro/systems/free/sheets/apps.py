from django.apps import AppConfig


class SheetsConfig(AppConfig):
    name = "rolnegro.systems.free.sheets"
    label = "free_sheets"

    def ready(self) -> None:
        from rolnegro.characters.sheet_kinds import register_sheet
        from rolnegro.free_rolls.sheet_values import VALUE_SOURCES
        from rolnegro.systems.free.sheets.kind import FREE_SHEET
        from rolnegro.systems.free.sheets.numbers import NUMBERS

        register_sheet(FREE_SHEET)
        VALUE_SOURCES.append(NUMBERS)
