"""The kinds of roll that the GM's one form offers, and going from one to another with all that was typed."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.http import QueryDict
from django_stubs_ext import StrOrPromise

from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.submitting import INCIDENTAL
from rolnegro.roll_requests.forms import RequestForm
from rolnegro.scenes.access import Access

KIND, DRAWN = "kind", "drawn_kind"
"""The fields for the kind that is chosen, and for the kind whose fields are on the page."""


@dataclass(frozen=True)
class RollChoice:
    """A kind of roll to ask for, in a campaign that uses `system`. `help` names a section of the help."""

    code: str
    label: StrOrPromise
    system: str
    form: type[RequestForm]
    help: str = "pace#requests"


ROLL_CHOICES: list[RollChoice] = []


def choices_in(campaign: Campaign) -> dict[str, RollChoice]:
    return {one.code: one for one in ROLL_CHOICES if one.system in campaign.rule_systems}


def switched(access: Access, sent: QueryDict, old: RollChoice | None, new: RollChoice) -> QueryDict:
    """What was typed for one kind, as the data of another. A field that is new starts as it would on a fresh form."""
    data, fresh = sent.copy(), new.form(access)
    for one in old.form.candidates(access) if old else ():
        data[f"ticked_{one.key}"] = "on" if one.key in sent.getlist("who") else ""
    usual = fresh["who"].value()
    data.setlist(
        "who", [one.key for one in fresh.characters if data.get(f"ticked_{one.key}", one.key in usual)]
    )
    for field in fresh:
        if field.name not in data and field.value() is not None:
            data[field.name] = str(field.value())
    return data


def carried(form: RequestForm, choices: Iterable[RollChoice]) -> list[tuple[str, str]]:
    """What was typed for other kinds, which the page keeps out of sight in case the GM goes back to one.

    Every kind's texts are there even when empty, so that a saved draft always has somewhere to put them.
    """
    texts = {f"on_{result}": [""] for one in choices for result in one.form.roll_kind.results}
    sent = dict(form.data.lists()) if isinstance(form.data, QueryDict) else {}
    drawn = {*form.fields, *INCIDENTAL, KIND, DRAWN, "preview"}
    return [(name, one) for name, values in (texts | sent).items() if name not in drawn for one in values]
