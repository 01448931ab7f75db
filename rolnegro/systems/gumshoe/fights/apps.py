from django.apps import AppConfig


class FightsConfig(AppConfig):
    name = "rolnegro.systems.gumshoe.fights"

    def ready(self) -> None:
        from rolnegro.encounters.kinds import ENCOUNTER_KINDS
        from rolnegro.help.topics import add_topic
        from rolnegro.systems.gumshoe.fights.help.topic import TOPIC
        from rolnegro.systems.gumshoe.fights.kind import GroupFight
        from rolnegro.systems.gumshoe.fights.presenter import PRESENTER

        add_topic(TOPIC)
        ENCOUNTER_KINDS.add(GroupFight.code, GroupFight(PRESENTER))
