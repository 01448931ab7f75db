from pathlib import Path

from django.apps import AppConfig


class TheoriesConfig(AppConfig):
    name = "rolnegro.case.theories"

    def ready(self) -> None:
        from rolnegro.campaigns.archive_tables import add_tables
        from rolnegro.case.slots import ENTRY_SECTIONS, FILE_TABS
        from rolnegro.case.theories import archive, entry_parts, in_search, queries
        from rolnegro.drafts.word_fields import WORD_FIELDS
        from rolnegro.help.topics import Topic, add_topic
        from rolnegro.scenes.images import SHOWS_IMAGE
        from rolnegro.search.slots import BEFORE_THE_POSTS

        add_topic(Topic("theories", Path(__file__).parent / "help", order=9))
        add_tables(*archive.TABLES)
        FILE_TABS.add("case/theories/tab.html", queries.may_write, order=3)
        ENTRY_SECTIONS.add("case/theories/on_an_entry.html", entry_parts.notes_and_theories, order=5)
        BEFORE_THE_POSTS.add("case/theories/found.html", in_search.found, order=10)
        SHOWS_IMAGE.append(queries.show_image)
        WORD_FIELDS.insert(0, "title")
