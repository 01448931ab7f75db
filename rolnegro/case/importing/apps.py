from operator import attrgetter

from django.apps import AppConfig


class ImportingConfig(AppConfig):
    name = "rolnegro.case.importing"
    label = "case_importing"

    def ready(self) -> None:
        from rolnegro.case.slots import FILE_TOOLS
        from rolnegro.common.spreadsheets.limits import MOST_BYTES
        from rolnegro.common.upload_limits import UPLOAD_LIMITS, UploadLimit

        FILE_TOOLS.add("case/importing/button.html", attrgetter("is_gm"))
        UPLOAD_LIMITS.append(UploadLimit(MOST_BYTES))
