"""What waits for the GM, across a campaign's scenes."""

from django.db.models import Q, QuerySet

from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.common.prepared import prepared
from rolnegro.encounters.models import Encounter
from rolnegro.encounters.reader_view import EncounterView
from rolnegro.scenes.access import Access, Span
from rolnegro.scenes.models import Prompt


def awaiting_the_gm(reader: Reader, roster: list[Character]) -> tuple[list[EncounterView], list[Prompt]]:
    """The campaign's encounters under way, then the latest if it is over; and the prompts awaited elsewhere.

    The latest stays at hand because it is the one that a GM corrects, or follows with a test.
    """
    assert reader.is_gm
    prompts, characters = _open_prompts(reader.campaign.pk), {one.pk: one for one in roster}
    for prompt in prompts:
        if prompt.character_id in characters:
            prompt.character = characters[prompt.character_id]
    shown = [
        EncounterView(Access(reader, one.scene, (Span(),)), one, prompts, roster=roster)
        for one in _at_hand(reader.campaign.pk)
    ]
    keys = {encounter_view.encounter.key for encounter_view in shown}
    elsewhere = [prompt for prompt in prompts if prompt.is_awaited and prompt.topic not in keys]
    return sorted(shown, key=lambda one: one.is_over), elsewhere


@prepared
def _open_prompts(campaign_id: int) -> QuerySet[Prompt]:
    unanswered = Prompt.unfiltered.filter(scene__campaign=campaign_id, closed_by=None)
    return unanswered.select_related("scene", "action").order_by("pk")


@prepared
def _at_hand(campaign_id: int) -> QuerySet[Encounter]:
    in_campaign = Encounter.objects.filter(scene__campaign=campaign_id)
    latest = in_campaign.order_by("-pk").values("pk")[:1]
    return in_campaign.filter(Q(ended=None) | Q(pk__in=latest)).select_related("scene").order_by("pk")
