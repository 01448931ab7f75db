"""Who reads a given post: the rules of `audiences` and `access_rule`, asked of people instead of rows."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from rolnegro.campaigns.models import Membership, Role
from rolnegro.characters.audiences import ANYTHING, NOTHING, Address, given, reads
from rolnegro.characters.models import Audience, Character, Grant
from rolnegro.common.prepared import prepared
from rolnegro.scenes.access_rule import opens, stays_at, written_in
from rolnegro.scenes.models import Passage, Place, Post, Scene


def witnesses(scene: Scene, address: Address, sequence: int) -> QuerySet[Character]:
    """The characters who read what was put in the scene, with this address, by the action with this sequence."""
    stayed = Q(pk__in=stays_at(scene.pk, sequence).values("character"))
    reading = reads(
        lambda reach: given(reach == address.reach),
        directs=NOTHING,
        witnessed=stayed | (given(scene.open_to_members) & ~Q(player=None)),
        named=Q(pk__in=Grant.objects.filter(audience=address.audience).values("character")),
        wrote=NOTHING,
    )
    return Character.objects.filter(reading, campaign=scene.campaign_id, status=Character.Status.APPROVED)


def members_reading(post: Post) -> list[int]:
    """The ids of the members in a post's audience who can open its scene."""
    return _addressed(post)


def members_reading_passage(passage: Passage) -> set[int]:
    """The ids of the members in a passage's audience who read its post."""
    return {*_addressed(passage)} & {*_addressed(passage.post)}


def _addressed(row: Post | Passage) -> list[int]:
    scene = row.scene
    return _readers(
        scene.campaign_id,
        scene.pk,
        row.audience_id,
        row.sequence,
        row.author_id,
        reach=row.reach,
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
    directs, watches = Q(role=Role.GM), Q(role=Role.SPECTATOR)
    seated = Q(pk__in=Audience.objects.filter(Q(pk=audience)).values("member"))
    reading = reads(
        lambda one: given(one == reach),
        directs=directs,
        witnessed=watches | given(is_open) | _plays(stays_at(scene, sequence)),
        named=_plays(Grant.objects.filter(audience=audience)) | seated,
        wrote=Q(pk=author),
    )
    opening = opens(
        directs=directs,
        published=ANYTHING,  # It has a post.
        watches=watches,
        for_members=given(is_open),
        for_spectators=given(is_watched),
        placed=_plays(Place.objects.filter(scene=scene)),
        wrote=Q(Exists(written_in(scene).filter(author=OuterRef("pk")))),
    )
    members = Membership.objects.filter(reading, opening, campaign=campaign, active=True)
    return members.values_list("pk", flat=True)


def _plays(rows: QuerySet[Place] | QuerySet[Grant]) -> Q:
    """The members who read through the character of one of these rows."""
    approved = rows.filter(character__status=Character.Status.APPROVED)
    return Q(role=Role.PLAYER, pk__in=approved.values("character__player"))
