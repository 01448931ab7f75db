"""A d6 test as a roll that the GM can request, or settle for those who have not rolled."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from combat.degrees import Degree
from rolnegro.campaigns.models import Campaign
from rolnegro.roll_requests.kinds import RollKind
from rolnegro.scenes.models import Prompt
from rolnegro.systems.gumshoe.ability_tests.actions.plain_tests import answer
from rolnegro.systems.gumshoe.ability_tests.asking import TERMS, can_be_taken
from rolnegro.systems.gumshoe.ability_tests.test_previews import danger_of
from rolnegro.systems.gumshoe.death_warnings import word_no_spend_dangers
from rolnegro.systems.gumshoe.system import gumshoe_rules


def _warnings(campaign: Campaign, owed: Sequence[Prompt]) -> list[str]:
    house = gumshoe_rules(campaign).house
    return word_no_spend_dangers((str(one.character), danger_of(one, 0, house)) for one in owed)


D6_TEST = RollKind(
    TERMS,
    results={
        Degree.GREAT_SUCCESS: _("Success by 3 or more"),
        Degree.SUCCESS: _("Success"),
        Degree.FAILURE: _("Failure"),
        Degree.BAD_FAILURE: _("Failure by 2 or more"),
    },
    roll=answer,
    is_able=lambda act, prompt: can_be_taken(prompt, gumshoe_rules(act.campaign).house),
    roll_label=_("Roll for them, with no spend"),
    warnings=_warnings,
)
