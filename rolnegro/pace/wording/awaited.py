"""Deadlines, as absolute times that an open page cannot outdate, and the list for the group's chat."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from datetime import datetime
from itertools import groupby

from django.utils import dateformat, timezone
from django.utils.text import capfirst
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from rolnegro.campaigns.automatic import OnSilence
from rolnegro.campaigns.models import Campaign
from rolnegro.characters.namesakes import names_of_the_played
from rolnegro.common.wording.numbers import listed
from rolnegro.scenes.models import Prompt, Scene
from rolnegro.scenes.prompts.kinds import PROMPT_KINDS
from rolnegro.scenes.prompts.owed_posts import PROMPT_KIND as POST


def word_moment(moment: datetime) -> str:
    local = timezone.localtime(moment)
    day = dateformat.format(local, "D j M")
    # Spanish gives days and months no capital, though Django's short names have one.
    return f"{day.lower() if get_language() == 'es' else day}, {local:%H:%M}"


def alike(prompts: Iterable[Prompt]) -> list[list[Prompt]]:
    """Groups the prompts that ask the same, since the same minute and until the same time.

    A character who owes two of them is in two groups.
    """
    groups, owed = defaultdict(list), Counter[object]()
    for prompt in prompts:
        since = prompt.action.at.replace(second=0, microsecond=0)
        what = prompt.kind, since, prompt.due_at
        owed[what, prompt.character_id] += 1
        groups[what, owed[what, prompt.character_id]].append(prompt)
    return list(groups.values())


def word_silence(prompt: Prompt, campaign: Campaign, *, in_encounter: bool) -> str:
    """What the deadline will do, for the player."""
    if prompt.kind == POST:
        return _("Past the deadline, it counts as missed, and the story goes on.")
    if not in_encounter and campaign.on_silence == OnSilence.WAIT:
        return _("Past the deadline, the GM may settle it without you.")
    if not in_encounter:
        return _("Past the deadline, it is settled without you.")
    if campaign.on_silence == OnSilence.WAIT:
        return _("Past the deadline, your standing orders act. With none, the GM decides.")
    if campaign.on_silence == OnSilence.EXCUSE:
        return _(
            "Past the deadline, your standing orders act. With none, you are excused if you still can be."
        )
    return _("Past the deadline, your standing orders act. With none, your character plays it safe.")


def word_list(campaign: Campaign, prompts: Iterable[Prompt], link: Callable[[Scene], str]) -> str:
    """The list of who is awaited, as plain text. Its times are in the campaign's zone, which it names."""
    lines, has_times = [_("%(campaign)s: who are we waiting for?") % {"campaign": campaign}], False
    labels = names_of_the_played(campaign)
    with timezone.override(campaign.time_zone):
        for scene, in_scene in groupby(prompts, lambda prompt: prompt.scene):
            lines += ["", scene.title]
            for group in alike(in_scene):
                owing = (one.owed_by for one in group)
                names = listed([labels.get(one.key, one.name) if one else _("Director") for one in owing])
                line = f"• {capfirst(str(PROMPT_KINDS[group[0].kind].owed))}: {names}"
                if due_at := group[0].due_at:
                    line += " (" + _("until %(time)s") % {"time": word_moment(due_at)} + ")"
                    has_times = True
                lines.append(line)
            lines.append(link(scene))
    if has_times:
        lines += ["", _("Times are those of %(zone)s.") % {"zone": campaign.time_zone.replace("_", " ")}]
    return "\n".join(lines)
