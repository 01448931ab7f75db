from django.apps import AppConfig


class PaceConfig(AppConfig):
    name = "rolnegro.pace"
    label = "waiting"  # Its tables and migrations go by this name.

    def ready(self) -> None:
        from rolnegro.campaigns.submitting import AFTER_STORING
        from rolnegro.characters.slots import ABOVE_PAGE
        from rolnegro.pace.automation import STAND_INS
        from rolnegro.pace.driver import drive_after_form
        from rolnegro.pace.owed_posts import let_lapse
        from rolnegro.scenes.prompts import owed_posts

        AFTER_STORING.append(drive_after_form)
        STAND_INS.add(owed_posts.PROMPT_KIND, let_lapse)
        ABOVE_PAGE.add("pace/away/links.html", lambda page: page.tab is None, order=10)
