from pathlib import Path

from django.apps import AppConfig
from django.utils.translation import pgettext_lazy


class CaseConfig(AppConfig):
    name = "rolnegro.case"

    def ready(self) -> None:
        from rolnegro.campaigns.archive_tables import add_tables, leave_out
        from rolnegro.case import archive, cards, images, in_scenes
        from rolnegro.case.models import Opened
        from rolnegro.drafts.word_fields import WORD_FIELDS
        from rolnegro.help.topics import Topic, add_topic
        from rolnegro.scenes.at_hand import AT_HAND
        from rolnegro.scenes.images import SHOWS_IMAGE
        from rolnegro.scenes.live.cursor import MOVES_THE_CURSOR
        from rolnegro.scenes.posts.amending import REASONS_TO_STAY
        from rolnegro.scenes.posts.attachments import ATTACHMENTS
        from rolnegro.scenes.posts.post_parts import STORY
        from rolnegro.scenes.tools import SCENE_TOOLS, SceneTool, ToolGroup

        add_tables(*archive.TABLES)
        leave_out(Opened, "Read marks are personal: not even the GM sees them.")
        ATTACHMENTS.append(cards.CARD)
        STORY.add("case/card.html", cards.CARD.of)
        REASONS_TO_STAY.append(cards.why_fixed)
        SHOWS_IMAGE.append(images.shows)
        AT_HAND.add("case/at_hand/link.html", in_scenes.has_a_file, order=1)
        MOVES_THE_CURSOR.append(in_scenes.shown_in_scene)
        give = pgettext_lazy("scene tool", "Give an entry")
        SCENE_TOOLS.append(
            SceneTool(ToolGroup.ASKING, give, "case_at_hand", "", in_scenes.gm_has_entries, order=9)
        )
        WORD_FIELDS.extend(["more", "gm_notes"])
        add_topic(Topic("case", Path(__file__).parent / "help", order=8))
