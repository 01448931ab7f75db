from django.apps import AppConfig


class SpreadsheetsConfig(AppConfig):
    name = "rolnegro.systems.gumshoe.spreadsheets"

    def ready(self) -> None:
        from rolnegro.common.upload_limits import UPLOAD_LIMITS, UploadLimit
        from rolnegro.systems.gumshoe.spreadsheets.limits import MOST_BYTES

        UPLOAD_LIMITS.append(UploadLimit(MOST_BYTES))
