from django.apps import AppConfig


class SearchConfig(AppConfig):
    name = "rolnegro.search"

    def ready(self) -> None:
        from rolnegro.scenes.scene_page import QUIET_LINKS

        QUIET_LINKS.add("search/scene_link.html", order=-2)
