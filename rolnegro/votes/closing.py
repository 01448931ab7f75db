"""How a vote ends: its result is posted, and a tie goes to the GM."""

from dataclasses import dataclass

from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.write_path import Act
from rolnegro.characters.audiences import address_of
from rolnegro.scenes.models import Post, Prompt, Removal
from rolnegro.scenes.prompts.rows import close_prompts
from rolnegro.scenes.prompts.terms import PromptTerms
from rolnegro.votes.ballots import BALLOTS, all_ballots, counted, voter_of
from rolnegro.votes.notices import Result, Withdrawn, question_in
from rolnegro.votes.sequels import add_sequel


@dataclass(frozen=True)
class Tie:
    question: str
    options: tuple[str, ...]


TIES = PromptTerms("tie", Tie)


def close(act: Act, post: Post, *, cut_short: bool = False) -> Post:
    """Closes an open vote, and gives the post that tells its result, or that it was withdrawn.

    A ballot that was cast counts even if its character has since died or left. All others abstain.
    """
    ballots = all_ballots(post)
    close_prompts(act, [one for one in ballots if one.is_open])
    if (question := question_in(post)) is None:
        return add_sequel(act, post, Withdrawn())
    latest = {one.character_id: one for one in ballots}.values()
    abstained = tuple(voter_of(one) for one in latest if not BALLOTS.of(one).chosen)
    result = Result(question.text, counted(question, latest), abstained, cut_short)
    told = add_sequel(act, post, result)
    if len(result.leaders) > 1:
        TIES.ask(act, told, [None], Tie(question.text, result.leaders), address_of(told))
    return told


def close_if_complete(act: Act, post: Post) -> Post | None:
    return None if any(one.is_awaited for one in all_ballots(post)) else close(act, post)


def let_off(act: Act, prompt: Prompt) -> None:
    """Stops waiting for a ballot. One that is cast already stands."""
    post = topic_of(prompt)
    if ballots := [one for one in all_ballots(post) if one.is_open]:
        close_prompts(act, [one for one in ballots if one == prompt and one.is_awaited])
        close_if_complete(act, post)


def is_withdrawn(_campaign: Campaign, prompt: Prompt) -> bool:
    return topic_of(prompt).removed != Removal.NONE


def topic_of(prompt: Prompt) -> Post:
    return Post.unfiltered.select_related("scene").get(key=prompt.topic)
