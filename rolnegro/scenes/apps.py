from django.apps import AppConfig


class ScenesConfig(AppConfig):
    name = "rolnegro.scenes"

    def ready(self) -> None:
        from rolnegro.characters.forms.extra_fields import APPROVAL_FIELDS
        from rolnegro.scenes.at_hand import AT_HAND, with_sheets_at_hand
        from rolnegro.scenes.newcomers import first_scene_field
        from rolnegro.scenes.prompts.kinds import register_prompts
        from rolnegro.scenes.prompts.post_answer import POST_PROMPT
        from rolnegro.scenes.scene_page import QUIET_LINKS

        register_prompts(POST_PROMPT)
        APPROVAL_FIELDS.append(first_scene_field)
        AT_HAND.add("scenes/at_hand/sheets_link.html", with_sheets_at_hand, order=-1)
        QUIET_LINKS.add("scenes/edit_link.html")
        QUIET_LINKS.add("characters/viewing_as/link.html", order=2)
