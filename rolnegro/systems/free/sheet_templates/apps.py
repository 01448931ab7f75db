from django.apps import AppConfig


class SheetTemplatesConfig(AppConfig):
    name = "rolnegro.systems.free.sheet_templates"

    def ready(self) -> None:
        from rolnegro.campaign_setup.system_parts import BELOW_SETTINGS
        from rolnegro.help.topics import add_topic
        from rolnegro.systems.free.sheet_templates.help.topic import TOPIC
        from rolnegro.systems.free.system import uses_free

        BELOW_SETTINGS.add("systems/free/sheet_templates/settings_box.html", uses_free)
        add_topic(TOPIC)
