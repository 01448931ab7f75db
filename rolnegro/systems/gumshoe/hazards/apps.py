from django.apps import AppConfig


class HazardsConfig(AppConfig):
    name = "rolnegro.systems.gumshoe.hazards"

    def ready(self) -> None:
        from rolnegro.campaigns.archive_tables import add_tables
        from rolnegro.systems.gumshoe.hazards.archive import HAZARD_CARDS, HAZARDS

        add_tables(HAZARDS, HAZARD_CARDS)
