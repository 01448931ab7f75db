from django.apps import AppConfig


class RollsConfig(AppConfig):
    name = "rolnegro.systems.sombra.rolls"

    def ready(self) -> None:
        from rolnegro.help.topics import add_topic
        from rolnegro.systems.sombra.rolls.help.topic import TOPIC

        add_topic(TOPIC)
