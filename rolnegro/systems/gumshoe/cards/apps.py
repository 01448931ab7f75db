from django.apps import AppConfig


class CardsConfig(AppConfig):
    name = "rolnegro.systems.gumshoe.cards"

    def ready(self) -> None:
        from rolnegro.help.topics import add_topic
        from rolnegro.scenes.prompts.kinds import register_prompts
        from rolnegro.systems.gumshoe.cards.hands.answers import AID_PROMPT
        from rolnegro.systems.gumshoe.cards.help.topic import TOPIC

        add_topic(TOPIC)
        register_prompts(AID_PROMPT)
