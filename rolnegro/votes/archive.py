"""Secret ballots in a campaign's archive, which is in the GM's hands."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from rolnegro.scenes.models import Stuck
from rolnegro.votes.asking import HOURS_WITHOUT_A_PACE
from rolnegro.votes.ballots import BALLOTS, Ballot

_ASKED_AGAIN = {
    "answered": False,
    "due_at": None,
    "time_left": timedelta(hours=HOURS_WITHOUT_A_PACE),
    "paced": False,
    "missed_by": None,
    "stuck": Stuck.NO.value,
}


def without_a_secret_choice(prompt: Mapping[str, Any]) -> Mapping[str, Any]:
    """A secret ballot that is cast travels blank, and is asked for again if its vote is open.

    A closed one is never read again: its result names every voter, and a withdrawn vote must tell nothing.
    """
    if prompt["kind"] != BALLOTS.kind or not prompt["answered"] or not BALLOTS.load(prompt["terms"]).secret:
        return {}
    blank = {"terms": BALLOTS.dump(Ballot(secret=True))}
    return blank if prompt["closed_by"] else blank | _ASKED_AGAIN
