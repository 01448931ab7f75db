from django.apps import AppConfig


class InvestigationConfig(AppConfig):
    name = "rolnegro.systems.gumshoe.investigation"

    def ready(self) -> None:
        from rolnegro.campaign_setup.system_parts import BELOW_SETTINGS
        from rolnegro.characters.slots import LIST_TOOLS
        from rolnegro.systems.gumshoe.system import uses_gumshoe

        folder = "systems/gumshoe/investigation"
        BELOW_SETTINGS.add(f"{folder}/settings_box.html", uses_gumshoe)
        LIST_TOOLS.add(f"{folder}/list_link.html", lambda reader: uses_gumshoe(reader.campaign))
