from django.apps import AppConfig


class PaceConfig(AppConfig):
    name = "rolnegro.pace"
    label = "waiting"  # Its tables and migrations go by this name.
