from django.apps import AppConfig


class CaseConfig(AppConfig):
    name = "rolnegro.case"

    def ready(self) -> None:
        from rolnegro.campaigns.archive_tables import add_tables, leave_out
        from rolnegro.case import archive, cards, images
        from rolnegro.case.models import Opened
        from rolnegro.scenes.images import SHOWS_IMAGE
        from rolnegro.scenes.posts.amending import REASONS_TO_STAY
        from rolnegro.scenes.posts.attachments import ATTACHMENTS
        from rolnegro.scenes.posts.post_parts import STORY

        add_tables(*archive.TABLES)
        leave_out(Opened, "Read marks are personal: not even the GM sees them.")
        ATTACHMENTS.append(cards.CARD)
        STORY.add("case/card.html", cards.CARD.of)
        REASONS_TO_STAY.append(cards.why_fixed)
        SHOWS_IMAGE.append(images.shows)
