from django.apps import AppConfig


class FightsConfig(AppConfig):
    name = "rolnegro.systems.gumshoe.fights"

    def ready(self) -> None:
        from rolnegro.campaigns.archive_tables import add_tables
        from rolnegro.encounters.kinds import ENCOUNTER_KINDS
        from rolnegro.help.topics import add_topic
        from rolnegro.pace.automation import AUTOMATIONS
        from rolnegro.scenes.live.cursor import MOVES_THE_CURSOR
        from rolnegro.scenes.prompts.kinds import register_prompts
        from rolnegro.scenes.tools import SCENE_TOOLS
        from rolnegro.systems.gumshoe.fights.answers import PROMPTS
        from rolnegro.systems.gumshoe.fights.archive import PLANS
        from rolnegro.systems.gumshoe.fights.automation import AUTOMATION
        from rolnegro.systems.gumshoe.fights.help.topic import TOPIC
        from rolnegro.systems.gumshoe.fights.kind import GroupFight
        from rolnegro.systems.gumshoe.fights.plans import own_plans
        from rolnegro.systems.gumshoe.fights.presenter import PRESENTER
        from rolnegro.systems.gumshoe.fights.urls import TOOLS

        add_topic(TOPIC)
        ENCOUNTER_KINDS.add(GroupFight.code, GroupFight(PRESENTER))
        AUTOMATIONS.add(GroupFight.code, AUTOMATION)
        register_prompts(*PROMPTS)
        SCENE_TOOLS.extend(TOOLS)
        add_tables(PLANS)
        MOVES_THE_CURSOR.append(own_plans)
