from django.apps import AppConfig


class DraftsConfig(AppConfig):
    name = "rolnegro.drafts"

    def ready(self) -> None:
        from rolnegro.campaigns.submitting import AFTER_STORING
        from rolnegro.drafts.clearing import clear_sent
        from rolnegro.scenes.scene_page import QUIET_LINKS

        AFTER_STORING.append(clear_sent)
        QUIET_LINKS.add("drafts/scene_link.html", order=-1)
