from django.apps import AppConfig


class EncountersConfig(AppConfig):
    name = "rolnegro.encounters"

    def ready(self) -> None:
        from rolnegro.encounters.whereabouts import seen_fighting
        from rolnegro.scenes import met_characters

        met_characters.SIGHTINGS.append(seen_fighting)
