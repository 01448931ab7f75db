"""The requests for gear that a reader may see, and their parts of the sheet and the panel."""

from dataclasses import dataclass

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from rolnegro.characters.audiences import Reader
from rolnegro.characters.queries import approved
from rolnegro.characters.slots import CharacterPage
from rolnegro.common.prepared import prepared
from rolnegro.panel.needs import InPlay
from rolnegro.systems.sombra.gear.models import GearRequest
from rolnegro.systems.sombra.sheets import page_parts
from rolnegro.systems.sombra.sheets.stored import unfiltered_sheet
from rolnegro.systems.sombra.system import uses_sombra


@dataclass(frozen=True)
class Asking:
    latest: GearRequest | None
    may_ask: bool


def gear_request(reader: Reader, key: str) -> GearRequest:
    """A request of a character whom the reader controls, or a 404."""
    requests = GearRequest.objects.filter(character__campaign=reader.campaign).select_related("character")
    found = get_object_or_404(requests, key=key)
    found.character = approved(reader, found.character.key)
    return found


def on_the_sheet(page: CharacterPage) -> Asking | None:
    if page_parts.sheet(page) is None:
        return None
    latest = page.character.gear_requests.exclude(state=GearRequest.State.WITHDRAWN).order_by("pk").last()
    may_ask = not (page.reader.is_gm or page.character.is_dead or (latest and latest.is_waiting))
    return Asking(latest, may_ask) if latest or may_ask else None


def waiting(now: InPlay) -> list[GearRequest]:
    """It takes a query only where somebody has a sheet to ask from."""
    if not uses_sombra(now.reader.campaign) or all(unfiltered_sheet(one).is_blank for one in now.characters):
        return []
    return _waiting(now.reader.campaign.pk)


@prepared
def _waiting(campaign_id: int) -> QuerySet[GearRequest]:
    found = GearRequest.objects.filter(character__campaign=campaign_id, state=GearRequest.State.WAITING)
    return found.select_related("character").order_by("pk")
