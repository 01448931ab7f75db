from django.apps import AppConfig


class PaceConfig(AppConfig):
    name = "rolnegro.pace"
    label = "waiting"  # Its tables and migrations go by this name.

    def ready(self) -> None:
        from rolnegro.campaigns.submitting import AFTER_STORING
        from rolnegro.pace.driver import drive_after_form

        AFTER_STORING.append(drive_after_form)
