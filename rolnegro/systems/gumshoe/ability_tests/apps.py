from django.apps import AppConfig


class AbilityTestsConfig(AppConfig):
    name = "rolnegro.systems.gumshoe.ability_tests"

    def ready(self) -> None:
        from rolnegro.help.topics import add_topic
        from rolnegro.scenes.prompts.kinds import register_prompts
        from rolnegro.systems.gumshoe.ability_tests.answers import PROMPTS
        from rolnegro.systems.gumshoe.ability_tests.help.topic import TOPIC

        add_topic(TOPIC)
        register_prompts(*PROMPTS)
