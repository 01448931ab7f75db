"""Voting, closing a vote early, and breaking a tie."""

from collections.abc import Collection

from django.http import Http404
from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import Reader, address_of
from rolnegro.common.forms.choices import OneOf
from rolnegro.common.refusals import Refused
from rolnegro.scenes.models import Post, Prompt
from rolnegro.scenes.posts.amending import find_own, refuse_if, why_locked
from rolnegro.scenes.prompts.rows import close_prompts, open_prompt
from rolnegro.scenes.queries import find_post
from rolnegro.votes import closing
from rolnegro.votes.ballots import BALLOTS, Ballot, all_ballots, voters
from rolnegro.votes.notices import Question, TieBroken, question_in
from rolnegro.votes.sequels import add_sequel


@action("vote.cast")
def cast_vote(act: Act, post_key: str, character_key: str, chosen: Collection[int]) -> str | None:
    """Casts or changes a character's vote. Choosing nothing abstains. The last one gives the key of the result.

    Whoever has no ballot, for having come late or been away, can still vote while others are awaited.
    """
    reader = Reader(act.actor)
    post, _access = find_post(reader, post_key)
    question, ballots = _open_vote(post)
    character = voters(post).filter(key=character_key).first()
    if character is None or not reader.controls(character):
        raise Refused(_("You cannot vote as that character now."))
    places = tuple(sorted(set(chosen)))
    if not set(places) <= set(range(len(question.options))) or (len(places) > 1 and not question.several):
        raise Refused(str(OneOf.default_error_messages["invalid_choice"]))
    ballot = Ballot(question.secret, places, by_gm=not reader.plays(character))
    if own := [one.pk for one in ballots if one.character_id == character.pk]:
        Prompt.unfiltered.filter(pk__in=own).update(terms=BALLOTS.dump(ballot), answered=True)
    else:
        BALLOTS.ask(act, post, [character], ballot, address_of(post), answered=True)
    result = closing.close_if_complete(act, post)
    return result.key if result else None


@action("vote.close")
def close_vote(act: Act, post_key: str) -> str:
    """The asker or the GM stops waiting. Gives the key of the result."""
    post, access = find_own(Reader(act.actor), post_key)
    _open_vote(post)
    refuse_if(why_locked(access, post))
    return closing.close(act, post, cut_short=True).key


@action("vote.break_tie", gm_only=True)
def break_tie(act: Act, prompt_key: str, place: int) -> str:
    """Picks one of the tied options, by its place among them."""
    prompt = open_prompt(act, prompt_key, closing.TIES.kind)
    tie = closing.TIES.of(prompt)
    close_prompts(act, [prompt])
    return add_sequel(act, closing.topic_of(prompt), TieBroken(tie.question, tie.options[place])).key


def _open_vote(post: Post) -> tuple[Question, list[Prompt]]:
    if (question := question_in(post)) is None:
        raise Http404
    if not (ballots := [one for one in all_ballots(post) if one.is_open]):
        raise Refused(_("That vote has already closed. Nothing was changed."))
    return question, ballots
