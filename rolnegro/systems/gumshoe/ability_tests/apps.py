from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class AbilityTestsConfig(AppConfig):
    name = "rolnegro.systems.gumshoe.ability_tests"

    def ready(self) -> None:
        from rolnegro.help.topics import add_topic
        from rolnegro.pace.automation import STAND_INS
        from rolnegro.roll_requests.choosing import ROLL_CHOICES, RollChoice
        from rolnegro.roll_requests.kinds import ROLL_KINDS
        from rolnegro.scenes.posts.notices import NOTICE, SECRET
        from rolnegro.scenes.prompts.kinds import register_prompts
        from rolnegro.scenes.tools import SCENE_TOOLS
        from rolnegro.systems.gumshoe.ability_tests import asking, notices, partners, stand_ins
        from rolnegro.systems.gumshoe.ability_tests.answers import PROMPTS
        from rolnegro.systems.gumshoe.ability_tests.forms.hazards import ThrowHazardForm
        from rolnegro.systems.gumshoe.ability_tests.forms.requests import AskForm
        from rolnegro.systems.gumshoe.ability_tests.help.topic import TOPIC
        from rolnegro.systems.gumshoe.ability_tests.roll_kind import D6_TEST
        from rolnegro.systems.gumshoe.ability_tests.urls import TOOLS
        from rolnegro.systems.gumshoe.system import GUMSHOE

        add_topic(TOPIC)
        register_prompts(*PROMPTS)
        NOTICE.add(notices.Asked, "systems/gumshoe/ability_tests/asked.html")
        NOTICE.add(notices.Offered, "systems/gumshoe/ability_tests/offered.html")
        NOTICE.add(notices.Attempted, "systems/gumshoe/ability_tests/attempted.html")
        NOTICE.add(notices.AttemptedBlind, "systems/gumshoe/ability_tests/attempted_blind.html")
        NOTICE.add(notices.Pushed, "systems/gumshoe/ability_tests/pushed.html")
        SECRET.add(notices.HiddenDifficulty)
        ROLL_KINDS.add(D6_TEST.terms.kind, D6_TEST)
        ROLL_CHOICES.append(RollChoice("test", _("D6 test"), GUMSHOE, AskForm, "tests#test"))
        ROLL_CHOICES.append(RollChoice("hazard", _("Hazard"), GUMSHOE, ThrowHazardForm, "tests#hazards"))
        STAND_INS.add(asking.TERMS.kind, stand_ins.take_test)
        STAND_INS.add(partners.OFFER.kind, stand_ins.stay_out)
        SCENE_TOOLS.extend(TOOLS)
