from django.apps import AppConfig


class BookConfig(AppConfig):
    name = "rolnegro.transfer.book"

    def ready(self) -> None:
        from rolnegro.jobs.kinds import JOB_KINDS
        from rolnegro.transfer.book.epub import JOB

        JOB_KINDS.add("book", JOB)
