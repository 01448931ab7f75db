"""What waits for one person: unread posts and decisions owed. More campaigns and scenes cost no more queries."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import Count, Exists, Max, Min, OuterRef, Q, QuerySet

from rolnegro.campaigns.models import Membership
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.common.id_lists import Among, Ids, ids
from rolnegro.common.prepared import prepared
from rolnegro.scenes.access import Access, accesses_to
from rolnegro.scenes.many_scenes import UserCampaigns, UserScenes, prepared_for_accesses
from rolnegro.scenes.models import AWAITED, Post, Prompt, Scene, Unread
from rolnegro.scenes.ordering import scene_order
from rolnegro.scenes.queries import is_owed_by


@dataclass(frozen=True)
class Backlog:
    """A scene's unread posts. `upto` is when the latest arrived, or None if the reader marked them all so."""

    scene: Scene
    count: int
    first: Post
    mentioned: bool
    kept: bool
    upto: datetime | None


@dataclass(frozen=True)
class News:
    """What waits in one campaign. `drafts` are unapproved characters: the reader's own, and those to approve."""

    reader: Reader
    owed: dict[Scene, list[Prompt]]
    backlogs: list[Backlog]
    awaited: dict[Scene, list[Prompt]]
    drafts: list[Character]

    @property
    def to_approve(self) -> list[Character]:
        return [one for one in self.drafts if one.awaits_approval] if self.reader.is_gm else []

    @property
    def own_drafts(self) -> list[Character]:
        return [one for one in self.drafts if one not in self.to_approve]


def for_user(user_id: int) -> list[News]:
    news = _blank_news(user_id)
    readers = [table.reader for table in news.values()]
    accesses = accesses_to(readers, _scenes_with_news(*UserCampaigns.of(readers)))
    accesses.sort(key=lambda access: scene_order(access.scene))
    for scene, prompts in _awaited(accesses).items():
        table = news[scene.campaign_id]
        table.awaited[scene] = prompts
        if own := [prompt for prompt in prompts if is_owed_by(table.reader, prompt)]:
            table.owed[scene] = own
    for scene, backlog in backlogs(accesses).items():
        news[scene.campaign_id].backlogs.append(backlog)
    return list(news.values())


def owed(accesses: Sequence[Access]) -> dict[Scene, list[Prompt]]:
    """The readers' own decisions that these scenes are waiting for."""
    reader_in = {access.scene: access.reader for access in accesses}
    return {
        scene: own
        for scene, prompts in _awaited(accesses).items()
        if (own := [prompt for prompt in prompts if is_owed_by(reader_in[scene], prompt)])
    }


def _awaited(accesses: Sequence[Access]) -> dict[Scene, list[Prompt]]:
    scenes = {access.scene.pk: access.scene for access in accesses}
    found = defaultdict(list)
    for prompt in _awaited_prompts(accesses):
        found[scenes[prompt.scene_id]].append(prompt)
    return found


def backlogs(accesses: Sequence[Access]) -> dict[Scene, Backlog]:
    """The backlog of each of one person's scenes that has unread posts, in the order given."""
    tallies = _tallies([access for access in accesses if not access.reader.is_viewing_as])
    tally_in = {tally["post__scene"]: tally for tally in tallies}
    firsts = {post.pk: post for post in _dated(ids(tally["first"] for tally in tallies))} if tallies else {}
    return {
        access.scene: Backlog(
            access.scene,
            one["count"],
            firsts[one["first"]],
            one["mentions"] > 0,
            one["marks"] > 0,
            one["upto"],
        )
        for access in accesses
        if (one := tally_in.get(access.scene.pk))
    }


def _blank_news(user_id: int) -> dict[int, News]:
    """A person's news by campaign, with nothing yet from its scenes."""
    members, campaigns = _memberships(user_id), {}
    characters = _characters(
        ids(one.pk for one in members), ids(one.campaign_id for one in members if one.is_gm)
    )
    for member in members:
        reader = Reader(member)
        here = [one for one in characters if one.campaign_id == member.campaign_id and reader.controls(one)]
        reader.characters = [one for one in here if one.is_approved]
        campaigns[member.campaign_id] = News(reader, {}, [], {}, [one for one in here if not one.is_approved])
    return campaigns


@prepared
def _memberships(user_id: int) -> QuerySet[Membership]:
    members = Membership.objects.filter(user=user_id, active=True).select_related("campaign")
    members = members.defer("campaign__stored_settings")
    return members.order_by("role", "campaign__title", "pk")


@prepared
def _characters(members: Ids, directed: Ids) -> QuerySet[Character]:
    submitted = Q(campaign__in=Among(directed), status=Character.Status.SUBMITTED)
    found = Character.without_sheets.filter(Q(player__in=Among(members)) | submitted).order_by("pk")
    gaps = ("missed_since", "missed_until", "caught_up_at")
    return found.only("campaign", "player", "key", "name", "status", "gm_note", *gaps)


@prepared
def _scenes_with_news(*lists: Ids) -> QuerySet[Scene]:
    campaigns = UserCampaigns(*lists)
    # Neither filter looks at audiences: they only spare the scenes that have nothing to tell anyone.
    unread = Unread.objects.filter(member__in=Among(campaigns.members)).values("post__scene")
    awaited = Prompt.unfiltered.filter(AWAITED, scene=OuterRef("pk"))
    return campaigns.scenes(Q(pk__in=unread) | Q(Exists(awaited)))


@prepared_for_accesses
def _awaited_prompts(scenes: UserScenes) -> QuerySet[Prompt]:
    awaited = scenes.open_prompts().filter(AWAITED).order_by("pk")
    return awaited.select_related("character__player", "action").defer("terms", "character__description")


@prepared_for_accesses
def _tallies(scenes: UserScenes) -> QuerySet[Unread, Any]:
    readable = Exists(scenes.posts().filter(pk=OuterRef("post")))
    unread = Unread.objects.filter(readable, member__in=Among(scenes.members))
    return unread.values("post__scene").annotate(
        count=Count("pk"),
        first=Min("post"),
        mentions=Count("pk", filter=Q(mentioned=True)),
        marks=Count("pk", filter=Q(kept=True)),
        upto=Max("since", filter=Q(kept=False)),
    )


@prepared
def _dated(posts: Ids) -> QuerySet[Post]:
    return Post.unfiltered.filter(pk__in=Among(posts)).only("key", "posted_at")
