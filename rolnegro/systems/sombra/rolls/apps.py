from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class RollsConfig(AppConfig):
    name = "rolnegro.systems.sombra.rolls"

    def ready(self) -> None:
        from rolnegro.case.inquiry.ways import WAYS
        from rolnegro.help.topics import add_topic
        from rolnegro.pace.automation import STAND_INS
        from rolnegro.roll_requests.choosing import ROLL_CHOICES, RollChoice
        from rolnegro.roll_requests.kinds import ROLL_KINDS
        from rolnegro.scenes.forms.composer_tools import COMPOSER_TOOLS
        from rolnegro.scenes.posts.notices import NOTICE, SECRET
        from rolnegro.scenes.prompts.kinds import register_prompts
        from rolnegro.systems.sombra.rolls import checks, clues, contests, notices, stand_ins
        from rolnegro.systems.sombra.rolls.answers.checks import CHECK_PROMPT
        from rolnegro.systems.sombra.rolls.answers.contests import OPPOSE_PROMPT
        from rolnegro.systems.sombra.rolls.checks import CHECK
        from rolnegro.systems.sombra.rolls.forms.attached_rolls import SombraRollTool
        from rolnegro.systems.sombra.rolls.forms.requests import CheckRequestForm
        from rolnegro.systems.sombra.rolls.help.topic import TOPIC
        from rolnegro.systems.sombra.system import SOMBRA

        add_topic(TOPIC)
        register_prompts(CHECK_PROMPT, OPPOSE_PROMPT)
        WAYS.add(SOMBRA, clues.ByRoll)
        NOTICE.add(notices.CheckAsked, "systems/sombra/rolls/asked.html")
        NOTICE.add(notices.ActionRoll, "systems/sombra/rolls/action_roll.html")
        NOTICE.add(notices.Ranking, "systems/sombra/rolls/ranking.html", speaker=_("Opposed roll"))
        SECRET.add(notices.RollNumbers)
        SECRET.add(notices.Findings)
        ROLL_KINDS.add(CHECK.terms.kind, CHECK)
        ROLL_CHOICES.append(RollChoice("check", _("Sistema Sombra"), SOMBRA, CheckRequestForm))
        STAND_INS.add(checks.TERMS.kind, stand_ins.roll_check)
        STAND_INS.add(contests.TERMS.kind, stand_ins.answer_contest)
        COMPOSER_TOOLS.append(SombraRollTool)
