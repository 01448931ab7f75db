from django.apps import AppConfig


class ToyConfig(AppConfig):
    name = "tests.toy_system"

    def ready(self):
        from rolnegro.campaigns.rule_systems import RULE_SYSTEMS
        from rolnegro.characters import slots
        from rolnegro.characters.forms.sheet_fields import SHEET_FIELDS
        from rolnegro.characters.new_sheets import SHEET_STARTERS
        from rolnegro.characters.sheet_kinds import register_sheet
        from rolnegro.encounters.kinds import ENCOUNTER_KINDS
        from rolnegro.pace.automation import AUTOMATIONS, STAND_INS
        from rolnegro.panel.summaries import SHEETS_IN_BRIEF
        from rolnegro.roll_requests.choosing import ROLL_CHOICES
        from rolnegro.roll_requests.kinds import ROLL_KINDS
        from rolnegro.scenes.posts.notices import NOTICE
        from rolnegro.scenes.prompts.kinds import register_prompts
        from rolnegro.scenes.tools import SCENE_TOOLS
        from tests.toy_system import races, rolls, sheets, urls
        from tests.toy_system.system import SYSTEM, TOY

        RULE_SYSTEMS.add(TOY, SYSTEM)
        SCENE_TOOLS.extend(urls.TOOLS)

        # The sheet
        register_sheet(sheets.GRIT_SHEET)
        SHEET_FIELDS.add(TOY, sheets.GritFields)
        SHEET_STARTERS.add(TOY, sheets.STARTER)
        slots.DRAFTED_SHEETS.add("toy/sheet.html", sheets.drafted_grit)
        slots.SHEETS.add("toy/sheet.html", sheets.shown_grit)
        SHEETS_IN_BRIEF.add(TOY, sheets.in_brief)

        # The roll that the GM requests
        register_prompts(rolls.PROMPT)
        ROLL_KINDS.add(rolls.TERMS.kind, rolls.GRIT_ROLL)
        ROLL_CHOICES.append(rolls.CHOICE)
        NOTICE.add(rolls.Asked, "toy/asked.html")
        NOTICE.add(rolls.Rolled, "toy/rolled.html")
        STAND_INS.add(rolls.TERMS.kind, rolls.stand_in)

        # The encounter
        ENCOUNTER_KINDS.add(races.RaceKind.code, races.RaceKind(races.PRESENTER))
        register_prompts(races.PROMPT)
        AUTOMATIONS.add(races.RaceKind.code, races.AUTOMATION)
