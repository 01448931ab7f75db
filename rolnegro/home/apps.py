from django.apps import AppConfig


class HomeConfig(AppConfig):
    name = "rolnegro.home"

    def ready(self) -> None:
        from rolnegro.characters.slots import ABOVE_DRAFT, ABOVE_PAGE
        from rolnegro.home.next_step import on_their_page

        for slot in (ABOVE_DRAFT, ABOVE_PAGE):
            slot.add("home/next_step.html", on_their_page, order=-1)
