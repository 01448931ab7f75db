"""The GM stops every deadline, and all automatic play, in one encounter or in the whole campaign.

Prompts are retimed in batches after the switch, and also before it: that finishes a pause that was cut short,
while the moment at which it began is still known.
"""

from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.write_path import Act, Submission, action
from rolnegro.characters.audiences import Reader
from rolnegro.encounters import queries
from rolnegro.encounters.models import Encounter
from rolnegro.pace.deadlines import update_all_deadlines


def pause_campaign(sent: Submission, *, paused: bool) -> str:
    update_all_deadlines(sent.member.campaign_id)
    _switch_campaign(sent, paused=paused)
    update_all_deadlines(sent.member.campaign_id)
    return ""


def pause_encounter(sent: Submission, key: str, *, paused: bool) -> str:
    update_all_deadlines(sent.member.campaign_id)
    _switch_encounter(sent, key, paused=paused)
    update_all_deadlines(sent.member.campaign_id)
    return ""


@action("campaign.pause", gm_only=True)
def _switch_campaign(act: Act, *, paused: bool) -> None:
    _set(act, act.campaign, paused=paused)


@action("encounter.pause", gm_only=True)
def _switch_encounter(act: Act, key: str, *, paused: bool) -> None:
    _set(act, queries.encounter(Reader(act.actor), key)[0], paused=paused)


def _set(act: Act, what: Campaign | Encounter, *, paused: bool) -> None:
    what.paused_at = (what.paused_at or act.action.at) if paused else None
    what.save(update_fields=["paused_at"])
