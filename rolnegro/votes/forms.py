"""The forms that answer a vote: a ballot, and the GM's choice in a tie."""

from collections.abc import Sequence

from django import forms
from django.http import QueryDict
from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from rolnegro.campaigns.write_path import Submission
from rolnegro.common.forms.choices import ManyOf, OneOf, offer
from rolnegro.scenes.access import Access
from rolnegro.scenes.actions.letting_off import waive
from rolnegro.scenes.models import Prompt
from rolnegro.scenes.prompts.answers import Answer
from rolnegro.scenes.prompts.kinds import PromptKind
from rolnegro.votes import closing
from rolnegro.votes.actions import break_tie, cast_vote
from rolnegro.votes.ballots import BALLOTS
from rolnegro.votes.notices import Question, question_in


def _by_place(options: Sequence[str]) -> list[tuple[str, str]]:
    return [(str(place), option) for place, option in enumerate(options)]


class BallotForm(forms.Form):
    """The ticked `options`, or the one whose button was pressed. The button to `abstain` overrides them."""

    voter = forms.SlugField()
    options = ManyOf(required=False)
    abstain = forms.BooleanField(required=False)

    def __init__(self, question: Question, data: QueryDict) -> None:
        super().__init__(data)
        offer(self, "options", _by_place(question.options))

    def clean(self) -> None:
        if not (self.errors or self.cleaned_data["options"] or self.cleaned_data["abstain"]):
            self.add_error(None, _("Tick at least one option, or abstain."))

    def send(self, submission: Submission, post_key: str) -> str:
        data = self.cleaned_data
        chosen = [] if data["abstain"] else [int(place) for place in data["options"]]
        return cast_vote(submission, post_key, data["voter"], chosen)


class BallotAnswer(Answer):
    """The page on which the GM votes for a character, or stops waiting. In a scene, the vote's board has the ballot."""

    is_drawn_by_controls = True
    second_button = "waive"
    options = ManyOf(required=False)

    def __init__(self, prompt: Prompt, access: Access, data: QueryDict | None) -> None:
        super().__init__(prompt, access, data)
        if data is not None:
            offer(self, "options", _by_place(self.question.options if self.question else ()))

    @cached_property
    def question(self) -> Question | None:
        post = self.access.posts.filter(key=self.prompt.topic).first()
        return question_in(post) if post else None

    def clean(self) -> None:
        super().clean()
        if not (self.errors or self.choice or self.cleaned_data["options"]):
            self.add_error(None, ManyOf.default_error_messages["required"])

    def send(self, submission: Submission) -> str:
        if self.choice == self.second_button:
            return waive(submission, self.prompt)
        assert self.prompt.character is not None
        chosen = [int(place) for place in self.cleaned_data["options"]]
        return cast_vote(submission, self.prompt.topic, self.prompt.character.key, chosen)


class TieAnswer(Answer):
    is_drawn_by_controls = True
    second_button = "waive"
    option = OneOf(required=False)

    def __init__(self, prompt: Prompt, access: Access, data: QueryDict | None) -> None:
        super().__init__(prompt, access, data)
        self.tie = closing.TIES.of(prompt)
        offer(self, "option", _by_place(self.tie.options))

    def clean(self) -> None:
        super().clean()
        if not (self.errors or self.choice or self.cleaned_data["option"]):
            self.add_error(None, OneOf.default_error_messages["required"])

    def send(self, submission: Submission) -> str:
        if self.choice == self.second_button:
            return waive(submission, self.prompt)
        return break_tie(submission, self.prompt.key, int(self.cleaned_data["option"]))


BALLOT_PROMPT = PromptKind(
    BALLOTS.kind,
    BallotAnswer,
    pgettext_lazy("what is owed", "vote"),
    "votes",
    "votes#voting",
    terms=BALLOTS,
    waiver="vote.lapse",
    let_off=closing.let_off,
    is_needless=closing.is_withdrawn,
    needs_a_player=True,
    needs_its_post=True,
    comes_last=True,
)
TIE_PROMPT = PromptKind(
    closing.TIES.kind,
    TieAnswer,
    pgettext_lazy("what is owed", "break the tie"),
    "votes",
    "votes#closing",
    terms=closing.TIES,
    is_needless=closing.is_withdrawn,
    needs_its_post=True,
    comes_last=True,
)
