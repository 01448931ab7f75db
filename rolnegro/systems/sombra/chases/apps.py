from django.apps import AppConfig


class ChasesConfig(AppConfig):
    name = "rolnegro.systems.sombra.chases"

    def ready(self) -> None:
        from rolnegro.common.wording.terms import add_terms
        from rolnegro.encounters.kinds import ENCOUNTER_KINDS
        from rolnegro.help.topics import add_topic
        from rolnegro.pace.automation import AUTOMATIONS
        from rolnegro.pace.orders import ORDERS_KINDS
        from rolnegro.panel.needs import NEEDS_THE_GM, awaiting
        from rolnegro.scenes.prompts.kinds import register_prompts
        from rolnegro.scenes.tools import SCENE_TOOLS
        from rolnegro.systems.sombra.chases.answers import PROMPTS
        from rolnegro.systems.sombra.chases.automation import AUTOMATION
        from rolnegro.systems.sombra.chases.help.topic import TOPIC
        from rolnegro.systems.sombra.chases.kind import ChaseKind
        from rolnegro.systems.sombra.chases.presenter import PRESENTER
        from rolnegro.systems.sombra.chases.standing_orders import CHASE_ORDERS
        from rolnegro.systems.sombra.chases.urls import TOOLS
        from rolnegro.systems.sombra.chases.wording.refusals import CHASE_REFUSALS
        from rolnegro.systems.sombra.chases.wording.terms import TERMS
        from rolnegro.systems.sombra.refusals import REFUSALS

        add_topic(TOPIC)
        ENCOUNTER_KINDS.add(ChaseKind.code, ChaseKind(PRESENTER))
        AUTOMATIONS.add(ChaseKind.code, AUTOMATION)
        register_prompts(*PROMPTS)
        REFUSALS.update(CHASE_REFUSALS)
        ORDERS_KINDS.add(CHASE_ORDERS.code, CHASE_ORDERS)
        NEEDS_THE_GM.add("systems/sombra/chases/to_resolve.html", awaiting("drive_on"), order=30)
        SCENE_TOOLS.extend(TOOLS)
        add_terms(TERMS)
