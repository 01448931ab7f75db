from pathlib import Path

from django.apps import AppConfig


class MentionsConfig(AppConfig):
    name = "rolnegro.case.mentions"
    label = "case_mentions"

    def ready(self) -> None:
        from rolnegro.case.mentions import entries, places
        from rolnegro.case.slots import ENTRY_SECTIONS
        from rolnegro.help.topics import Topic, add_topic
        from rolnegro.scenes.posts.mentions import THINGS

        add_topic(Topic("mentions", Path(__file__).parent / "help", order=14))
        THINGS.append(entries.Entries())
        ENTRY_SECTIONS.add("case/mentions/section.html", places.latest, order=50)
