from django.apps import AppConfig


class DraftsConfig(AppConfig):
    name = "rolnegro.drafts"

    def ready(self) -> None:
        from rolnegro.campaigns.submitting import AFTER_STORING
        from rolnegro.drafts.clearing import clear_draft

        AFTER_STORING.append(clear_draft)
