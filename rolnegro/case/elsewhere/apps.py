from django.apps import AppConfig


class ElsewhereConfig(AppConfig):
    name = "rolnegro.case.elsewhere"
    label = "case_elsewhere"

    def ready(self) -> None:
        from rolnegro.case.elsewhere import in_catching_up, in_search
        from rolnegro.pace import catching_up
        from rolnegro.search import slots as search

        search.BEFORE_THE_POSTS.add("case/elsewhere/found.html", in_search.found)
        catching_up.BEFORE_THE_POSTS.add("case/elsewhere/learned.html", in_catching_up.learned, order=10)
