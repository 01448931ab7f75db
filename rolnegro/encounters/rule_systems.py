"""The rule set that each kind of encounter needs."""

from collections.abc import Collection

from rolnegro.campaigns.models import Campaign
from rolnegro.encounters.models import Encounter
from rolnegro.systems.gumshoe.fights.kind import GroupFight
from rolnegro.systems.gumshoe.system import GUMSHOE
from rolnegro.systems.sombra.chases.kind import ChaseKind
from rolnegro.systems.sombra.gunfights.kind import GunfightKind
from rolnegro.systems.sombra.system import SOMBRA

KINDS_OF: dict[str, tuple[str, ...]] = {
    GUMSHOE: (GroupFight.code,),
    SOMBRA: (GunfightKind.code, ChaseKind.code),
}


def stranded(campaign: Campaign, kept: Collection[str]) -> Encounter | None:
    """An encounter under way whose sheets would be out of reach if only these rule sets were kept."""
    kinds = [kind for one in campaign.rule_systems if one not in kept for kind in KINDS_OF[one]]
    return Encounter.objects.filter(scene__campaign=campaign, kind__in=kinds, ended=None).first()
