"""Whom the game waits for."""

from collections import defaultdict

from django.db.models import Count, Q, QuerySet

from rolnegro.campaigns.models import Campaign, Membership, Role
from rolnegro.characters.models import Reach
from rolnegro.common.prepared import prepared
from rolnegro.pace.deadlines import awaited_in
from rolnegro.scenes.models import Prompt, Scene
from rolnegro.scenes.whole_table import WholeTable


def shared_list(campaign: Campaign) -> list[Prompt]:
    """The shared list: what may be told outside the site of who is awaited, scene by scene.

    It has the scenes that the whole table follows, and those that the GM has included. Each prompt comes with its
    scene, its action, and its character and their player.
    """
    prompts = list(_no_secret(campaign).select_related("scene", "action", "character__player"))
    if not prompts:
        return []
    table = WholeTable(campaign)
    return [prompt for prompt in prompts if prompt.scene.in_shared_list or table.follows(prompt.scene)]


def split_scenes(campaign: Campaign) -> list[tuple[Scene, list[Membership]]]:
    """For the GM: the scenes that the shared list has only if they are included, and who is not in each.

    One that awaits nobody is of no concern, unless it is included and could be left out again.
    """
    of_concern = Q(pk__in=_no_secret(campaign).values("scene")) | Q(in_shared_list=True, closed=False)
    table, scenes = WholeTable(campaign), campaign.scenes.filter(of_concern).order_by("pk")
    return [(scene, table.missing_from(scene)) for scene in scenes if not table.follows(scene)]


def _no_secret(campaign: Campaign) -> QuerySet[Prompt]:
    """The awaited prompts that everyone in their scene sees, and that name nobody unknown to the table."""
    known = Q(character=None) | Q(character__listed=True)
    return awaited_in(campaign.pk).filter(known, reach=Reach.EVERYONE).order_by("scene", "pk")


def missed_deadlines(campaign: Campaign) -> list[Membership]:
    """The campaign's members, for the GM, each with their number of `missed` deadlines."""
    return _with_missed(campaign.pk)


@prepared
def _with_missed(campaign_id: int) -> QuerySet[Membership]:
    members = Membership.objects.filter(campaign=campaign_id, active=True)
    return members.annotate(missed=Count("unfiltered_missed_prompts")).order_by("name")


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
