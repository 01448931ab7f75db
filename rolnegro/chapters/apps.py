from pathlib import Path

from django.apps import AppConfig


class ChaptersConfig(AppConfig):
    name = "rolnegro.chapters"

    def ready(self) -> None:
        from rolnegro.campaigns.archive_tables import ArchiveTable, add_tables, leave_out
        from rolnegro.chapters import actions, queries, recaps
        from rolnegro.chapters.models import Chapter, ChapterScene, RecapMark
        from rolnegro.drafts.word_fields import WORD_FIELDS
        from rolnegro.help.topics import Topic, add_topic
        from rolnegro.pace.catching_up import BEFORE_THE_POSTS
        from rolnegro.scenes.actions.setting_up import AFTER_OPENING
        from rolnegro.scenes.images import SHOWS_IMAGE

        add_topic(Topic("chapters", Path(__file__).parent / "help", order=9))
        plain = "key campaign title readers closed closed_by"
        add_tables(
            ArchiveTable("chapters", Chapter, "campaign", plain, markup="recap", since=2),
            ArchiveTable("chapter_scenes", ChapterScene, "chapter__campaign", "scene chapter", since=2),
        )
        leave_out(RecapMark, "What each member has read is personal.")
        AFTER_OPENING.append(actions.join_current)
        BEFORE_THE_POSTS.add("chapters/recaps.html", recaps.missed)
        SHOWS_IMAGE.append(queries.shows_image)
        WORD_FIELDS.append("recap")
