from django.apps import AppConfig


class SpreadsheetsConfig(AppConfig):
    name = "rolnegro.systems.gumshoe.spreadsheets"

    def ready(self) -> None:
        from rolnegro.common.spreadsheets.limits import MOST_BYTES
        from rolnegro.common.upload_limits import UPLOAD_LIMITS, UploadLimit

        UPLOAD_LIMITS.append(UploadLimit(MOST_BYTES))
