"""The audience filter turned round: given a post, who reads it."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from rolnegro.campaigns.models import Membership, Role
from rolnegro.characters.audiences import Address
from rolnegro.characters.models import Audience, Character, Grant, Reach
from rolnegro.prepared import prepared
from rolnegro.scenes.models import Place, Post, Scene


def witnesses(scene: Scene, address: Address, sequence: int) -> QuerySet[Character]:
    """The characters who read what was put in the scene, with this address, by the action with this sequence."""
    audience = address.audience.pk if address.audience else None
    return _witnesses(
        scene.campaign_id, scene.pk, audience, sequence, address.reach, is_open=scene.open_to_members
    )


def _witnesses(
    campaign: int, scene: int, audience: int | None, sequence: int, reach: str, *, is_open: bool
) -> QuerySet[Character]:
    approved = Character.objects.filter(campaign=campaign, status=Character.Status.APPROVED)
    if reach == Reach.EVERYONE:
        stayed = Q(reads_until=None) | Q(reads_until__gte=sequence)
        there = Q(
            pk__in=Place.objects.filter(stayed, scene=scene, reads_from__lte=sequence).values("character")
        )
        return approved.filter(there | ~Q(player=None) if is_open else there)
    if reach != Reach.NAMED:
        return approved.none()
    return approved.filter(pk__in=Grant.objects.filter(audience=audience).values("character"))


def members_reading(post: Post) -> list[int]:
    """The ids of those in its audience who can open its scene."""
    scene = post.scene
    return _readers(
        scene.campaign_id,
        scene.pk,
        post.audience_id,
        post.sequence,
        post.author_id,
        reach=post.reach,
        is_open=scene.open_to_members,
        is_watched=scene.open_to_spectators,
    )


@prepared
def _readers(
    campaign: int,
    scene: int,
    audience: int | None,
    sequence: int,
    author: int,
    *,
    reach: str,
    is_open: bool,
    is_watched: bool,
) -> QuerySet[Membership, int]:
    players = _witnesses(campaign, scene, audience, sequence, reach, is_open=is_open).values("player")
    reads = Q(role=Role.GM) | Q(role=Role.PLAYER, pk__in=players)
    if reach != Reach.BLIND:
        reads |= Q(pk=author)
    if reach == Reach.NAMED and audience is not None:
        reads |= Q(pk__in=Audience.objects.filter(pk=audience).values("member"))
    if reach == Reach.EVERYONE and is_open:
        reads |= Q(role=Role.PLAYER)
    if reach == Reach.EVERYONE and is_watched:
        reads |= Q(role=Role.SPECTATOR)
    members = Membership.objects.filter(campaign=campaign, active=True)
    opens = _can_open(scene, is_open=is_open, is_watched=is_watched)
    return members.filter(reads, opens).values_list("pk", flat=True)


def _can_open(scene: int, *, is_open: bool, is_watched: bool) -> Q:
    """The members to whom `access.scenes` gives the scene."""
    opens = Q(role__in=[Role.GM, Role.SPECTATOR] if is_watched else [Role.GM])
    if is_open:
        return opens | Q(role=Role.PLAYER)
    places = Place.objects.filter(scene=scene, character__status=Character.Status.APPROVED)
    wrote = Exists(Post.unfiltered.filter(scene=scene, author=OuterRef("pk"), moved=False))
    return opens | Q(Q(pk__in=places.values("character__player")) | wrote, role=Role.PLAYER)
