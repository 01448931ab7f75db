from django.apps import AppConfig


class SheetTemplatesConfig(AppConfig):
    name = "rolnegro.systems.free.sheet_templates"
