"""Whom a post calls by name, and which things it names. It is worked out when the words are written, and stored."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

from django.db.models import Q
from django.utils.functional import cached_property

from rolnegro.campaigns.models import Campaign, Membership
from rolnegro.characters.audiences import Reader
from rolnegro.common.richtext.cleaning import Html
from rolnegro.common.richtext.mentions import Mention, mentions_in, things_in, with_mentions_marked
from rolnegro.scenes.models import MENTIONS, Passage, Post, Scene
from rolnegro.scenes.readership import members_reading_passage


class Things(Protocol):
    """What a feature above scenes lets a post mention, though only some readers know of each."""

    def names(self, reader: Reader) -> Iterable[tuple[str, str]]:
        """The names of those that the reader knows, with their keys."""

    def addresses(self, reader: Reader, keys: Collection[str], scene: Scene | None) -> dict[str, str]:
        """The pages of those of these that the reader knows, by key. In a `scene` they are for its drawer.

        It is asked for each post, so it must remember what the reader knows.
        """

    def suggestions_url(self, reader: Reader) -> str:
        """Where the editor asks, with `?q=`, for a list in JSON of the names that fit what is being typed."""


THINGS: list[Things] = []
"""It holds one, if the site has such a feature."""


@dataclass
class MentionFinder:
    """Finds the mentions in one writer's texts. It reads the names once, and only for a text with an @."""

    campaign: Campaign
    writer: Reader | None = None
    """Only the things that they know can be mentioned."""

    def find(self, markup: str, earlier: Sequence[Mention] = ()) -> tuple[Mention, ...]:
        """People are found as if there were no things, so that none changes whom a post calls."""
        if "@" not in markup:
            return ()
        people = mentions_in(markup, self._people, [one for one in earlier if not one.is_thing])
        return people + things_in(markup, self._things, [one for one in earlier if one.is_thing])

    @cached_property
    def _things(self) -> list[tuple[str, str]]:
        return list(THINGS[0].names(self.writer)) if THINGS and self.writer else []

    @cached_property
    def _people(self) -> list[tuple[str, str]]:
        """Names with their keys: those that the whole table knows, so that none gives anyone away."""
        seats = self.campaign.memberships.filter(active=True)
        characters = self.campaign.characters.filter(listed=True)
        return [*seats.values_list("name", "key"), *characters.values_list("name", "key")]


def note_mentions(campaign: Campaign, posts: Iterable[Post], writer: Reader | None = None) -> None:
    """Works out each post's mentions, unsaved. A deleted post keeps those that it had, in case it is restored."""
    finder = MentionFinder(campaign, writer)
    for post in (one for one in posts if not one.removed):
        found = finder.find(post.body + post.notes, post.mentions)
        post.stored_mentions = MENTIONS.dump(found) if found else None


def marked_for(reader: Reader, markup: str, mentions: Sequence[Mention], scene: Scene | None = None) -> Html:
    """Markup with the mentions that stand out for a reader.

    A thing that they do not know is plain text, and so is a character whom the GM has hidden since.
    """
    things = {one.who for one in mentions if one.is_thing}
    addresses = THINGS[0].addresses(reader, things, scene) if things and THINGS else {}
    shown = [
        one
        for one in mentions
        if (one.who in addresses if one.is_thing else one.who not in reader.hidden_keys)
    ]
    return with_mentions_marked(markup, shown, addresses)


def members_named(post: Post, *, is_plain: bool = False) -> set[int]:
    """The ids of the members whom a post mentions, or whose character it does, whether or not they may read it.

    A passage calls only its own readers. A post that `is_plain` is known to have none.
    """
    passages = (
        () if is_plain or post.removed else post.unfiltered_passages.filter(stored_mentions__isnull=False)
    )
    return _named(post).union(*(_named(one) & members_reading_passage(one) for one in passages))


def _named(text: Post | Passage) -> set[int]:
    if not (called := _called(text)):
        return set()
    named = Membership.objects.filter(Q(key__in=called) | Q(characters__key__in=called))
    return set(named.values_list("pk", flat=True))


def calls(text: Post | Passage, reader: Reader) -> bool:
    """Whether a post or a passage mentions the reader or a character of theirs. It takes no query for each."""
    return not _called(text).isdisjoint([reader.member.key, *(one.key for one in reader.characters)])


def _called(text: Post | Passage) -> set[str]:
    if isinstance(text, Post) and text.removed:
        return set()
    return {one.who for one in text.mentions if not (one.quoted or one.is_thing)}
