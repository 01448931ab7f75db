"""The GM's award, and a player's choice of what to improve."""

import hashlib
from dataclasses import dataclass

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from rolnegro.advancement import queries
from rolnegro.advancement.improvements import ImprovementKind, Offer, usual_award
from rolnegro.advancement.models import LONGEST_NOTE, MOST_AWARDED, Item
from rolnegro.advancement.spending import Spending
from rolnegro.advancement.wording import word_points
from rolnegro.characters.audiences import Reader
from rolnegro.characters.namesakes import named
from rolnegro.common.forms.choices import ManyOf, OneOf, offer


class AwardForm(forms.Form):
    points = forms.IntegerField(label=_("Points for each"), min_value=1, max_value=MOST_AWARDED)
    who = ManyOf(label=_("Who gets them"))
    reason = forms.CharField(
        label=_("Reason"),
        help_text=_("Optional. Their players read it in the sheet’s history."),
        max_length=LONGEST_NOTE,
        required=False,
    )
    chapter = forms.SlugField(required=False)
    """Only a chapter's own page sends it."""

    def __init__(self, gm: Reader, data: QueryDict | None = None) -> None:
        self.party = queries.party(gm)
        initial = {"points": usual_award(gm.campaign), "who": [one.key for one in self.party]}
        super().__init__(data, initial=initial)
        offer(self, "who", named(self.party))


class ReviewForm(forms.Form):
    verdict = OneOf(choices=[("approve", "approve"), ("return", "return")])
    note = forms.CharField(max_length=LONGEST_NOTE, required=False)


@dataclass(frozen=True)
class Group:
    """The fields for one kind of improvement. It has none if even its `cheapest` costs too much."""

    kind: ImprovementKind
    cheapest: int
    fields: list[forms.BoundField]


class SpendForm(forms.Form):
    """A field for each offer that the character can afford. It starts from their last request, if that is unsettled."""

    def __init__(self, spending: Spending, data: QueryDict | None) -> None:
        super().__init__(data, label_suffix="")
        self.spending = spending
        self._offers: dict[str, tuple[ImprovementKind, Offer]] = {}
        for kind, offers in spending.offers.items():
            for one in offers:
                if 0 < one.cost <= spending.points:
                    self._offers[name := field_name(kind.code, one.key)] = kind, one
                    self.fields[name] = self._field(kind, one)
        for item in spending.unsettled.items if spending.unsettled else ():
            self.initial[field_name(item.kind_code, item.key)] = item.steps

    def _field(self, kind: ImprovementKind, offered: Offer) -> forms.Field:
        label, now = kind.name(offered.key, self.spending.reader.campaign), offered.now
        field: forms.Field = forms.BooleanField(label=label, required=False)
        if kind.has_levels:
            most = min(offered.highest - now, self.spending.points // offered.cost)
            higher = [(n, f"{now + n} · {word_points(n * offered.cost)}") for n in range(1, most + 1)]
            field = OneOf(label=label, choices=[("", str(now)), *higher], required=False)
        field.widget.attrs["data-cost"] = offered.cost
        return field

    def groups(self) -> list[Group]:
        return [
            Group(
                kind,
                min(one.cost for one in offers),
                [self[name] for name, (own, _offer) in self._offers.items() if own is kind],
            )
            for kind, offers in self.spending.offers.items()
        ]

    def items(self) -> list[Item]:
        return [
            Item(kind.code, one.key, one.now, int(steps), one.cost)
            for name, (kind, one) in self._offers.items()
            if (steps := self.cleaned_data[name])
        ]


def field_name(kind_code: str, key: str) -> str:
    """A key may be any text that the GM typed."""
    return f"{kind_code}-{hashlib.sha256(key.encode()).hexdigest()[:10]}"
