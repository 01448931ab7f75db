"""What makes a roll of any system a request: a text for each result, and a deadline of its own."""

from collections.abc import Mapping, Sequence
from dataclasses import Field, dataclass, field, replace
from datetime import datetime
from typing import Any, ClassVar, Protocol, TypeVar

from rolnegro.campaigns.write_path import Act
from rolnegro.characters.audiences import BLIND
from rolnegro.characters.models import Character
from rolnegro.roll_requests.notices import Earned, Requested
from rolnegro.scenes.models import Post, Prompt
from rolnegro.scenes.posts.asides import in_confidence, set_aside
from rolnegro.scenes.prompts.deadline import Deadline
from rolnegro.scenes.prompts.terms import PromptTerms


@dataclass(frozen=True)
class RollRequest:
    """A request's `texts` by result, and its `result` once rolled. `hours` and `due` are its `Deadline`."""

    texts: Mapping[str, str] = field(default_factory=dict)
    hours: int | None = None
    due: datetime | None = None
    result: str = ""

    def text_for(self, results: Sequence[str]) -> str:
        return next((self.texts[one] for one in results if self.texts.get(one)), "")


class RollTerms(Protocol):
    """The terms of a roll that is asked for: a dataclass, which has a `request` if the roll is one."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    @property
    def request(self) -> RollRequest | None: ...


T = TypeVar("T", bound=RollTerms)


def ask_to_roll(act: Act, post: Post, rollers: Sequence[Character], stored: PromptTerms[T], terms: T) -> None:
    """Opens the post's prompts. A request has its own deadline, and a page of results for the GM."""
    if terms.request:
        set_aside(act, post, Requested(), BLIND)
    request = terms.request or RollRequest()
    stored.ask(act, post, rollers, terms, deadline=Deadline(request.hours, request.due))


def fulfil(act: Act, prompt: Prompt, stored: PromptTerms[T], post: Post, results: Sequence[str]) -> None:
    """If the prompt is a request's, keeps its result, and tells the roller what it earns, beside `post`.

    `results` has the one rolled, and then those whose texts can stand in for its own.
    """
    terms, roller = stored.of(prompt), prompt.character
    if terms.request is None or roller is None:
        return
    if text := terms.request.text_for(results):
        set_aside(act, post, Earned(roller.name, text), in_confidence(roller))
    stored.rewrite(prompt, replace(terms, request=replace(terms.request, result=str(results[0]))))
