from django.apps import AppConfig


class SearchConfig(AppConfig):
    name = "rolnegro.search"

    def ready(self) -> None:
        from rolnegro.scenes.scene_page import QUIET_LINKS
        from rolnegro.search import in_recaps
        from rolnegro.search.slots import BEFORE_THE_POSTS

        QUIET_LINKS.add("search/scene_link.html", order=-2)
        BEFORE_THE_POSTS.add("search/recaps.html", in_recaps.found, order=20)
