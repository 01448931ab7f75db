from pathlib import Path

from django.apps import AppConfig
from django.utils.translation import pgettext_lazy


class GearConfig(AppConfig):
    name = "rolnegro.systems.sombra.gear"
    label = "sombra_gear"

    def ready(self) -> None:
        from rolnegro.campaigns.archive_tables import add_tables
        from rolnegro.characters.slots import SHEETS
        from rolnegro.help.topics import Topic, add_topic
        from rolnegro.notifications.character_news import CHARACTER_NEWS
        from rolnegro.panel.needs import NEEDS_THE_GM
        from rolnegro.scenes.posts.notices import NOTICE
        from rolnegro.scenes.tools import SCENE_TOOLS
        from rolnegro.systems.sombra.gear.archive import GEAR_TABLES
        from rolnegro.systems.sombra.gear.asking import news, queries
        from rolnegro.systems.sombra.gear.handing.notices import Handed
        from rolnegro.systems.sombra.gear.urls import TOOLS
        from rolnegro.systems.sombra.system import SOMBRA

        add_tables(*GEAR_TABLES)
        add_topic(Topic("gear", Path(__file__).parent / "help", SOMBRA, order=24))
        for kind, told in news.NEWS.items():
            CHARACTER_NEWS.add(kind, told)
        NEEDS_THE_GM.add("systems/sombra/gear/to_answer.html", queries.waiting, order=46)
        NOTICE.add(Handed, "systems/sombra/gear/handed.html", speaker=pgettext_lazy("character tab", "Gear"))
        SCENE_TOOLS.extend(TOOLS)
        SHEETS.add("systems/sombra/gear/on_the_sheet.html", queries.on_the_sheet, order=11)
