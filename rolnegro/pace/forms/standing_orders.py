"""A character's standing orders, for the rule systems in use."""

from dataclasses import dataclass
from itertools import groupby

from django import forms
from django.http import QueryDict

from rolnegro.campaigns.models import Campaign
from rolnegro.pace.orders import Orders, kinds_in_use


@dataclass(frozen=True)
class OrdersSection:
    heading: str
    is_translated: bool
    fields: list[forms.BoundField]


class OrdersForm(forms.Form):
    """The fields of every kind of orders in use. A kind that is left blank has no orders."""

    def __init__(self, campaign: Campaign, standing: Orders, data: QueryDict | None) -> None:
        super().__init__(data)
        self._standing, self._kinds = standing, kinds_in_use(campaign)
        self._fields_of = {kind.code: kind.fields(campaign, standing.get(kind)) for kind in self._kinds}
        for fields in self._fields_of.values():
            self.fields |= fields

    @property
    def sections(self) -> list[OrdersSection]:
        sections = []
        for heading, kinds in groupby(self._kinds, key=lambda kind: kind.heading):
            fields = [self[name] for kind in kinds for name in self._fields_of[kind.code]]
            sections.append(OrdersSection(str(heading), not isinstance(heading, str), fields))
        return sections

    def clean(self) -> None:
        for kind in self._kinds:
            for name, error in kind.errors(self.cleaned_data).items():
                self.add_error(name, error)

    def orders(self) -> Orders:
        """The orders to save. Those for a rule system that is switched off are kept."""
        orders = self._standing
        for kind in self._kinds:
            orders = orders.replacing(kind, kind.from_form(self.cleaned_data))
        return orders
