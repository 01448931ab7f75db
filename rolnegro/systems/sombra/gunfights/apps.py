from django.apps import AppConfig


class GunfightsConfig(AppConfig):
    name = "rolnegro.systems.sombra.gunfights"

    def ready(self) -> None:
        from rolnegro.help.topics import add_topic
        from rolnegro.systems.sombra.gunfights.help.topic import TOPIC

        add_topic(TOPIC)
