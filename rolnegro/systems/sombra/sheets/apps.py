from django.apps import AppConfig


class SheetsConfig(AppConfig):
    name = "rolnegro.systems.sombra.sheets"
    label = "sombra_sheets"
