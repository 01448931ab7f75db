"""Erasing all that one import brought."""

from dataclasses import dataclass

from django.db import transaction
from django.db.models import Count, Exists, F, Max, Min, OuterRef, Q, QuerySet
from django.db.models.functions import Greatest
from django.shortcuts import get_object_or_404
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Action, Campaign, Membership
from rolnegro.campaigns.write_path import Act, Submission, action, begin, earlier_result, lock, locked_batch
from rolnegro.case.models import Entry
from rolnegro.characters.models import Audience, Character, Grant, Reach
from rolnegro.common.outages.batches import each_batch
from rolnegro.common.refusals import Refused
from rolnegro.scenes.models import Aside, Place, Post, Scene
from rolnegro.scenes.posts.batch_weight import POST_LETTERS
from rolnegro.transfer.threads import queries, staging


@dataclass(frozen=True)
class ImportErasure:
    """What taking an import back would erase. `counts` has the number of posts in each scene.

    `scenes` and `characters` came with an import, and nothing else has come to them since.
    """

    brought: Action
    posts: QuerySet[Post]
    counts: dict[Scene, int]
    released: int
    edited: int
    last_change: int
    readers: list[Membership]
    scenes: list[Scene]
    characters: list[Character]

    @property
    def version(self) -> str:
        state = (self.counts, self.last_change, self.scenes, [one.pk for one in self.characters])
        return salted_hmac("erasure", repr(state)).hexdigest()[:16]


def erasure_of(campaign: Campaign, key: str) -> ImportErasure:
    """What taking back the import with this key would erase, or a 404."""
    brought = get_object_or_404(_listed(campaign), result=key)
    posts = Post.unfiltered.filter(action=brought)
    others = Post.unfiltered.filter(scene__campaign=campaign).exclude(action=brought)
    counts = dict(posts.values_list("scene").annotate(Count("pk")))
    scenes = campaign.scenes.filter(pk__in=counts).order_by("pk")
    made = scenes.filter(key__in=campaign.actions.filter(verb="thread.stage").values("result"))
    emptied = made.filter(
        ~Exists(others.filter(scene=OuterRef("pk"))),
        unfiltered_prompts=None,
        encounters=None,
        has_unpublished_posts=False,
        has_map=False,
    )
    return ImportErasure(
        brought=brought,
        posts=posts,
        counts={scene: counts[scene.pk] for scene in scenes},
        readers=[one for one in queries.readers_of(posts).order_by("pk") if not one.is_gm],
        scenes=list(emptied),
        characters=list(_unused_characters(brought, others)),
        **posts.aggregate(
            released=Count("pk", filter=~Q(reach=Reach.GM)),
            edited=Count("edited_at"),
            last_change=Max("changed"),
        ),
    )


def _listed(campaign: Campaign) -> QuerySet[Action]:
    """The same actions as `queries.imports`, without reading their posts."""
    has_posts = Exists(Post.unfiltered.filter(action=OuterRef("pk"), scene__staged_by=""))
    return campaign.actions.filter(has_posts, verb="thread.stage")


def _unused_characters(brought: Action, others: QuerySet[Post]) -> QuerySet[Character]:
    """The characters that the import's `thread.import` action made, and that are still no more than a name."""
    ends = Action.objects.filter(
        campaign=brought.campaign_id, verb="thread.import", sequence__gt=brought.sequence
    )
    grants = Grant.objects.filter(character=OuterRef("pk"))
    own = Q(audience=F("character__own_audience"))
    made = Character.objects.filter(
        Exists(grants.filter(own, sequence=ends.order_by("sequence").values("sequence")[:1])),
        campaign=brought.campaign_id,
    )
    bare = made.filter(player=None, listed=False, portrait=None, description="")
    unused = bare.filter(unfiltered_ledger=None, texts=None, unfiltered_prompts=None, places=None)
    return (
        unused.exclude(Exists(grants.exclude(own)))
        .exclude(Exists(others.filter(character=OuterRef("pk"))))
        .exclude(Exists(Entry.unfiltered.filter(character=OuterRef("pk"))))
        .order_by("pk")
    )


def take_back(sent: Submission, key: str, seen: str) -> str:
    """Erases an import, and gives its number of posts. `seen` is the `version` of the erasure shown to the GM.

    The import shrinks a batch at a time, and is listed until it has all gone. If that is cut short, the same form
    finishes it, and so does a new one.
    """
    campaign, count = sent.member.campaign, earlier_result(sent)
    if count is not None and not _listed(campaign).filter(result=key).exists():
        return count
    erasure = erasure_of(campaign, key)
    count = _agree(sent, erasure, seen)
    # One post stays in each scene until the end, which finds the scenes by them.
    last = list(erasure.posts.values("scene").annotate(one=Min("pk")).values_list("one", flat=True))
    for batch in each_batch(erasure.posts.exclude(pk__in=last).order_by("-pk"), POST_LETTERS):
        with locked_batch(campaign.pk):
            _delete(campaign.pk, batch)
    with transaction.atomic():
        act = begin(lock(campaign.pk), sent.member, "thread.take_back", Submission(sent.member))
        _tell_readers(act, erasure)
        if erasure.posts.exists():
            _finish(erasure_of(campaign, key))
    return count


@action("thread.take_back", gm_only=True)
def _agree(act: Act, erasure: ImportErasure, seen: str) -> str:
    if seen != erasure.version:
        raise Refused(
            _("Nothing was erased: these posts changed after the page was drawn. Check the list again.")
        )
    _tell_readers(act, erasure)
    return str(sum(erasure.counts.values()))


def _tell_readers(act: Act, erasure: ImportErasure) -> None:
    act.campaign.memberships.filter(pk__in=[one.pk for one in erasure.readers]).update(last_loss=act.sequence)


def _delete(campaign_id: int, posts: QuerySet[Post]) -> None:
    """Their room in the quota comes back. An edit may have made them longer than what was charged."""
    left = F("imported_size") - staging.size_of(posts.only("body", "notes"))
    Campaign.objects.filter(pk=campaign_id).update(imported_size=Greatest(left, 0))
    Aside.unfiltered.filter(post__in=posts).delete()
    posts.delete()


def _finish(rest: ImportErasure) -> None:
    _delete(rest.brought.campaign_id, rest.posts)
    # A release opened these scenes to outsiders, only so that they could read imported posts.
    emptied = [scene for scene in rest.counts if not scene.unfiltered_posts.filter(imported=True).exists()]
    Place.objects.filter(scene__in=emptied, reads_until=0).delete()
    Scene.objects.filter(pk__in=[one.pk for one in rest.scenes]).delete()
    Character.objects.filter(pk__in=[one.pk for one in rest.characters]).delete()
    Audience.objects.filter(pk__in=[one.own_audience_id for one in rest.characters]).delete()
