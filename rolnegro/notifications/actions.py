"""The one write to a game that is about notifications."""

from collections.abc import Collection
from datetime import timedelta

from django.http import Http404
from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.common.refusals import Refused
from rolnegro.notifications.models import Nudge
from rolnegro.scenes.models import Prompt

HOURS_BETWEEN_NUDGES = 6


@action("prompt.nudge", gm_only=True)
def nudge(act: Act, prompt_keys: Collection[str]) -> None:
    """Nudges whoever owes these prompts.

    It passes over those who have answered, are away or were nudged lately, and refuses if that leaves nobody.
    """
    named = Prompt.unfiltered.filter(scene__campaign=act.campaign, key__in=prompt_keys)
    prompts = list(named.select_related("character__player"))
    if len(prompts) != len(set(prompt_keys)):
        raise Http404
    if not (owed := [prompt for prompt in prompts if prompt.is_awaited and _can_be_called(act, prompt)]):
        raise Refused(_("There is nobody to nudge: they have answered, or are away."))
    since = act.action.at - timedelta(hours=HOURS_BETWEEN_NUDGES)
    lately = set(Nudge.objects.filter(prompt__in=owed, action__at__gt=since).values_list("prompt", flat=True))
    if not (due := [prompt for prompt in owed if prompt.pk not in lately]):
        message = _("They have been nudged already. The limit is once every %(hours)d hours.")
        raise Refused(message % {"hours": HOURS_BETWEEN_NUDGES})
    Nudge.objects.bulk_create(Nudge(action=act.action, prompt=prompt) for prompt in due)


def _can_be_called(act: Act, prompt: Prompt) -> bool:
    player = prompt.owed_by.player if prompt.owed_by else None
    if player is None or player.is_unclaimed:
        return False
    return player != act.actor and not player.is_away(act.campaign.date_of(act.action.at))
