"""Whom the game waits for."""

from collections import defaultdict

from django.db.models import Count, Q, QuerySet

from rolnegro.campaigns.models import Campaign, Membership, Role
from rolnegro.characters.models import Character, Reach
from rolnegro.prepared import prepared
from rolnegro.scenes.models import Place, Prompt
from rolnegro.waiting.deadlines import awaited


def owed_for_all(campaign: Campaign) -> list[Prompt]:
    """The awaited prompts that every player may see, scene by scene, to be told outside the site.

    Each comes with its scene, its action, and its character and their player.
    """
    known = Q(character=None) | Q(character__listed=True)
    public = awaited(campaign.pk).filter(known, reach=Reach.EVERYONE)
    prompts = list(public.select_related("scene", "action", "character__player").order_by("scene", "pk"))
    if not prompts:
        return []
    players = set(campaign.memberships.filter(role=Role.PLAYER, active=True).values_list("pk", flat=True))
    places = Place.objects.filter(
        scene__in={prompt.scene_id for prompt in prompts},
        reads_until=None,
        character__status=Character.Status.APPROVED,
    )
    present = set(places.values_list("scene", "character__player"))
    return [
        prompt
        for prompt in prompts
        if prompt.scene.open_to_members or all((prompt.scene_id, one) in present for one in players)
    ]


def missed_deadlines(campaign: Campaign) -> list[Membership]:
    """For the GM. Each has its count as `missed`."""
    return _with_missed(campaign.pk)


@prepared
def _with_missed(campaign_id: int) -> QuerySet[Membership]:
    members = Membership.objects.filter(campaign=campaign_id, active=True)
    return members.annotate(missed=Count("missed_prompts")).order_by("name")


def with_absences(user_id: int) -> dict[int, list[Membership]]:
    """By campaign, the members who have given dates, wherever this person plays or directs."""
    found = defaultdict(list)
    for member in _with_dates(user_id):
        found[member.campaign_id].append(member)
    return found


@prepared
def _with_dates(user_id: int) -> QuerySet[Membership]:
    own = Membership.objects.filter(user=user_id, active=True).exclude(role=Role.SPECTATOR)
    members = Membership.objects.filter(campaign__in=own.values("campaign"), active=True)
    return members.exclude(away_until=None).order_by("name")
