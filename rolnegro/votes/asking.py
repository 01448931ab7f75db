"""Putting a question in a post."""

from dataclasses import dataclass

from django.db.models import Exists, OuterRef
from django.utils.translation import gettext as _

from rolnegro.characters.audiences import address_of
from rolnegro.common.refusals import Refused
from rolnegro.scenes.models import Post
from rolnegro.scenes.posts.additions import Addition, Writing
from rolnegro.scenes.posts.notices import NOTICE
from rolnegro.scenes.posts.posting import SILENCE, add_post
from rolnegro.scenes.posts.publishing import words_changed
from rolnegro.scenes.prompts.deadline import Deadline
from rolnegro.votes.ballots import BALLOTS, Ballot, voters
from rolnegro.votes.notices import Question

HOURS_WITHOUT_A_PACE = 72
MOST_OPEN = 5
"""The votes that one member may have open in a scene."""


@dataclass(frozen=True)
class NewVote(Addition):
    """A vote that lasts some `hours`, or with none as long as any turn. It always has a deadline."""

    question: Question
    hours: int | None = None

    def write(self, writing: Writing) -> Post:
        act = writing.act
        _require_room(writing)
        post = self._post(writing)
        if not (asked := list(voters(post))):
            raise Refused(_("Nobody could vote: no player’s living character here would read this post."))
        hours = self.hours or (None if act.campaign.pace_hours else HOURS_WITHOUT_A_PACE)
        BALLOTS.ask(
            act, post, asked, Ballot(self.question.secret), address_of(post), deadline=Deadline(hours)
        )
        return post

    def _post(self, writing: Writing) -> Post:
        """The post of the writer's words, unless that one tells of something else already, such as a test."""
        act, post = writing.act, writing.post()
        if post.stored_notice:
            return add_post(act, post.scene, writing.speaker, SILENCE, writing.address, self.question)
        post.stored_notice = NOTICE.dump(self.question)
        post.save(update_fields=["stored_notice"])
        words_changed(act, post)
        return post


def _require_room(writing: Writing) -> None:
    scene = writing.access.scene
    own = Exists(scene.unfiltered_posts.filter(key=OuterRef("topic"), author=writing.act.actor))
    ballots = scene.unfiltered_prompts.filter(own, kind=BALLOTS.kind, closed_by=None)
    if ballots.values("topic").distinct().count() >= MOST_OPEN:
        message = _("You have %(limit)d votes open in this scene, which is the limit. Close one first.")
        raise Refused(message % {"limit": MOST_OPEN})
