"""The base of the forms that answer prompts."""

from datetime import datetime
from typing import Self

from django.forms import BoundField
from django.http import QueryDict

from rolnegro.campaigns.write_path import Submission
from rolnegro.common.forms.choices import OneOf
from rolnegro.common.forms.odds import OddsForm
from rolnegro.scenes.access import Access
from rolnegro.scenes.models import Prompt
from rolnegro.scenes.passages.forms import allow_passages
from rolnegro.scenes.posts.posting import Words
from rolnegro.scenes.prompts.kinds import PROMPT_KINDS, PromptKind


class Answer(OddsForm):
    """Draws one prompt, in the template of its kind, and sends what was chosen to its action."""

    in_encounter = False
    second_button = ""
    is_drawn_by_controls = False
    """Whether the GM's panel has these controls in any case."""

    def __init__(self, prompt: Prompt, access: Access, data: QueryDict | None) -> None:
        super().__init__(data, auto_id=f"{prompt.key}-%s")
        self.prompt = prompt
        self.access = access
        allow_passages(self, access)

    @classmethod
    def for_prompt(cls, prompt: Prompt, access: Access, data: QueryDict | None = None) -> Self | None:
        """The form of an open prompt, or None if the game has moved on since the prompt was read."""
        return cls(prompt, access, data)

    @property
    def prompt_kind(self) -> PromptKind:
        return PROMPT_KINDS[self.prompt.kind]

    @property
    def choice(self) -> str:
        """The value of the button pressed, where there is more than the main one."""
        return str(self.data.get("choice", ""))

    @property
    def takes_words(self) -> bool:
        """False while the only answer left is one that tells nothing, such as going on without a roll."""
        return True

    @property
    def narration(self) -> BoundField | None:
        """The field in which the turn is told, if it has one. Words already in it are always shown."""
        if "body" in self.fields and (self.takes_words or self["body"].value()):
            return self["body"]
        return None

    @property
    def shares_the_box(self) -> bool:
        """Whether its narration takes the composer's place on the scene's page."""
        return self.narration is not None

    @property
    def is_pressing(self) -> bool:
        """Whether it is drawn open. Any other is folded."""
        return self.prompt.is_awaited or self.prompt_kind.is_invitation

    @property
    def deadline(self) -> datetime | None:
        """When its player must have answered. A GM who acts for them has no deadline."""
        is_theirs = self.prompt.is_awaited and self.prompt.character and not self.access.reader.is_gm
        return self.prompt.due_at if is_theirs else None

    def clean(self) -> None:
        if self.choice not in ("", self.second_button):
            self.add_error(None, OneOf.default_error_messages["invalid_choice"])

    def words(self) -> Words:
        return Words(self.cleaned_data.get("body", ""))

    def send(self, submission: Submission) -> str:
        raise NotImplementedError
