from django.apps import AppConfig


class SheetsConfig(AppConfig):
    name = "rolnegro.systems.sombra.sheets"
    label = "sombra_sheets"

    def ready(self) -> None:
        from rolnegro.characters.sheet_kinds import register_sheet
        from rolnegro.systems.sombra.sheets.kind import SOMBRA_SHEET

        register_sheet(SOMBRA_SHEET)
