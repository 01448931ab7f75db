"""Whether anything has changed for a reader, so that an open page is only drawn again when it must be."""

from collections.abc import Callable

from django.db.models import Exists, OuterRef, QuerySet, Subquery
from django.utils.crypto import salted_hmac

from rolnegro.campaigns.models import Membership
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character, LedgerLine
from rolnegro.common.prepared import prepared
from rolnegro.scenes.access import Access, ReadFilter
from rolnegro.scenes.models import Post, Scene
from rolnegro.scenes.queries import cast, open_prompts

MOVES_THE_CURSOR: list[Callable[[Access], object]] = []
"""A feature that draws on a scene's page or a Combat Log adds a function here, unless all that it shows changes
with a post or a ledger line. The `repr` of its result changes when that part does, and with nothing that is secret.
"""


def cursor(reader: Reader, access: Access | None = None) -> str:
    """A value that changes when something that the reader may see does. Only a GM's needs no scene.

    It is a keyed digest, because the gaps between bare sequences would count hidden actions.
    """
    if reader.is_gm:
        # Not the sequence: a deadline that leaves a prompt to the GM records no action.
        return _digest(reader, reader.campaign.edition)
    assert access is not None
    return _digest(reader, _of_the_scene(access), [look(access) for look in MOVES_THE_CURSOR])


def _of_the_scene(access: Access) -> list[object]:
    reader, campaign = access.reader, access.reader.campaign
    return [
        (_latest(read_filter=access.read_filter), reader.member.last_loss),
        (access.spans, reader.character_ids, access.scene.title, access.scene.closed),
        (campaign.rule_systems, campaign.stored_settings),
        [(one.key, one.name, one.player_id, one.is_dead) for one in cast(access)],
        _people(read_filter=access.read_filter),
        [(prompt.key, prompt.is_offstage) for prompt in open_prompts(access)],
    ]


def _digest(reader: Reader, *marks: object) -> str:
    return salted_hmac("cursor", repr((reader.member.key, reader.member.role, marks))).hexdigest()[:16]


@prepared
def _latest(*, read_filter: ReadFilter) -> QuerySet[Scene, tuple[int | None, int | None]]:
    """The sequences of the last change to a post that they read, and of the last to a sheet of theirs."""
    clearance = read_filter.clearance
    changes = read_filter.readable(Post).order_by("-changed").values("changed")
    lines = LedgerLine.unfiltered.filter(clearance.may_read(), character__in=clearance.character_ids)
    return Scene.objects.filter(pk=read_filter.scene_id).values_list(
        Subquery(changes[:1]), Subquery(lines.order_by("-pk").values("sequence")[:1])
    )


@prepared
def _people(*, read_filter: ReadFilter) -> QuerySet[Character, tuple[object, ...]]:
    """The characters who have spoken in the scene, and the table's members, as far as a page shows them.

    It asks character by character, so that the cost does not grow with the scene.
    """
    campaign = read_filter.clearance.campaign_id
    has_spoken = Exists(read_filter.readable(Post).filter(character=OuterRef("pk")))
    speakers = Character.objects.filter(has_spoken, campaign=campaign).values_list(
        "key", "name", "player", "portrait"
    )
    members = Membership.objects.filter(campaign=campaign).exclude(name="")  # An applicant's seat has none.
    return speakers.union(members.values_list("key", "name", "pk", "role"), all=True).order_by("key")
