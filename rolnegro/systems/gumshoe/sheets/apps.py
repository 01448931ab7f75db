from django.apps import AppConfig


class SheetsConfig(AppConfig):
    name = "rolnegro.systems.gumshoe.sheets"
    label = "gumshoe_sheets"

    def ready(self) -> None:
        from rolnegro.characters.sheet_kinds import register_sheet
        from rolnegro.systems.gumshoe.sheets.kind import GUMSHOE_SHEET

        register_sheet(GUMSHOE_SHEET)
