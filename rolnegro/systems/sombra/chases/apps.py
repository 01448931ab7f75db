from django.apps import AppConfig


class ChasesConfig(AppConfig):
    name = "rolnegro.systems.sombra.chases"

    def ready(self) -> None:
        from rolnegro.help.topics import add_topic
        from rolnegro.systems.sombra.chases.help.topic import TOPIC

        add_topic(TOPIC)
