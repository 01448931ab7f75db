from django.apps import AppConfig


class FreeRollsConfig(AppConfig):
    name = "rolnegro.free_rolls"

    def ready(self) -> None:
        from rolnegro.free_rolls import notices
        from rolnegro.free_rolls.forms import FreeDiceTool
        from rolnegro.scenes.forms.composer_tools import COMPOSER_TOOLS
        from rolnegro.scenes.posts import post_parts
        from rolnegro.scenes.posts.notices import SECRET

        SECRET.add(notices.FreeRolled)
        post_parts.RULES.add("free_rolls/rolls.html", notices.rolls_in, order=20)
        COMPOSER_TOOLS.append(FreeDiceTool)
