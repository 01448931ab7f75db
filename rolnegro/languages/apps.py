from pathlib import Path

from django.apps import AppConfig


class LanguagesConfig(AppConfig):
    name = "rolnegro.languages"

    def ready(self) -> None:
        from rolnegro.campaign_setup.system_parts import BELOW_SETTINGS
        from rolnegro.campaigns.archive_tables import ArchiveTable, add_tables
        from rolnegro.characters.forms.extra_fields import EXTRA_FIELDS
        from rolnegro.characters.slots import LIST_TOOLS, UNDER_SHEETS
        from rolnegro.help.topics import Topic, add_topic
        from rolnegro.languages import character_parts, speaking
        from rolnegro.languages.models import Fluency, Language
        from rolnegro.languages.queries import offered
        from rolnegro.scenes.live.cursor import MOVES_THE_CURSOR
        from rolnegro.scenes.passages.languages import LANGUAGES

        add_topic(Topic("languages", Path(__file__).parent / "help", order=9))
        add_tables(
            ArchiveTable("languages", Language, "campaign", "key campaign name removed", since=2),
            ArchiveTable("fluencies", Fluency, "language__campaign", "character language", since=2),
        )
        BELOW_SETTINGS.add("languages/settings_box.html")
        LIST_TOOLS.add("languages/list_link.html", lambda reader: offered(reader.campaign))
        UNDER_SHEETS.add("languages/known.html", character_parts.known)
        EXTRA_FIELDS.append(character_parts.languages_field)
        LANGUAGES.append(speaking.Speaking())
        MOVES_THE_CURSOR.append(speaking.shown_in_scene)
