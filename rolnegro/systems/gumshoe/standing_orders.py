"""Standing orders for group fights, and for d6 tests outside them."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from combat.abilities import TOLL_POOLS
from combat.fight.standing_orders import FightOrders
from combat.objectives import Objective
from rolnegro.campaigns.models import Campaign
from rolnegro.pace.orders import OrdersKind
from rolnegro.systems.gumshoe.system import GUMSHOE, gumshoe_rules
from rolnegro.systems.gumshoe.terms import OBJECTIVES

MOST_POINTS = 99
_FIELDS = ("spend", "reserve", "vote", "toll_first", "toll_second", "test_spend")


class _FightOrdersKind(OrdersKind[FightOrders]):
    def fields(self, campaign: Campaign, standing: FightOrders | None) -> dict[str, forms.Field]:
        rules = gumshoe_rules(campaign)
        pools = [("", _("Whichever")), *((key, rules.ability_name(key)) for key in TOLL_POOLS)]
        fields = {
            "spend": _points(
                _("Points to spend in a fight"), _("Leave all of this blank to give no orders.")
            ),
            "reserve": _points(_("Points to keep in reserve"), _("A spend never takes a pool below this.")),
            "vote": _choice(_("Objective to vote for"), [("", _("No vote")), *OBJECTIVES.items()]),
            "toll_first": _choice(_("Pay the Toll first from"), pools),
            "toll_second": _choice(_("And then from"), pools),
            "test_spend": _points(_("Points to spend on a test outside a fight")),
        }
        if standing:
            fields["vote"].initial, fields["spend"].initial = standing.vote, standing.spend
            fields["reserve"].initial = standing.reserve or None
            fields["test_spend"].initial = standing.test_spend or None
            for name, pool in zip(("toll_first", "toll_second"), standing.toll_from, strict=False):
                fields[name].initial = pool
        return fields

    def errors(self, data: Mapping[str, Any]) -> dict[str, str]:
        if data.get("toll_second") and data["toll_second"] == data.get("toll_first"):
            return {"toll_second": _("That pool already comes first. Choose another.")}
        return {}

    def from_form(self, data: Mapping[str, Any]) -> FightOrders | None:
        if all(data[name] in (None, "") for name in _FIELDS):
            return None
        return FightOrders(
            vote=Objective(data["vote"]) if data["vote"] else None,
            spend=data["spend"] or 0,
            reserve=data["reserve"] or 0,
            toll_from=tuple(filter(None, (data["toll_first"], data["toll_second"]))),
            test_spend=data["test_spend"] or 0,
        )

    def word(self, orders: FightOrders, campaign: Campaign) -> list[str]:
        said = [_("In a group fight: %(orders)s.") % {"orders": _word_for_fights(orders, campaign)}]
        if orders.test_spend:
            said.append(_("In a test: spend up to %(points)d.") % {"points": orders.test_spend})
        return said


FIGHT_ORDERS = _FightOrdersKind(
    code="fight", shape=FightOrders, system=GUMSHOE, heading=gettext_lazy("Group fights")
)


def _points(label: str, help_text: str = "") -> forms.Field:
    widget = forms.NumberInput({"class": "short"})
    return forms.IntegerField(
        label=label, help_text=help_text, min_value=0, max_value=MOST_POINTS, required=False, widget=widget
    )


def _choice(label: str, choices: list[Any]) -> forms.Field:
    return forms.ChoiceField(label=label, choices=choices, required=False)


def _word_for_fights(orders: FightOrders, campaign: Campaign) -> str:
    parts = [_("vote for “%(objective)s”") % {"objective": OBJECTIVES[orders.vote]}] if orders.vote else []
    parts.append(
        _("spend up to %(points)d") % {"points": orders.spend} if orders.spend else _("spend nothing")
    )
    if orders.reserve:
        parts.append(_("keep %(points)d in reserve") % {"points": orders.reserve})
    pools = [gumshoe_rules(campaign).ability_name(pool) for pool in orders.toll_from]
    if pools:
        parts.append(_("pay the Toll from %(pool)s first") % {"pool": pools[0]})
    if pools[1:]:
        parts.append(_("then from %(pool)s") % {"pool": pools[1]})
    return ", ".join(parts)
