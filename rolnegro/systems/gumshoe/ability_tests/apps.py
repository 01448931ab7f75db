from django.apps import AppConfig


class AbilityTestsConfig(AppConfig):
    name = "rolnegro.systems.gumshoe.ability_tests"

    def ready(self) -> None:
        from rolnegro.help.topics import add_topic
        from rolnegro.scenes.notices import NOTICE, SECRET
        from rolnegro.scenes.prompts.kinds import register_prompts
        from rolnegro.systems.gumshoe.ability_tests import notices
        from rolnegro.systems.gumshoe.ability_tests.answers import PROMPTS
        from rolnegro.systems.gumshoe.ability_tests.help.topic import TOPIC

        add_topic(TOPIC)
        register_prompts(*PROMPTS)
        NOTICE.add(notices.Asked, "systems/gumshoe/ability_tests/asked.html")
        NOTICE.add(notices.Offered, "systems/gumshoe/ability_tests/offered.html")
        NOTICE.add(notices.Attempted, "systems/gumshoe/ability_tests/attempted.html")
        NOTICE.add(notices.AttemptedBlind, "systems/gumshoe/ability_tests/attempted_blind.html")
        NOTICE.add(notices.Pushed, "systems/gumshoe/ability_tests/pushed.html")
        SECRET.add(notices.HiddenDifficulty)
