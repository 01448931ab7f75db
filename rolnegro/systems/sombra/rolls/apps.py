from django.apps import AppConfig


class RollsConfig(AppConfig):
    name = "rolnegro.systems.sombra.rolls"

    def ready(self) -> None:
        from rolnegro.help.topics import add_topic
        from rolnegro.scenes.prompts.kinds import register_prompts
        from rolnegro.systems.sombra.rolls.answers.checks import CHECK_PROMPT
        from rolnegro.systems.sombra.rolls.answers.contests import OPPOSE_PROMPT
        from rolnegro.systems.sombra.rolls.help.topic import TOPIC

        add_topic(TOPIC)
        register_prompts(CHECK_PROMPT, OPPOSE_PROMPT)
