from pathlib import Path

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class RollsConfig(AppConfig):
    name = "rolnegro.systems.free.rolls"
    label = "free_field_rolls"

    def ready(self) -> None:
        from rolnegro.case.inquiry.ways import WAYS
        from rolnegro.help.topics import Topic, add_topic
        from rolnegro.pace.automation import STAND_INS
        from rolnegro.roll_requests.choosing import ROLL_CHOICES, RollChoice
        from rolnegro.roll_requests.kinds import ROLL_KINDS
        from rolnegro.scenes.forms.composer_tools import COMPOSER_TOOLS
        from rolnegro.scenes.posts.notices import NOTICE, SECRET
        from rolnegro.scenes.prompts.kinds import register_prompts
        from rolnegro.systems.free.rolls import notices, requests
        from rolnegro.systems.free.rolls.clues import ByBand
        from rolnegro.systems.free.rolls.forms.attached import FieldRollTool
        from rolnegro.systems.free.rolls.forms.requests import PROMPT, FieldRequestForm
        from rolnegro.systems.free.system import FREE

        add_topic(Topic("sheet-rolls", Path(__file__).parent / "help", FREE, order=31))
        register_prompts(PROMPT)
        WAYS.add(FREE, ByBand)
        NOTICE.add(notices.FieldRollAsked, "systems/free/rolls/asked.html")
        NOTICE.add(notices.FieldRolled, "systems/free/rolls/rolled.html")
        SECRET.add(notices.Figures)
        ROLL_KINDS.add(PROMPT.code, requests.FIELD_ROLL)
        ROLL_CHOICES.append(RollChoice("field", _("From the sheet"), FREE, FieldRequestForm, PROMPT.help))
        STAND_INS.add(PROMPT.code, requests.stand_in)
        COMPOSER_TOOLS.append(FieldRollTool)
