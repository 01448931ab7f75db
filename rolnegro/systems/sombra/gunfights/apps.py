from django.apps import AppConfig


class GunfightsConfig(AppConfig):
    name = "rolnegro.systems.sombra.gunfights"

    def ready(self) -> None:
        from rolnegro.encounters.kinds import ENCOUNTER_KINDS
        from rolnegro.help.topics import add_topic
        from rolnegro.maps.hooks import HOLDS_THE_MAP
        from rolnegro.pace.automation import AUTOMATIONS
        from rolnegro.pace.orders import ORDERS_KINDS
        from rolnegro.panel.needs import NEEDS_THE_GM, awaiting
        from rolnegro.scenes.prompts.kinds import register_prompts
        from rolnegro.scenes.tools import SCENE_TOOLS
        from rolnegro.systems.sombra.gunfights.answers import PROMPTS
        from rolnegro.systems.sombra.gunfights.automation import AUTOMATION
        from rolnegro.systems.sombra.gunfights.help.topic import TOPIC
        from rolnegro.systems.sombra.gunfights.kind import GunfightKind
        from rolnegro.systems.sombra.gunfights.on_map.board import holds_the_map
        from rolnegro.systems.sombra.gunfights.presenter import PRESENTER
        from rolnegro.systems.sombra.gunfights.standing_orders import GUNFIGHT_ORDERS
        from rolnegro.systems.sombra.gunfights.urls import TOOLS

        add_topic(TOPIC)
        ENCOUNTER_KINDS.add(GunfightKind.code, GunfightKind(PRESENTER))
        AUTOMATIONS.add(GunfightKind.code, AUTOMATION)
        register_prompts(*PROMPTS)
        ORDERS_KINDS.add(GUNFIGHT_ORDERS.code, GUNFIGHT_ORDERS)
        NEEDS_THE_GM.add("systems/sombra/gunfights/to_resolve.html", awaiting("resolve"), order=30)
        HOLDS_THE_MAP.append(holds_the_map)
        SCENE_TOOLS.extend(TOOLS)
