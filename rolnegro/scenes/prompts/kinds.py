"""The kinds of prompt. A feature defines each beside the form that answers it, and registers it once."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from django_stubs_ext import StrOrPromise

from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.write_path import Act
from rolnegro.common.registry import Registry
from rolnegro.scenes.models import Prompt

if TYPE_CHECKING:
    from rolnegro.scenes.prompts.answers import Answer
    from rolnegro.scenes.prompts.terms import PromptTerms


@dataclass(frozen=True)
class PromptKind:
    """All that the site needs in order to draw, list, close and archive the prompts of one kind."""

    code: str
    """What `Prompt.kind` stores. No two features, or kinds of encounter, may share one."""
    form: type["Answer"]
    owed: StrOrPromise
    """What it asks for, in a list of things owed: "write a post"."""
    folder: str = ""
    """Where its template, `<code>.html`, is. With none, the form's fields are drawn one under another."""
    help: str = ""
    """The section of the help that explains it: "fights#toll"."""
    terms: "PromptTerms[Any] | None" = None
    """For a kind that a post asks, which is then its topic: what `Prompt.terms` holds."""
    waiver: str = "prompt.waive"
    """The verb that `waive` records when it closes one with nothing done in its character's name."""
    may_step_out: Callable[[Act, Prompt], bool] = lambda _act, _prompt: False
    """Whether its player may waive it. The GM always may."""
    let_off: Callable[[Act, Prompt], None] | None = None
    """Closes one unanswered, where that has more consequences than closing its row."""
    is_needless: Callable[[Campaign, Prompt], bool] | None = None
    """Whether a change to the sheets, such as an undo, or the deletion of a post has left it nothing to ask."""
    is_about_a_character: bool = False
    """Whether `Prompt.about` is a character's key, which an imported archive must then hold."""
    is_invitation: bool = False
    """Whether it is drawn open although nobody waits for it. Other optional prompts are folded."""
    comes_last: bool = False
    """Whether anything else that the reader owes in the scene is put to them first."""
    needs_its_post: bool = False
    """Whether a scene lists it as awaited only for those who can read the post that asked it."""
    needs_a_player: bool = False
    """Whether it is dropped when its character loses their player. Any other passes to the GM."""

    @property
    def template(self) -> str:
        return f"{self.folder}/{self.code}.html" if self.folder else "scenes/prompts/plain.html"

    @property
    def in_encounter(self) -> bool:
        return self.form.in_encounter


PROMPT_KINDS = Registry[PromptKind]()


def register_prompts(*kinds: PromptKind) -> None:
    for kind in kinds:
        PROMPT_KINDS.add(kind.code, kind)


def waivers() -> list[str]:
    return sorted({kind.waiver for kind in PROMPT_KINDS.values()})
