"""The audience filter turned round: given a post, who reads it."""

from django.db.models import Q, QuerySet

from rolnegro.campaigns.models import Membership, Role
from rolnegro.characters.audiences import Address
from rolnegro.characters.models import Character, Grant, Reach
from rolnegro.scenes.models import Place, Post, Scene


def address_of(post: Post) -> Address:
    return Address(Reach(post.reach), post.audience)


def witnesses(scene: Scene, address: Address, sequence: int) -> QuerySet[Character]:
    """The characters who read what was put in the scene, with this address, by the action with this sequence."""
    approved = Character.objects.filter(campaign=scene.campaign_id, status=Character.Status.APPROVED)
    if address.reach is Reach.EVERYONE:
        stayed = Q(reads_until=None) | Q(reads_until__gte=sequence)
        there = Q(
            pk__in=Place.objects.filter(stayed, scene=scene, reads_from__lte=sequence).values("character")
        )
        return approved.filter(there | ~Q(player=None) if scene.open_to_members else there)
    if address.reach is not Reach.NAMED:
        return approved.none()
    return approved.filter(pk__in=Grant.objects.filter(audience=address.audience).values("character"))


def members_reading(post: Post) -> QuerySet[Membership]:
    """It may name a player who cannot open the scene, so whatever is shown still goes through the filter."""
    scene, for_everyone = post.scene, post.reach == Reach.EVERYONE
    players = witnesses(scene, address_of(post), post.sequence).values("player")
    reads = Q(role=Role.GM) | Q(role=Role.PLAYER, pk__in=players)
    if post.reach != Reach.BLIND:
        reads |= Q(pk=post.author_id)
    if for_everyone and scene.open_to_members:
        reads |= Q(role=Role.PLAYER)
    if for_everyone and scene.open_to_spectators:
        reads |= Q(role=Role.SPECTATOR)
    return Membership.objects.filter(reads, campaign=scene.campaign_id, active=True)
