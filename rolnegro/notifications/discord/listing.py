"""What a campaign's channel may be told: only what every player can see."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby

from django.conf import settings
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from rolnegro.campaigns.models import Campaign
from rolnegro.characters.namesakes import names_of_the_played
from rolnegro.notifications.discord.markup import fitted, plain
from rolnegro.notifications.models import Notification, NotificationKind
from rolnegro.pace.queries import shared_list
from rolnegro.scenes.models import Prompt
from rolnegro.scenes.prompts.kinds import PROMPT_KINDS


@dataclass(frozen=True)
class ListedPrompt:
    prompt: Prompt
    reminded: bool
    away: bool

    @property
    def occasions(self) -> set[str]:
        """The keys of its reasons to post, each worth one message: being asked, and running out of time."""
        return {self.prompt.key, *([f"{self.prompt.key} reminder"] if self.reminded else [])}


def listed_prompts(campaign: Campaign) -> list[ListedPrompt]:
    prompts, today = shared_list(campaign), campaign.date_of(timezone.now())
    reminders = Notification.objects.filter(prompt__in=prompts, kind=NotificationKind.REMINDER)
    reminded = set(reminders.values_list("prompt", flat=True))
    players = [prompt.owed_by.player if prompt.owed_by else None for prompt in prompts]
    return [
        ListedPrompt(prompt, prompt.pk in reminded, away=bool(player and player.is_away(today)))
        for prompt, player in zip(prompts, players, strict=True)
    ]


def occasions(listed: list[ListedPrompt]) -> set[str]:
    return {occasion for entry in listed for occasion in entry.occasions}


def waiting_message(campaign: Campaign, listed: list[ListedPrompt], *, reminder: bool) -> str:
    lines, labels = [], names_of_the_played(campaign)
    for scene, own in groupby(listed, lambda entry: entry.prompt.scene):
        first, *rest = (_line(entry.prompt, labels) for entry in own)
        lines += [f"**{plain(scene.title)}**\n{first}", *rest]
    scenes = {entry.prompt.scene.key for entry in listed}
    path = reverse("campaign", args=[campaign.key])
    if len(scenes) == 1:
        path = reverse("scene", args=[campaign.key, *scenes])
    heading = _("Time is running out. Still waiting for:") if reminder else _("The game is waiting for:")
    return fitted(heading, lines, _link(path), _more)


def trial_message(campaign: Campaign) -> str:
    text = _("This is a test from Rol Negro. This channel will be told who the game is waiting for.")
    return fitted(text, [], _link(reverse("campaign", args=[campaign.key])), _more)


def _line(prompt: Prompt, labels: Mapping[str, str]) -> str:
    owing = prompt.owed_by
    who = plain(labels.get(owing.key, owing.name)) if owing else _("The GM")
    # Discord shows this as a date in each reader's own zone.
    when = f" · <t:{int(prompt.due_at.timestamp())}:f>" if prompt.due_at else ""
    return f"• {who}: {PROMPT_KINDS[prompt.kind].owed}{when}"


def _more(count: int) -> str:
    return ngettext("…and %(count)d more turn", "…and %(count)d more turns", count) % {"count": count}


def _link(path: str) -> str:
    """A link to a page, in angle brackets, which stop Discord from fetching a preview."""
    return f"<{settings.PUBLIC_ADDRESS.origin}{path}>" if settings.PUBLIC_ADDRESS else ""
