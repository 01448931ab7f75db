"""The end of a scenario resets pools and hands, and so settles its group fights for good."""

from django.utils.translation import gettext as _

from rolnegro.characters.models import LedgerLine
from rolnegro.common.refusals import Refused
from rolnegro.encounters.models import Encounter
from rolnegro.systems.gumshoe.fights.kind import GroupFight
from rolnegro.systems.gumshoe.moving_on.models import Milestone
from rolnegro.systems.gumshoe.moving_on.occasions import END_OF_SCENARIO


def is_settled(encounter: Encounter) -> bool:
    """Whether a scenario has ended since the fight did, or ended for one of its fighters in the middle of it."""
    if encounter.kind != GroupFight.code:
        return False
    since = Milestone.objects.filter(
        campaign__scenes=encounter.scene_id, undone_by=None, action__sequence__gt=encounter.began
    )
    endings = [one.action for one in since.select_related("action") if one.occasion == END_OF_SCENARIO]
    if encounter.ended and any(one.sequence > encounter.ended for one in endings):
        return True
    return LedgerLine.unfiltered.filter(
        action__in=endings, character__unfiltered_prompts__topic=encounter.key
    ).exists()


def require_unsettled(encounter: Encounter) -> None:
    """Before a correction, an undo or a refund, which would change the next scenario's sheets."""
    if is_settled(encounter):
        raise Refused(
            _("The scenario of this fight has ended, so it can no longer change. Edit the sheets instead.")
        )
