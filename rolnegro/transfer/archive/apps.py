from django.apps import AppConfig


class ArchiveConfig(AppConfig):
    name = "rolnegro.transfer.archive"

    def ready(self) -> None:
        from rolnegro.common.upload_limits import UPLOAD_LIMITS, UploadLimit
        from rolnegro.jobs.kinds import JOB_KINDS
        from rolnegro.transfer.archive.container import MOST_UNPACKED
        from rolnegro.transfer.archive.jobs import EXPORT, IMPORT

        JOB_KINDS.add("export", EXPORT)
        JOB_KINDS.add("import", IMPORT)
        UPLOAD_LIMITS.append(UploadLimit(MOST_UNPACKED, route="import_campaign"))
