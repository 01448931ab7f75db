from django.apps import AppConfig


class TimelineConfig(AppConfig):
    name = "rolnegro.case.timeline"

    def ready(self) -> None:
        from rolnegro.case.slots import FILE_TABS

        FILE_TABS.add("case/timeline/tab.html", order=1)
