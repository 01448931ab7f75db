"""The end of a scenario resets pools and hands, and so settles its group fights for good."""

from rolnegro.characters.models import LedgerLine
from rolnegro.encounters.models import Encounter
from rolnegro.systems.gumshoe.moving_on.models import Milestone
from rolnegro.systems.gumshoe.moving_on.occasions import END_OF_SCENARIO


def is_settled(encounter: Encounter) -> bool:
    """Whether a scenario has ended since the fight did, or ended for one of its fighters in the middle of it."""
    since = Milestone.objects.filter(
        campaign__scenes=encounter.scene_id, undone_by=None, action__sequence__gt=encounter.began
    )
    endings = [one.action for one in since.select_related("action") if one.occasion == END_OF_SCENARIO]
    if encounter.ended and any(one.sequence > encounter.ended for one in endings):
        return True
    return LedgerLine.unfiltered.filter(
        action__in=endings, character__unfiltered_prompts__topic=encounter.key
    ).exists()
