"""The open votes of a scene, as one reader sees them. A scene with none costs no query."""

from collections.abc import Iterator
from dataclasses import dataclass

from rolnegro.characters.models import Character
from rolnegro.panel.needs import InPlay
from rolnegro.scenes.access import Access, Span
from rolnegro.scenes.models import Post, Prompt
from rolnegro.scenes.posts.amending import is_theirs
from rolnegro.scenes.queries import open_prompts, recipients
from rolnegro.scenes.scene_page import Board
from rolnegro.votes.ballots import BALLOTS, Ballot, counted, known_to, voter_of, voters
from rolnegro.votes.closing import TIES
from rolnegro.votes.forms import TieAnswer
from rolnegro.votes.notices import Count, Question, Voter, question_in


@dataclass(frozen=True)
class OwnBallot:
    """The ballot of one of the reader's characters. A latecomer has no `prompt` until they vote."""

    character: Character
    prompt: Prompt | None
    cast: Ballot | None


@dataclass(frozen=True)
class OpenVote:
    """`counts` and `abstained` name nobody while the vote is secret."""

    post: Post
    question: Question
    counts: tuple[Count, ...]
    abstained: list[Voter]
    have_voted: list[Voter]
    awaited: list[Prompt]
    own: list[OwnBallot]
    may_close: bool


def boards(access: Access) -> Iterator[Board]:
    """A board for each open vote whose post the reader may read, and for the GM one for each tie."""
    if ballots := _ballots(access):
        asking = access.posts.filter(key__in={one.topic for one in ballots}).select_related("audience")
        for post in asking.order_by("position"):
            if question := question_in(post):
                vote = _open_vote(access, post, question, [one for one in ballots if one.topic == post.key])
                yield Board("votes/board.html", vote, post.key)
    for prompt in open_prompts(access):
        if prompt.kind == TIES.kind and access.reader.is_gm:
            yield Board("votes/tie_to_break.html", TieAnswer(prompt, access, None), prompt.topic)


def ballots_known(access: Access) -> list[tuple[bool, Ballot | None]]:
    """For the cursor, which a change to somebody else's secret ballot must not move."""
    return [(one.answered, known_to(access.reader, one)) for one in _ballots(access)]


def ties_to_break(now: InPlay) -> list[TieAnswer]:
    ties = (prompt for prompt in now.elsewhere if prompt.kind == TIES.kind)
    return [TieAnswer(prompt, Access(now.reader, prompt.scene, (Span(),)), None) for prompt in ties]


def _ballots(access: Access) -> list[Prompt]:
    return [prompt for prompt in open_prompts(access) if prompt.kind == BALLOTS.kind]


def _open_vote(access: Access, post: Post, question: Question, ballots: list[Prompt]) -> OpenVote:
    cast = [one for one in ballots if one.answered]
    shown = [] if question.secret else cast
    return OpenVote(
        post,
        question,
        counted(question, shown),
        abstained=[voter_of(one) for one in shown if not BALLOTS.of(one).chosen],
        have_voted=[voter_of(one) for one in cast],
        awaited=[one for one in ballots if one.is_awaited],
        own=_own_ballots(access, post, ballots),
        may_close=access.may_post and is_theirs(access.reader, post),
    )


def _own_ballots(access: Access, post: Post, ballots: list[Prompt]) -> list[OwnBallot]:
    reader, prompts = access.reader, {one.character_id: one for one in ballots}
    played = [one for one in recipients(access) if reader.plays(one) and not one.is_dead]
    if any(one.pk not in prompts for one in played):
        allowed = set(voters(post).values_list("pk", flat=True))
        played = [one for one in played if one.pk in allowed]
    found = ((one, prompts.get(one.pk)) for one in played)
    return [OwnBallot(one, prompt, known_to(reader, prompt) if prompt else None) for one, prompt in found]
