"""A character's standing orders, for the rule sets in use."""

from dataclasses import replace
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.text import capfirst
from django.utils.translation import gettext as _

import combat.fight.orders
from chases.orders import Riding
from combat.abilities import TOLL_POOLS
from combat.objectives import Objective
from rolnegro.campaigns.models import Campaign
from rolnegro.pace.models import Orders
from rolnegro.pace.wording.standing_orders import RIDINGS, TACTICS
from rolnegro.systems.gumshoe.terms import OBJECTIVES
from sombra.gunfight.orders import Tactic

MOST_POINTS = 99
FIGHT_FIELDS = ("vote", "spend", "reserve", "toll_first", "toll_second", "test_spend")


class OrdersForm(forms.Form):
    """Whatever is left blank has no orders."""

    def __init__(self, campaign: Campaign, standing: Orders, data: QueryDict | None) -> None:
        super().__init__(data, initial=_initial(standing))
        self.campaign, self.standing = campaign, standing
        if campaign.uses_group_fights:
            pools = [("", _("Whichever")), *((key, campaign.ability_name(key)) for key in TOLL_POOLS)]
            self.fields |= {
                "spend": _points(
                    _("Points to spend in a fight"), _("Leave all of this blank to give no orders.")
                ),
                "reserve": _points(
                    _("Points to keep in reserve"), _("A spend never takes a pool below this.")
                ),
                "vote": _choice(_("Objective to vote for"), [("", _("No vote")), *OBJECTIVES.items()]),
                "toll_first": _choice(_("Pay the Toll first from"), pools),
                "toll_second": _choice(_("And then from"), pools),
                "test_spend": _points(_("Points to spend on a test outside a fight")),
            }
        if campaign.uses_sombra:
            for name, label, ways in (
                ("gunfight", _("In a gunfight"), TACTICS),
                ("chase", _("In a chase"), RIDINGS),
            ):
                choices = [("", _("No orders")), *((way, capfirst(words)) for way, words in ways.items())]
                self.fields[name] = _choice(label, choices, widget=forms.RadioSelect)

    @property
    def fight_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name in FIGHT_FIELDS]

    @property
    def sombra_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in FIGHT_FIELDS]

    def clean_toll_second(self) -> str:
        second: str = self.cleaned_data["toll_second"]
        if second and second == self.cleaned_data.get("toll_first"):
            raise forms.ValidationError(_("That pool already comes first. Choose another."))
        return second

    def orders(self) -> Orders:
        """Those for a rule set that is switched off are kept."""
        data, orders = self.cleaned_data, self.standing
        if self.campaign.uses_group_fights:
            orders = replace(orders, fight=_fight(data))
        if self.campaign.uses_sombra:
            tactic, riding = data["gunfight"], data["chase"]
            orders = replace(
                orders, gunfight=Tactic(tactic) if tactic else None, chase=Riding(riding) if riding else None
            )
        return orders


def _fight(data: dict[str, Any]) -> combat.fight.orders.Orders | None:
    if all(data[name] in (None, "") for name in FIGHT_FIELDS):
        return None
    return combat.fight.orders.Orders(
        vote=Objective(data["vote"]) if data["vote"] else None,
        spend=data["spend"] or 0,
        reserve=data["reserve"] or 0,
        toll_from=tuple(filter(None, (data["toll_first"], data["toll_second"]))),
        test_spend=data["test_spend"] or 0,
    )


def _initial(orders: Orders) -> dict[str, Any]:
    initial: dict[str, Any] = {"gunfight": orders.gunfight or "", "chase": orders.chase or ""}
    if fight := orders.fight:
        initial |= {"vote": fight.vote, "spend": fight.spend}
        initial |= {"reserve": fight.reserve or None, "test_spend": fight.test_spend or None}
        initial |= dict(zip(("toll_first", "toll_second"), fight.toll_from, strict=False))
    return initial


def _points(label: str, help_text: str = "") -> forms.Field:
    widget = forms.NumberInput({"class": "short"})
    return forms.IntegerField(
        label=label, help_text=help_text, min_value=0, max_value=MOST_POINTS, required=False, widget=widget
    )


def _choice(label: str, choices: list[Any], **more: Any) -> forms.Field:
    return forms.ChoiceField(label=label, choices=choices, required=False, **more)
