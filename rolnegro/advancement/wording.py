"""Points and purchases, in words."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from rolnegro.advancement.models import Item, Purchase
from rolnegro.campaigns.models import Campaign


def word_points(points: int) -> str:
    return ngettext("%(points)d point", "%(points)d points", points) % {"points": points}


def word_purchase(purchase: Purchase, campaign: Campaign) -> str:
    items = " · ".join(_word_item(item, campaign) for item in purchase.items)
    return f"{items} ({word_points(purchase.total)})"


def _word_item(item: Item, campaign: Campaign) -> str:
    name = item.kind.name(item.key, campaign)
    if not item.kind.has_levels:
        return name
    return _("%(name)s from %(before)d to %(after)d") % {
        "name": name,
        "before": item.now,
        "after": item.now + item.steps,
    }
