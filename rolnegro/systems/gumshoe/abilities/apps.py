from django.apps import AppConfig


class AbilitiesConfig(AppConfig):
    name = "rolnegro.systems.gumshoe.abilities"

    def ready(self) -> None:
        from rolnegro.campaign_setup.system_parts import BELOW_SETTINGS
        from rolnegro.systems.gumshoe.abilities.views import listed_in_settings

        BELOW_SETTINGS.add("systems/gumshoe/abilities/settings_box.html", listed_in_settings)
