"""A roll request's texts beside who earned each. It is for the GM alone."""

from dataclasses import dataclass

from django.http import Http404

from combat.degrees import Degree
from rolnegro.roll_requests.texts import Request
from rolnegro.scenes.access import Access
from rolnegro.scenes.models import Prompt
from rolnegro.systems.gumshoe.ability_tests import asking
from rolnegro.systems.sombra.rolls import checks
from sombra.rolls import Outcome


@dataclass(frozen=True)
class Row:
    """One result, with the text written for it, and the prompts of those who rolled it."""

    result: Degree | Outcome
    text: str
    rolled: list[Prompt]


@dataclass(frozen=True)
class Results:
    rows: list[Row]
    awaited: list[Prompt]
    waived: list[Prompt]


def results_of(seat: Access, post_key: str) -> Results:
    prompts = seat.readable(Prompt).filter(topic=post_key, kind__in=[asking.TERMS.kind, checks.TERMS.kind])
    found = [(one, _request_of(one)) for one in prompts.select_related("character").order_by("pk")]
    asked = {prompt: request for prompt, request in found if request}
    if not (asked and seat.reader.is_gm):
        raise Http404
    first = next(iter(asked))
    scale: list[Degree | Outcome] = [*Outcome] if first.kind == checks.TERMS.kind else [*Degree]
    rows = [
        Row(result, asked[first].texts.get(result, ""), [one for one in asked if asked[one].result == result])
        for result in scale
    ]
    unrolled = [one for one in asked if not asked[one].result]
    return Results(
        rows, [one for one in unrolled if one.is_open], [one for one in unrolled if not one.is_open]
    )


def _request_of(prompt: Prompt) -> Request | None:
    return (checks.TERMS.of(prompt) if prompt.kind == checks.TERMS.kind else asking.TERMS.of(prompt)).request
