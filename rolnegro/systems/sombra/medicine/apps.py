from django.apps import AppConfig


class MedicineConfig(AppConfig):
    name = "rolnegro.systems.sombra.medicine"

    def ready(self) -> None:
        from rolnegro.help.topics import add_topic
        from rolnegro.scenes.tools import SCENE_TOOLS
        from rolnegro.systems.sombra.medicine.help.topic import TOPIC
        from rolnegro.systems.sombra.medicine.urls import TOOLS

        add_topic(TOPIC)
        SCENE_TOOLS.extend(TOOLS)
