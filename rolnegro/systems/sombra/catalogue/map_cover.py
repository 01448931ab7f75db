"""The catalogue's cover, as the kinds of cover that a map can be marked with."""

from django.db.models import QuerySet

from rolnegro.campaigns.models import Campaign
from rolnegro.common.prepared import prepared
from rolnegro.maps.hooks import CoverKind
from rolnegro.systems.sombra.catalogue.models import Cover
from rolnegro.systems.sombra.system import uses_sombra


def cover_kinds(campaign: Campaign) -> list[CoverKind]:
    rows = unfiltered_cover(campaign.pk) if uses_sombra(campaign) else []
    return sorted((CoverKind(row.key, row.name) for row in rows), key=lambda kind: kind.name.casefold())


@prepared
def unfiltered_cover(campaign_id: int) -> QuerySet[Cover]:
    return Cover.objects.filter(campaign=campaign_id).order_by("pk")
