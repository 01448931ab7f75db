from pathlib import Path

from django.apps import AppConfig


class AdvancementConfig(AppConfig):
    name = "rolnegro.advancement"

    def ready(self) -> None:
        from rolnegro.advancement import news, parts
        from rolnegro.advancement.improvements import kinds_in
        from rolnegro.advancement.models import ITEMS, Award, Purchase
        from rolnegro.advancement.points import POINTS
        from rolnegro.campaigns.archive_checks import loads
        from rolnegro.campaigns.archive_tables import ArchiveTable, add_tables
        from rolnegro.chapters.closing import AFTER_CLOSING
        from rolnegro.characters.sheet_kinds import register_sheet
        from rolnegro.characters.slots import LIST_TOOLS, UNDER_SHEETS
        from rolnegro.help.topics import Topic, add_topic
        from rolnegro.home.slots import ABOVE_SCENES
        from rolnegro.notifications.character_news import CHARACTER_NEWS
        from rolnegro.panel.needs import NEEDS_THE_GM

        register_sheet(POINTS)
        add_topic(Topic("advancement", Path(__file__).parent / "help", order=10, needs_rules=True))
        add_tables(
            ArchiveTable("awards", Award, "campaign", "key campaign action chapter points undone", since=2),
            ArchiveTable(
                "purchases",
                Purchase,
                "character__campaign",
                "key character state note action",
                stored={"stored_items": loads(ITEMS)},
                since=2,
            ),
        )
        for kind, told in news.NEWS.items():
            CHARACTER_NEWS.add(kind, told)
        ABOVE_SCENES.add("advancement/to_spend.html", parts.to_spend)
        AFTER_CLOSING.add("advancement/for_the_chapter.html", parts.for_the_chapter)
        LIST_TOOLS.add("advancement/list_link.html", lambda reader: kinds_in(reader.campaign))
        NEEDS_THE_GM.add("advancement/to_review.html", parts.to_review, order=45)
        UNDER_SHEETS.add("advancement/on_the_sheet.html", parts.on_the_sheet)
