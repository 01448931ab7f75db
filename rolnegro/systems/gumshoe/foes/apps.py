from django.apps import AppConfig


class FoesConfig(AppConfig):
    name = "rolnegro.systems.gumshoe.foes"

    def ready(self) -> None:
        from rolnegro.campaigns.archive_tables import add_tables
        from rolnegro.systems.gumshoe.foes.archive import FOE_CARDS, FOES

        add_tables(FOES, FOE_CARDS)
