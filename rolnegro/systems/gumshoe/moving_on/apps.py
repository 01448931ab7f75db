from django.apps import AppConfig


class MovingOnConfig(AppConfig):
    name = "rolnegro.systems.gumshoe.moving_on"

    def ready(self) -> None:
        from rolnegro.pace.slots import PANEL_BUTTONS
        from rolnegro.systems.gumshoe.system import uses_gumshoe

        PANEL_BUTTONS.add("systems/gumshoe/moving_on/panel_button.html", uses_gumshoe)
