"""The tools that features add to the composer, such as dice."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from django import forms
from django.forms.utils import ErrorDict
from django_stubs_ext import StrOrPromise

from rolnegro.characters.models import Character
from rolnegro.common.forms.odds import OddsForm
from rolnegro.scenes.access import Access
from rolnegro.scenes.models import Voice
from rolnegro.scenes.posts.additions import Addition


class ComposerTool(OddsForm):
    """One fold of the composer, drawn by `template` with the tool as `form`.

    It declares fields as any form does, but they become the composer's, so their names must be unique there.
    The composer cleans them, holds their errors, and asks again if the tool's `odds` have changed.
    A page has its fields only once they are asked for, by a preview whose value is the tool's `code`.
    """

    code: ClassVar[str]
    label: ClassVar[StrOrPromise]
    template: ClassVar[str]
    order: ClassVar[int] = 0
    joins: ClassVar[str] = ""
    """The code of an earlier tool, whose tab it shares under its `joint_label`, so that the tabs fit a phone."""
    joint_label: ClassVar[StrOrPromise] = ""
    has_a_tab: ClassVar[bool] = True
    """One that has none is a row under the writing box. Whenever it is on offer, its fields are in the page."""

    def __init__(
        self, composer: forms.Form, access: Access, speaker: Character | Voice, speakers: Sequence[Character]
    ) -> None:
        is_needed = not self.has_a_tab or self._is_named_in(composer.data)
        if not is_needed:
            # Or the form would copy them all.
            self.base_fields = {}  # type: ignore[misc]
        super().__init__(composer.data if composer.is_bound else None)
        self.composer, self.access = composer, access
        self.speaker, self.speakers = speaker, speakers  # The one chosen, and the characters on offer.
        if is_needed:
            others = set(composer.fields)
            composer.fields.update(self.fields)
            self.fields = composer.fields
            self.prepare()
            # Fields that were not on the page are drawn with their initial values.
            self.is_bound = any(name in self.data for name in self.fields.keys() - others)
        else:
            self.is_bound = False

    def _is_named_in(self, data: Mapping[str, object]) -> bool:
        """Whether the request asks for its fields, or may hold one of them. Most posts use no tool."""
        has_fields = any(name in self.base_fields or name.startswith(self.code) for name in data)
        return has_fields or data.get("preview") == self.code

    @property
    def is_loaded(self) -> bool:
        return self.is_bound or self.data.get("preview") == self.code

    @property
    def is_open(self) -> bool:
        return self.is_begun or (self.is_loaded and "preview" in self.data)

    @property
    def is_offered(self) -> bool:
        """Whether this writer can use it in this scene. It is asked on every page, before `prepare`."""
        return True

    @property
    def is_begun(self) -> bool:
        return self.is_bound and self.is_filled_in()

    def is_filled_in(self) -> bool:
        """Whether the writer has put anything in its fields."""
        raise NotImplementedError

    @property
    def errors(self) -> ErrorDict:
        return self.composer.errors

    def prepare(self) -> None:
        """Add the fields and the choices that depend on the scene or on the speaker.

        A field that can be sent without any of the declared ones needs a name that begins with the tool's `code`.
        """

    def check(self) -> None:
        """Called as the composer is cleaned. It reads `composer.cleaned_data`, and calls `composer.add_error`."""

    def additions(self) -> Sequence[Addition]:
        """What a valid composer adds to its post."""
        raise NotImplementedError


COMPOSER_TOOLS: list[type[ComposerTool]] = []


@dataclass(frozen=True)
class ToolTab:
    code: str
    tools: list[ComposerTool]

    @property
    def label(self) -> StrOrPromise:
        return self.tools[-1].joint_label if self.tools[1:] else self.tools[0].label

    @property
    def is_open(self) -> bool:
        return any(tool.is_open for tool in self.tools)

    @property
    def is_begun(self) -> bool:
        return any(tool.is_begun for tool in self.tools)


def in_tabs(tools: Iterable[ComposerTool]) -> list[ToolTab]:
    """The tabs of the tools that are on offer, or in use."""
    tabs: dict[str, ToolTab] = {}
    for tool in tools:
        if tool.has_a_tab and (tool.is_offered or tool.is_begun):
            code = tool.joins if tool.joins in tabs else tool.code
            tabs.setdefault(code, ToolTab(code, [])).tools.append(tool)
    return list(tabs.values())
