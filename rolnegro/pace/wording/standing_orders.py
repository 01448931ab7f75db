"""Standing orders, read back in plain words."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

import combat.fight.orders
from chases.orders import Riding
from rolnegro.campaigns.automatic import OnSilence
from rolnegro.campaigns.models import Campaign
from rolnegro.pace.models import Orders
from rolnegro.systems.gumshoe.terms import OBJECTIVES
from sombra.gunfight.orders import Tactic

TACTICS = {
    Tactic.KEEP_DOWN: gettext_lazy("take cover and do nothing else"),
    Tactic.RETURN_FIRE: gettext_lazy("take cover and return fire"),
    Tactic.CARRY_ON: gettext_lazy("repeat the last declaration while possible, or else return fire"),
}
RIDINGS = {
    Riding.SAFELY: gettext_lazy("drive safely, or keep down as a passenger"),
    Riding.SHOOTING: gettext_lazy("drive safely, or fire as a passenger"),
}
DEFAULTS = {
    OnSilence.EXCUSE: gettext_lazy(
        "With no orders, when a deadline passes this campaign excuses the character if it can."
    ),
    OnSilence.PLAY_SAFE: gettext_lazy(
        "With no orders, when a deadline passes this campaign plays it safe for the character."
    ),
    OnSilence.WAIT: gettext_lazy("With no orders, when a deadline passes this campaign waits for the GM."),
}


def word_orders(orders: Orders, campaign: Campaign) -> list[str]:
    """A sentence for each kind of encounter that the campaign has and the orders cover."""
    said = []
    if orders.fight and campaign.uses_group_fights:
        said.append(_("In a group fight: %(orders)s.") % {"orders": _fight(orders.fight, campaign)})
        if points := orders.fight.test_spend:
            said.append(_("In a test: spend up to %(points)d.") % {"points": points})
    if orders.gunfight and campaign.uses_sombra:
        said.append(_("In a gunfight: %(orders)s.") % {"orders": TACTICS[orders.gunfight]})
    if orders.chase and campaign.uses_sombra:
        said.append(_("In a chase: %(orders)s.") % {"orders": RIDINGS[orders.chase]})
    return said


def word_default(campaign: Campaign) -> str:
    return str(DEFAULTS[OnSilence(campaign.on_silence)])


def _fight(orders: combat.fight.orders.Orders, campaign: Campaign) -> str:
    parts = [_("vote for “%(objective)s”") % {"objective": OBJECTIVES[orders.vote]}] if orders.vote else []
    parts.append(
        _("spend up to %(points)d") % {"points": orders.spend} if orders.spend else _("spend nothing")
    )
    if orders.reserve:
        parts.append(_("keep %(points)d in reserve") % {"points": orders.reserve})
    if orders.toll_from:
        parts.append(
            _("pay the Toll from %(pool)s first") % {"pool": campaign.ability_name(orders.toll_from[0])}
        )
    if orders.toll_from[1:]:
        parts.append(_("then from %(pool)s") % {"pool": campaign.ability_name(orders.toll_from[1])})
    return ", ".join(parts)
