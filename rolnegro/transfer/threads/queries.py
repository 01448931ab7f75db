"""What a campaign has imported. It is all for the GM alone."""

from dataclasses import dataclass
from zoneinfo import ZoneInfo

from django.db.models import Count, Max, Min, OuterRef, QuerySet, Subquery

from rolnegro.campaigns.models import Action, Campaign, Membership
from rolnegro.characters.models import Character
from rolnegro.common.folding import folded
from rolnegro.scenes.access import Access
from rolnegro.scenes.models import Post, Removal, Scene
from rolnegro.scenes.readership import members_reading
from rolnegro.transfer.threads.models import Origin
from rolnegro.transfer.threads.reading.repeats import PostIdentity

DIRECTOR = "director"
NEW = "new"
"""What a name can stand for, besides a character's key."""


@dataclass(frozen=True, slots=True)
class ImportedPost:
    """A post without its words. `post` and `action`, which brought it, are ids. `speaker` and `scene` are keys."""

    post: int
    action: int
    identity: PostIdentity
    private: bool
    corrected_alone: bool
    speaker: str
    scene: str


def characters(campaign: Campaign) -> QuerySet[Character]:
    return campaign.characters.filter(status=Character.Status.APPROVED).order_by("name", "pk")


def origins(campaign: Campaign) -> QuerySet[Origin]:
    return Origin.objects.filter(post__scene__campaign=campaign, post__scene__staged_by="")


def posts(campaign: Campaign) -> QuerySet[Post]:
    return Post.unfiltered.filter(scene__campaign=campaign, scene__staged_by="", origin__isnull=False)


def imported(campaign: Campaign, zone: ZoneInfo) -> list[ImportedPost]:
    """The imported posts, scene by scene and in order, with the times that a copy from this zone would show."""
    columns = ["pk", "action", "posted_at", "character__key", "scene__key"]
    columns += (
        f"origin__{name}" for name in ("fingerprint", "source_id", "name", "private", "corrected_alone")
    )
    rows = posts(campaign).order_by("scene", "position").values_list(*columns)
    found = []
    for pk, action, time, speaker, scene, mark, source_id, name, private, alone in rows:
        identity = PostIdentity(
            mark, source_id, time.astimezone(zone).replace(tzinfo=None), name and folded(name)
        )
        found.append(ImportedPost(pk, action, identity, private, alone, speaker or DIRECTOR, scene))
    return found


def imports(campaign: Campaign, scene: Scene | None = None) -> QuerySet[Action]:
    """The action that began each import, latest first. Its `result` is the key by which the import is found."""
    held = posts(campaign).filter(scene=scene) if scene else posts(campaign)
    own = posts(campaign).filter(action=OuterRef("pk")).values("action")
    facts = {
        "count": Count("pk"),
        "first": Min("posted_at"),
        "last": Max("posted_at"),
        "title": Min("scene__title"),
    }
    return (
        campaign.actions.filter(pk__in=held.values("action"))
        .annotate(**{name: Subquery(own.annotate(fact=fact).values("fact")) for name, fact in facts.items()})
        .order_by("-sequence")
    )


def releasable(access: Access) -> QuerySet[Post]:
    return access.posts.filter(origin__private=False).exclude(removed=Removal.WHOLE)


def readers_of(found: QuerySet[Post]) -> QuerySet[Membership]:
    """The members who can read any of these posts."""
    kinds = found.values("scene", "reach", "audience", "sequence").annotate(one=Min("pk")).values("one")
    samples = Post.unfiltered.filter(pk__in=kinds).select_related("scene")
    return Membership.objects.filter(pk__in={member for post in samples for member in members_reading(post)})


def any_imported(shown: list[Post]) -> bool:
    return any(post.imported for post in shown)
