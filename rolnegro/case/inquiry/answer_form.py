"""The GM's form for an inquiry. A rule system subclasses it, and extends its template."""

from typing import Any, ClassVar

from django import forms
from django.db.models import prefetch_related_objects
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from rolnegro.campaigns.write_path import Submission
from rolnegro.case.inquiry import answering
from rolnegro.case.inquiry.inquiries import Inquiry
from rolnegro.case.inquiry.models import Lead
from rolnegro.characters.models import Reach
from rolnegro.common.forms.stories import StoryField
from rolnegro.scenes.prompts.answers import Answer

MOST_SHOWN = 20


def _to_show(leads: list[Lead]) -> list[Lead]:
    """The first of them, with their entries."""
    shown = leads[:MOST_SHOWN]
    prefetch_related_objects(shown, "entry__character")
    return shown


class InquiryAnswer(Answer):
    """Each clue is a button, whose value is its entry's key."""

    kind: ClassVar[answering.AnyInquiry]
    second_button = "nothing"
    buttons: ClassVar[tuple[str, ...]] = ("clue",)

    clue = forms.SlugField(required=False)
    body = StoryField(label=_("Your answer"), help_text=_("It goes with whichever button you press."))

    @cached_property
    def inquiry(self) -> Inquiry[Any]:
        return self.kind.of(self.prompt)

    @cached_property
    def can_give(self) -> bool:
        """Nothing can be given or offered to a character who has left the scene."""
        return self.inquiry.is_present()

    @cached_property
    def clues(self) -> list[Lead]:
        return _to_show(self.inquiry.clues())

    @cached_property
    def others(self) -> list[Lead]:
        """What else the character could find in this very scene."""
        here = self.inquiry.leads().exclude(scene=None)
        return _to_show([one for one in here if not self.inquiry.finds(one)])

    @property
    def is_blind(self) -> bool:
        return self.prompt.reach == Reach.BLIND

    def clean(self) -> None:
        super().clean()
        pressed = self.choice or any(self.cleaned_data.get(name) for name in self.buttons)
        if not (self.errors or pressed or self.words() or self.words().passages):
            self.add_error("body", _("Write your answer, or press another button."))

    def send(self, submission: Submission) -> str:
        if clue := self.cleaned_data["clue"]:
            return answering.give_clue(submission, self.kind, self.prompt.key, clue, self.words())
        return answering.answer(
            submission, self.kind, self.prompt.key, self.words(), nothing=bool(self.choice)
        )
