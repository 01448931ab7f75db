from django.apps import AppConfig


class FightsConfig(AppConfig):
    name = "rolnegro.systems.gumshoe.fights"

    def ready(self) -> None:
        from rolnegro.help.topics import add_topic
        from rolnegro.systems.gumshoe.fights.help.topic import TOPIC

        add_topic(TOPIC)
