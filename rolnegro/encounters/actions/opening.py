"""What the start of every kind of encounter shares."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act
from rolnegro.common.refusals import Refused
from rolnegro.encounters.models import MAX_PARTICIPANTS, Encounter
from rolnegro.scenes.access import Access


def open_encounter(act: Act, access: Access, kind: str, title: str) -> Encounter:
    """Only its row. The caller then writes the opening step: `Run(act, encounter, step.state).apply(step, words)`."""
    return access.scene.encounters.create(
        kind=kind, title=title, began=act.sequence, began_at=act.action.at, advances=act.campaign.advances
    )


def check_size(keys: Iterable[str], field: str | None = None) -> None:
    if len(set(keys)) > MAX_PARTICIPANTS:
        message = _("An encounter takes at most %(limit)d participants.") % {"limit": MAX_PARTICIPANTS}
        raise Refused(message, field=field)
