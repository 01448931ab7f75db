from pathlib import Path

from django.apps import AppConfig


class LooksConfig(AppConfig):
    name = "rolnegro.looks"

    def ready(self) -> None:
        from rolnegro.campaign_setup.system_parts import BELOW_SETTINGS
        from rolnegro.help.topics import Topic, add_topic
        from rolnegro.scenes.live.cursor import MOVES_THE_CURSOR
        from rolnegro.scenes.scene_page import QUIET_LINKS, UNDER_THE_TITLE

        add_topic(Topic("looks", Path(__file__).parent / "help", order=10))
        BELOW_SETTINGS.add("looks/settings_box.html", order=-1)
        UNDER_THE_TITLE.add("looks/banner.html", lambda access: access.scene.banner_id, order=-1)
        QUIET_LINKS.add("looks/banner_link.html", order=1)
        MOVES_THE_CURSOR.append(lambda access: access.scene.banner_id)
