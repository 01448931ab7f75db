from django.apps import AppConfig


class TablesConfig(AppConfig):
    name = "rolnegro.systems.sombra.tables"

    def ready(self) -> None:
        from rolnegro.campaign_setup.system_parts import BELOW_SETTINGS
        from rolnegro.systems.sombra.system import uses_sombra

        BELOW_SETTINGS.add("systems/sombra/tables/settings_box.html", uses_sombra)
