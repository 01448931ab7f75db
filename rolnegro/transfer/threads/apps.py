from django.apps import AppConfig


class ThreadsConfig(AppConfig):
    name = "rolnegro.transfer.threads"

    def ready(self) -> None:
        from rolnegro.common.upload_limits import UPLOAD_LIMITS, UploadLimit
        from rolnegro.jobs.kinds import JOB_KINDS
        from rolnegro.transfer.threads.importing import JOB
        from rolnegro.transfer.threads.reading.files import MOST_BYTES

        JOB_KINDS.add("thread", JOB)
        UPLOAD_LIMITS.append(UploadLimit(MOST_BYTES))
