from django.apps import AppConfig


class AbilityTestsConfig(AppConfig):
    name = "rolnegro.systems.gumshoe.ability_tests"

    def ready(self) -> None:
        from rolnegro.help.topics import add_topic
        from rolnegro.systems.gumshoe.ability_tests.help.topic import TOPIC

        add_topic(TOPIC)
