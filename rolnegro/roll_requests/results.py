"""A roll request's texts beside who earned each. It is for the GM alone."""

from dataclasses import dataclass

from django.http import Http404
from django_stubs_ext import StrOrPromise

from rolnegro.characters.sheets import selecting_sheets, with_sheets
from rolnegro.roll_requests.kinds import ROLL_KINDS
from rolnegro.roll_requests.texts import RollRequest
from rolnegro.scenes.access import Access
from rolnegro.scenes.models import Prompt


@dataclass(frozen=True)
class ResultRow:
    """One result, with the text written for it, and the prompts of those who rolled it."""

    name: StrOrPromise
    text: str
    rolled: list[Prompt]


@dataclass(frozen=True)
class Results:
    rows: list[ResultRow]
    awaited: list[Prompt]
    waived: list[Prompt]


def results_of(access: Access, post_key: str) -> Results:
    prompts = selecting_sheets(access.readable(Prompt).filter(topic=post_key, kind__in=list(ROLL_KINDS)))
    requests = {
        one: ROLL_KINDS[one.kind].terms.of(one).request for one in with_sheets(prompts.order_by("pk"))
    }
    asked: dict[Prompt, RollRequest] = {prompt: request for prompt, request in requests.items() if request}
    if not (asked and access.reader.is_gm):
        raise Http404
    first = next(iter(asked))
    kind = ROLL_KINDS[first.kind]
    names = kind.own_results(kind.terms.of(first)) if kind.own_results else kind.results
    rows = [
        ResultRow(
            name, asked[first].texts.get(result, ""), [one for one in asked if asked[one].result == result]
        )
        for result, name in names.items()
    ]
    unrolled = [one for one in asked if not asked[one].result]
    return Results(
        rows, [one for one in unrolled if one.is_open], [one for one in unrolled if not one.is_open]
    )
