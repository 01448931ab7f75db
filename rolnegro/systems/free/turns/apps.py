from pathlib import Path

from django.apps import AppConfig


class TurnsConfig(AppConfig):
    name = "rolnegro.systems.free.turns"

    def ready(self) -> None:
        from rolnegro.encounters.kinds import ENCOUNTER_KINDS
        from rolnegro.help.topics import Topic, add_topic
        from rolnegro.maps.hooks import HIDES_A_TOKEN
        from rolnegro.pace.automation import AUTOMATIONS
        from rolnegro.scenes.prompts.kinds import register_prompts
        from rolnegro.scenes.tools import SCENE_TOOLS
        from rolnegro.systems.free.system import FREE
        from rolnegro.systems.free.turns.answers import PROMPT
        from rolnegro.systems.free.turns.automation import AUTOMATION
        from rolnegro.systems.free.turns.kind import TurnsKind
        from rolnegro.systems.free.turns.on_map import is_of_a_hidden_combatant
        from rolnegro.systems.free.turns.presenter import PRESENTER
        from rolnegro.systems.free.turns.urls import TOOL

        ENCOUNTER_KINDS.add(TurnsKind.code, TurnsKind(PRESENTER))
        AUTOMATIONS.add(TurnsKind.code, AUTOMATION)
        HIDES_A_TOKEN.append(is_of_a_hidden_combatant)
        register_prompts(PROMPT)
        SCENE_TOOLS.append(TOOL)
        add_topic(Topic("turns", Path(__file__).parent / "help", FREE, order=32))
