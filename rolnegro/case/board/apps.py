from django.apps import AppConfig


class BoardConfig(AppConfig):
    name = "rolnegro.case.board"

    def ready(self) -> None:
        from rolnegro.case.slots import ENTRY_SECTIONS, FILE_TABS

        FILE_TABS.add("case/board/tab.html", order=2)
        ENTRY_SECTIONS.add("case/board/entry_link.html", order=60)
