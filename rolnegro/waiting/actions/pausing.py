"""The GM stops every deadline, and all automatic play, in one encounter or in the whole campaign."""

from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import Reader
from rolnegro.encounters import queries
from rolnegro.encounters.models import Encounter
from rolnegro.waiting.deadlines import all_owed, keep_time


@action("campaign.pause", gm_only=True)
def pause_campaign(act: Act, *, paused: bool) -> None:
    _set(act, act.campaign, paused=paused)


@action("encounter.pause", gm_only=True)
def pause_encounter(act: Act, key: str, *, paused: bool) -> None:
    _set(act, queries.encounter(Reader(act.actor), key)[0], paused=paused)


def _set(act: Act, what: Campaign | Encounter, *, paused: bool) -> None:
    keep_time(all_owed(act.campaign, act.action.at))
    what.paused_at = (what.paused_at or act.action.at) if paused else None
    what.save(update_fields=["paused_at"])
    keep_time(all_owed(act.campaign, act.action.at))
