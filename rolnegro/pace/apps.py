from django.apps import AppConfig


class PaceConfig(AppConfig):
    name = "rolnegro.pace"
    label = "waiting"  # Its tables and migrations go by this name.

    def ready(self) -> None:
        from rolnegro.campaigns.archive_tables import add_tables, leave_out
        from rolnegro.campaigns.submitting import AFTER_STORING
        from rolnegro.characters.slots import ABOVE_PAGE
        from rolnegro.pace.archive import STANDING_ORDERS
        from rolnegro.pace.automation import STAND_INS
        from rolnegro.pace.driver import drive_after_form
        from rolnegro.pace.in_scene import deadlines_and_absences
        from rolnegro.pace.models import Downtime, Heartbeat
        from rolnegro.pace.owed_posts import let_lapse
        from rolnegro.scenes.live.cursor import MOVES_THE_CURSOR
        from rolnegro.scenes.prompts import owed_posts
        from rolnegro.scenes.scene_page import UNDER_THE_TITLE, WITH_THE_AWAITED

        AFTER_STORING.append(drive_after_form)
        STAND_INS.add(owed_posts.PROMPT_KIND, let_lapse)
        ABOVE_PAGE.add("pace/away/links.html", lambda page: page.tab is None, order=10)
        UNDER_THE_TITLE.add("pace/under_scene_title.html")
        WITH_THE_AWAITED.add("pace/awaited.html", list, order=-1)
        MOVES_THE_CURSOR.append(deadlines_and_absences)
        add_tables(STANDING_ORDERS)
        leave_out(Downtime, "The clock adds it to the deadlines as soon as it finds it.")
        leave_out(Heartbeat, "When this site's clock last ran.")
