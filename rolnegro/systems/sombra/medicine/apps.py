from django.apps import AppConfig


class MedicineConfig(AppConfig):
    name = "rolnegro.systems.sombra.medicine"

    def ready(self) -> None:
        from rolnegro.help.topics import add_topic
        from rolnegro.systems.sombra.medicine.help.topic import TOPIC

        add_topic(TOPIC)
