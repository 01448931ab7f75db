"""The filters of `Access`, for one person's scenes in any number of campaigns.

A row names only characters and members of its own campaign, where the person has one reader. All their readers can
therefore share each term, and the SQL is the same for twenty campaigns as for one.
"""

from collections.abc import Callable, Sequence
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar, cast

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery

from rolnegro.characters.audiences import ANYTHING, NOTHING, Reader, addressed_to
from rolnegro.common.id_lists import Among, Ids, ids
from rolnegro.common.prepared import prepared
from rolnegro.scenes.access import Access, Span
from rolnegro.scenes.access_rule import IS_PUBLISHED, IS_READY, opens, shows_post, stays_at, written_in
from rolnegro.scenes.models import Place, Post, Prompt, Roll, Scene

P = ParamSpec("P")
Found = TypeVar("Found")

_THROUGHOUT = Span()


class UserCampaigns(NamedTuple):
    """A person's campaigns, those that they direct and that they watch, and who they are there."""

    campaigns: Ids
    directed: Ids
    watched: Ids
    members: Ids
    characters: Ids

    @classmethod
    def of(cls, readers: Sequence[Reader]) -> "UserCampaigns":
        return cls(
            ids(one.campaign.pk for one in readers),
            ids(one.campaign.pk for one in readers if one.is_gm),
            ids(one.campaign.pk for one in readers if one.is_spectator),
            *_selves(readers),
        )

    def scenes(self, among: Q) -> QuerySet[Scene]:
        """The scenes that they may open. `among` is asked first, since a hidden scene takes a look at its posts."""
        may_open = opens(
            directs=Q(campaign__in=Among(self.directed)),
            published=IS_PUBLISHED,
            watches=Q(campaign__in=Among(self.watched)),
            for_members=Q(open_to_members=True),
            for_spectators=Q(open_to_spectators=True),
            placed=Q(pk__in=Place.objects.filter(character__in=Among(self.characters)).values("scene")),
            wrote=Q(Exists(written_in(OuterRef("pk")).filter(author__in=Among(self.members)))),
        )
        return Scene.objects.filter(among, IS_READY, campaign__in=Among(self.campaigns)).filter(may_open)


class UserScenes(NamedTuple):
    """A person's scenes: all, those that they direct, follow now, and witnessed throughout; and who they are there."""

    scenes: Ids
    directed: Ids
    followed: Ids
    witnessed: Ids
    members: Ids
    characters: Ids

    @classmethod
    def of(cls, accesses: Sequence[Access]) -> "UserScenes":
        return cls(
            ids(one.scene.pk for one in accesses),
            ids(one.scene.pk for one in accesses if one.reader.is_gm),
            ids(one.scene.pk for one in accesses if one.is_present),
            ids(one.scene.pk for one in accesses if _THROUGHOUT in one.spans),
            *_selves(list(dict.fromkeys(one.reader for one in accesses))),
        )

    def may_read(self, scene: str = "scene") -> Q:
        """The `Access.may_read` of them all, for rows that reach their scene by this path."""
        stays = stays_at(OuterRef(scene), OuterRef("sequence")).filter(character__in=Among(self.characters))
        directs, throughout = (Q(**{f"{scene}__in": Among(one)}) for one in (self.directed, self.witnessed))
        return self._may_read(directs, throughout | Q(Exists(stays)))

    def shows_post(self) -> Q:
        shown = shows_post(readable=self.may_read(), directs=Q(scene__in=Among(self.directed)))
        return shown & Q(scene__in=Among(self.scenes))

    def posts(self) -> QuerySet[Post]:
        """The `Access.posts` of them all."""
        return Post.unfiltered.filter(self.shows_post())

    def prompts(self) -> QuerySet[Prompt]:
        """The prompts that they may read: those of the scenes that they follow now."""
        readable = self._may_read(Q(scene__in=Among(self.directed)))
        return Prompt.unfiltered.filter(readable, scene__in=Among(self.followed))

    def open_prompts(self) -> QuerySet[Prompt]:
        return self.prompts().filter(closed_by=None)

    def has_roll(self) -> Q:
        """Whether a post that they read tells a roll that they may know of."""
        rolls = Roll.unfiltered.filter(post=OuterRef("pk"))
        # A roll has no scene, so `directs` is asked of the post: a join would cost a look-up for each one.
        directs = Q(Exists(rolls), scene__in=Among(self.directed))
        return directs | Q(Exists(rolls.filter(self._may_read(directs=NOTHING))))

    def _may_read(self, directs: Q, witnessed: Q = ANYTHING) -> Q:
        return addressed_to(Among(self.members), Among(self.characters), directs=directs, witnessed=witnessed)


def _selves(readers: Sequence[Reader]) -> tuple[Ids, Ids]:
    characters = (pk for one in readers if not one.is_gm for pk in one.character_ids)
    return ids(one.member.pk for one in readers), ids(characters)


def prepared_for_accesses(
    build: Callable[Concatenate[UserScenes, P], QuerySet[Any, Found]],
) -> Callable[Concatenate[Sequence[Access], P], list[Found]]:
    """As `prepared`, for a query that takes the `UserScenes` of the accesses that it is called with."""
    size, write = len(UserScenes._fields), cast(Callable[..., QuerySet[Any, Found]], build)
    rows = prepared(lambda *values, **shape: write(UserScenes(*values[:size]), *values[size:], **shape))

    def run(accesses: Sequence[Access], /, *values: P.args, **shape: P.kwargs) -> list[Found]:
        return rows(*UserScenes.of(accesses), *values, **shape) if accesses else []

    return run


def posts(accesses: Sequence[Access]) -> QuerySet[Post]:
    return UserScenes.of(accesses).posts() if accesses else Post.unfiltered.none()


@prepared_for_accesses
def posts_among(scope: UserScenes, among: Ids) -> QuerySet[Post, int]:
    """Those of some ids whose posts the reader is shown."""
    return scope.posts().filter(pk__in=Among(among)).values_list("pk", flat=True)


@prepared_for_accesses
def last_posts(scope: UserScenes) -> QuerySet[Post]:
    """The last post that the reader may read in each scene."""
    last = Subquery(scope.posts().filter(scene=OuterRef("pk")).order_by("-position").values("pk")[:1])
    scenes = Scene.objects.filter(pk__in=Among(scope.scenes))
    return in_brief(Post.unfiltered.filter(pk__in=scenes.values(last=last)))


def latest_changes(accesses: Sequence[Access]) -> dict[int, int | None]:
    """When a post that the reader may read last changed in each scene, by its id."""
    return dict(_latest_changes(accesses))


@prepared_for_accesses
def _latest_changes(scope: UserScenes) -> QuerySet[Scene, tuple[int, int | None]]:
    changes = Post.unfiltered.filter(scope.may_read(), scene=OuterRef("pk")).order_by("-changed")
    scenes = Scene.objects.filter(pk__in=Among(scope.scenes))
    return scenes.values_list("pk", Subquery(changes.values("changed")[:1]))


def in_brief(found: QuerySet[Post], *more: str) -> QuerySet[Post]:
    """The posts with only what it takes to say who wrote each and when, and to link to it."""
    named = ("voice", "stored_notice", "character__name", "author__name", "author__erased")
    return found.select_related("character", "author").only("key", "scene", "posted_at", *named, *more)
