from django.apps import AppConfig


class FightingConfig(AppConfig):
    name = "rolnegro.systems.sombra.fighting"

    def ready(self) -> None:
        from rolnegro.scenes.met_characters import SIGHTINGS
        from rolnegro.systems.sombra.fighting.sightings import seen_fighting

        SIGHTINGS.append(seen_fighting)
