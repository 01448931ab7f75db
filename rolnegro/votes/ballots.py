"""Ballots. Each is a prompt whose topic is the post that asks, and a vote is open for as long as any of them is."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Exists, QuerySet

from rolnegro.characters.audiences import Reader, address_of
from rolnegro.characters.models import Character
from rolnegro.scenes.models import Post, Prompt, Removal
from rolnegro.scenes.prompts.terms import PromptTerms
from rolnegro.scenes.queries import whole_cast
from rolnegro.scenes.readership import witnesses
from rolnegro.votes.notices import Count, Question, Voter


@dataclass(frozen=True)
class Ballot:
    """The options that a character has `chosen`, by their places. On an answered prompt, none is an abstention."""

    secret: bool
    chosen: tuple[int, ...] = ()
    by_gm: bool = False


BALLOTS = PromptTerms("ballot", Ballot)


def voters(post: Post) -> QuerySet[Character]:
    """Who may vote now: the players' living characters who are in the scene and read the post."""
    reading = witnesses(post.scene, address_of(post), post.sequence)
    present = reading.filter(pk__in=whole_cast(post.scene).values("pk"))
    return present.filter(is_dead=False).exclude(player=None).order_by("pk")


def all_ballots(post: Post) -> list[Prompt]:
    """For an action: every ballot of a vote, including those that have lapsed."""
    ballots = Prompt.unfiltered.filter(topic=post.key, kind=BALLOTS.kind)
    return list(ballots.select_related("character").order_by("pk"))


def known_to(reader: Reader, prompt: Prompt) -> Ballot | None:
    """An open ballot, if it is cast and the reader may know how. Not even the GM knows another's secret one."""
    ballot = BALLOTS.of(prompt)
    is_own = prompt.character is not None and reader.plays(prompt.character) and not reader.is_viewing_as
    return ballot if prompt.answered and (is_own or not ballot.secret) else None


def counted(question: Question, cast: Iterable[Prompt]) -> tuple[Count, ...]:
    chosen = [(voter_of(prompt), BALLOTS.of(prompt).chosen) for prompt in cast]
    return tuple(
        Count(option, tuple(voter for voter, places in chosen if place in places))
        for place, option in enumerate(question.options)
    )


def voter_of(prompt: Prompt) -> Voter:
    return Voter(str(prompt.character), BALLOTS.of(prompt).by_gm)


def scene_of_withdrawn(reader: Reader, post_key: str) -> str | None:
    """The key of the scene in which the reader had a ballot for this post, if the post has been deleted since."""
    asked = Prompt.unfiltered.filter(kind=BALLOTS.kind, topic=post_key, character__in=reader.character_ids)
    deleted = Post.unfiltered.filter(key=post_key).exclude(removed=Removal.NONE)
    return asked.filter(Exists(deleted)).values_list("scene__key", flat=True).first()
