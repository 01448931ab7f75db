from django.apps import AppConfig


class MedicineConfig(AppConfig):
    name = "rolnegro.systems.sombra.medicine"

    def ready(self) -> None:
        from rolnegro.help.topics import add_topic
        from rolnegro.scenes.live.cursor import MOVES_THE_CURSOR
        from rolnegro.scenes.scene_page import BOARDS
        from rolnegro.scenes.tools import SCENE_TOOLS
        from rolnegro.systems.sombra.medicine.first_aid import boards, first_aid
        from rolnegro.systems.sombra.medicine.help.topic import TOPIC
        from rolnegro.systems.sombra.medicine.urls import TOOLS

        add_topic(TOPIC)
        BOARDS.append(boards)
        MOVES_THE_CURSOR.append(first_aid)
        SCENE_TOOLS.extend(TOOLS)
