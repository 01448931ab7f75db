"""The tools that features add to the composer, such as dice."""

from collections.abc import Sequence
from typing import ClassVar

from django import forms
from django.forms.utils import ErrorDict

from rolnegro.characters.models import Character
from rolnegro.common.forms.odds import OddsForm
from rolnegro.scenes.access import Access
from rolnegro.scenes.models import Voice
from rolnegro.scenes.posts.additions import Addition


class ComposerTool(OddsForm):
    """One fold of the composer, drawn by `template` with the tool as `form`.

    It declares fields as any form does, but they become the composer's, so their names must be unique there.
    The composer cleans them, holds their errors, and asks again if the tool's `odds` have changed.
    """

    template: ClassVar[str]
    order: ClassVar[int] = 0

    def __init__(
        self, composer: forms.Form, access: Access, speaker: Character | Voice, speakers: Sequence[Character]
    ) -> None:
        super().__init__(composer.data if composer.is_bound else None)
        self.composer, self.access = composer, access
        self.speaker, self.speakers = speaker, speakers  # The one chosen, and the characters on offer.
        composer.fields.update(self.fields)
        self.fields = composer.fields
        self.prepare()

    @property
    def errors(self) -> ErrorDict:
        return self.composer.errors

    def prepare(self) -> None:
        """Add the fields and the choices that depend on the scene or on the speaker."""

    def check(self) -> None:
        """Called as the composer is cleaned. It reads `composer.cleaned_data`, and calls `composer.add_error`."""

    def additions(self) -> Sequence[Addition]:
        """What a valid composer adds to its post."""
        raise NotImplementedError


COMPOSER_TOOLS: list[type[ComposerTool]] = []
