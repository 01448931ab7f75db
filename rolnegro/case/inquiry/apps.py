from pathlib import Path

from django.apps import AppConfig


class InquiryConfig(AppConfig):
    name = "rolnegro.case.inquiry"

    def ready(self) -> None:
        from rolnegro.campaigns.archive_checks import loads
        from rolnegro.campaigns.archive_tables import ArchiveTable, add_tables
        from rolnegro.case import slots
        from rolnegro.case.inquiry import queries
        from rolnegro.case.inquiry.answering import FoundNothing
        from rolnegro.case.inquiry.by_roll import CLUE_PROMPT
        from rolnegro.case.inquiry.lead_form import LeadForm
        from rolnegro.case.inquiry.models import Lead
        from rolnegro.case.inquiry.urls import TOOL
        from rolnegro.characters.models import NAMES
        from rolnegro.help.topics import Topic, add_topic
        from rolnegro.pace.slots import PANEL_BUTTONS
        from rolnegro.scenes.posts.notices import NOTICE
        from rolnegro.scenes.prompts.kinds import register_prompts
        from rolnegro.scenes.tools import SCENE_TOOLS

        plain = "entry scene is_free benefit is_offered trait result"
        stored = {"stored_abilities": loads(NAMES)}
        add_tables(ArchiveTable("case_leads", Lead, "entry__campaign", plain, stored=stored, since=2))
        add_topic(Topic("clues", Path(__file__).parent / "help", order=9, needs_rules=True))
        NOTICE.add(FoundNothing, "case/inquiry/found_nothing.html")
        register_prompts(CLUE_PROMPT)
        SCENE_TOOLS.append(TOOL)
        PANEL_BUTTONS.add("case/inquiry/panel_button.html", queries.core_left_in)
        slots.ENTRY_FORM_PARTS.append(LeadForm)
        slots.ENTRY_SECTIONS.add("case/inquiry/on_the_entry.html", queries.on_the_entry, order=-10)
        slots.FILE_TABS.add(
            "case/inquiry/tab.html", lambda reader: reader.is_gm and reader.campaign.has_case, order=90
        )
