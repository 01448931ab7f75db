from django.apps import AppConfig


class SheetsConfig(AppConfig):
    name = "rolnegro.systems.gumshoe.sheets"
    label = "gumshoe_sheets"
