"""What makes a test of either system a roll request: a text for each result, and a deadline of its own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta

from rolnegro.campaigns.write_path import Act
from rolnegro.characters.models import Character
from rolnegro.roll_requests.notices import Earned
from rolnegro.scenes.asides import in_confidence, set_aside
from rolnegro.scenes.models import Post


@dataclass(frozen=True)
class Request:
    """`texts` are by result. With no `hours` it has the campaign's pace. Once rolled, it has a `result`."""

    texts: Mapping[str, str] = field(default_factory=dict)
    hours: int | None = None
    result: str = ""

    @property
    def time_left(self) -> timedelta | None:
        return timedelta(hours=self.hours) if self.hours else None

    def text_for(self, results: Sequence[str]) -> str:
        return next((self.texts[one] for one in results if self.texts.get(one)), "")


def fulfil(act: Act, request: Request, post: Post, roller: Character, results: Sequence[str]) -> Request:
    """`results` has the one rolled, and then those whose texts can stand in for its own."""
    if text := request.text_for(results):
        set_aside(act, post, Earned(roller.name, text), in_confidence(roller))
    return replace(request, result=str(results[0]))
