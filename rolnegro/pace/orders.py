"""Standing orders: what a player wants done for their character while they are silent. Features add the kinds."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Generic, TypeVar

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from rolnegro.campaigns.models import Campaign
from rolnegro.common.registry import Registry
from rolnegro.common.stored_json import Format, from_data

T = TypeVar("T")
Choice = TypeVar("Choice", bound=StrEnum)

_STORED = Format[dict[str, Any]](dict[str, Any])


@dataclass(frozen=True, kw_only=True)
class OrdersKind(ABC, Generic[T]):
    """One kind of standing orders, whose value is a `T`: how it is stored, asked for and read back."""

    code: str
    shape: type[T]
    """A dataclass or an enum. It has no format version of its own, so a field that is added needs a default."""
    system: str
    """The code of the rule system that must be on for these orders to be shown or changed."""
    heading: StrOrPromise
    """The kinds that share one are drawn together. A plain string is a name, the same in every language."""
    position: int = 0
    """Its place among the kinds of its system."""

    @abstractmethod
    def fields(self, campaign: Campaign, standing: T | None) -> dict[str, forms.Field]:
        """Optional fields that start from the orders in force. All kinds share one form, so names must differ."""

    def errors(self, data: Mapping[str, Any]) -> dict[str, str]:
        """By field, what is wrong with the fields taken together. One that failed its own check is not in `data`."""
        return {}

    @abstractmethod
    def from_form(self, data: Mapping[str, Any]) -> T | None:
        """The orders in a valid form, or None if their fields were left blank."""

    @abstractmethod
    def word(self, orders: T, campaign: Campaign) -> list[str]:
        """The orders in whole sentences."""


@dataclass(frozen=True, kw_only=True)
class ChoiceOrders(OrdersKind[Choice]):
    """Orders that are one choice among a few. The field is named by the kind's code."""

    label: StrOrPromise
    choices: Mapping[Choice, StrOrPromise]
    sentence: StrOrPromise
    """Reads a choice back, with its words in the place of `%(orders)s`."""

    def fields(self, campaign: Campaign, standing: Choice | None) -> dict[str, forms.Field]:
        choices = [("", _("No orders")), *((one, capfirst(words)) for one, words in self.choices.items())]
        choice = forms.ChoiceField(
            label=self.label,
            choices=choices,
            initial=standing or "",
            required=False,
            widget=forms.RadioSelect,
        )
        return {self.code: choice}

    def from_form(self, data: Mapping[str, Any]) -> Choice | None:
        return self.shape(data[self.code]) if data[self.code] else None

    def word(self, orders: Choice, campaign: Campaign) -> list[str]:
        return [self.sentence % {"orders": self.choices[orders]}]


ORDERS_KINDS = Registry[OrdersKind[Any]]()
"""By the code under which a character's stored orders hold each kind."""


def kinds_in_use(campaign: Campaign) -> list[OrdersKind[Any]]:
    in_use = (kind for kind in ORDERS_KINDS.values() if kind.system in campaign.rule_systems)
    return sorted(in_use, key=lambda kind: (kind.system, kind.position))


@dataclass(frozen=True)
class Orders:
    """A character's orders of every kind. Where there are none, the campaign's default acts."""

    by_code: Mapping[str, Any] = field(default_factory=dict)

    def get(self, kind: OrdersKind[T]) -> T | None:
        return self.by_code.get(kind.code)

    def replacing(self, kind: OrdersKind[T], orders: T | None) -> "Orders":
        others = {code: one for code, one in self.by_code.items() if code != kind.code}
        return Orders(others if orders is None else others | {kind.code: orders})

    def dump(self) -> dict[str, Any]:
        return _STORED.dump({code: self.by_code.get(code) for code in ORDERS_KINDS})

    @staticmethod
    def load(stored: dict[str, Any]) -> "Orders":
        data = _STORED.load(stored)
        given = (kind for kind in ORDERS_KINDS.values() if data.get(kind.code) is not None)
        return Orders({kind.code: from_data(data[kind.code], kind.shape) for kind in given})
