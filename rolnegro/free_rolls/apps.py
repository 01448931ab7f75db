from django.apps import AppConfig


class FreeRollsConfig(AppConfig):
    name = "rolnegro.free_rolls"

    def ready(self) -> None:
        from rolnegro.free_rolls import notices
        from rolnegro.scenes import post_parts
        from rolnegro.scenes.notices import SECRET

        SECRET.add(notices.FreeRolled)
        post_parts.RULES.add("free_rolls/rolls.html", notices.rolls_in, order=20)
