"""The composer's tool that puts a question to the vote."""

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from rolnegro.common.folding import folded
from rolnegro.scenes import queries
from rolnegro.scenes.forms.composer_tools import ComposerTool
from rolnegro.scenes.forms.deadlines import MOST_DAYS
from rolnegro.votes.asking import HOURS_WITHOUT_A_PACE, NewVote
from rolnegro.votes.notices import Question

LONGEST_QUESTION, LONGEST_OPTION, MOST_OPTIONS = 200, 100, 10
WRITTEN = ("vote_question", "vote_options")
KEPT_AS_A_DRAFT = {"data-words": True}


class OptionsField(forms.CharField):
    """Options, one on each line."""

    def clean(self, value: object) -> tuple[str, ...]:
        lines = (" ".join(line.split()) for line in super().clean(value).splitlines())
        options = tuple(filter(None, lines))
        if len(options) > MOST_OPTIONS:
            raise forms.ValidationError(_("The limit is %(limit)d options.") % {"limit": MOST_OPTIONS})
        if any(len(option) > LONGEST_OPTION for option in options):
            message = _("The limit for an option is %(limit)d characters.")
            raise forms.ValidationError(message % {"limit": LONGEST_OPTION})
        if len(set(map(folded, options))) < len(options):
            raise forms.ValidationError(_("Two of the options are the same."))
        return options


class VoteTool(ComposerTool):
    code, label = "vote", pgettext_lazy("noun", "Vote")
    template = "votes/fields.html"
    order = 20
    usual_hours = HOURS_WITHOUT_A_PACE

    def prepare(self) -> None:
        self.fields.update(
            vote_question=forms.CharField(
                label=_("Question"),
                max_length=LONGEST_QUESTION,
                required=False,
                widget=forms.TextInput({"autocomplete": "off", **KEPT_AS_A_DRAFT}),
            ),
            vote_options=OptionsField(
                label=_("Options, one on each line"),
                required=False,
                widget=forms.Textarea({"rows": 3, **KEPT_AS_A_DRAFT}),
            ),
            vote_several=forms.BooleanField(label=_("Each voter may choose several"), required=False),
            vote_secret=forms.BooleanField(label=_("Secret until it closes"), required=False),
        )
        # A missed deadline counts against a player, so only the GM may set a shorter one.
        if self.access.reader.is_gm:
            self.fields["vote_hours"] = forms.IntegerField(
                label=_("Hours to answer"), min_value=1, max_value=24 * MOST_DAYS, required=False
            )

    @property
    def is_offered(self) -> bool:
        return bool(queries.recipients(self.access))

    def is_filled_in(self) -> bool:
        return any(self.data.get(name, "").strip() for name in WRITTEN)

    def check(self) -> None:
        if not self.is_begun:
            return
        data = self.composer.cleaned_data
        if data.get("vote_question") == "":
            self.composer.add_error("vote_question", _("Write the question."))
        if "vote_options" in data and len(data["vote_options"]) < 2:
            self.composer.add_error("vote_options", _("Give at least two options, one on each line."))

    def additions(self) -> list[NewVote]:
        if not self.is_begun:
            return []
        data = self.composer.cleaned_data
        question = Question(
            data["vote_question"], data["vote_options"], data["vote_several"], data["vote_secret"]
        )
        return [NewVote(question, data.get("vote_hours"))]
