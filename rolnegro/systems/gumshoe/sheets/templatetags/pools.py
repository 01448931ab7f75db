"""Tags that draw abilities, pools and the count of cards held."""

from django import template
from django.utils.safestring import SafeString

from combat.cards import Harm, count
from combat.sheets import Sheet
from rolnegro.campaigns.models import Campaign
from rolnegro.common.caches.fragments import fragment
from rolnegro.systems.gumshoe.system import gumshoe_rules

register = template.Library()


MOST_PIPS = 20


@register.filter
def ability(key: str, campaign: Campaign) -> str:
    return gumshoe_rules(campaign).ability_name(key)


@register.simple_tag
def pips(points: int, rating: int) -> SafeString:
    marks = tuple(number < points for number in range(rating)) if rating <= MOST_PIPS else ()
    return fragment("systems/gumshoe/sheets/pips.html", points=points, rating=rating, marks=marks)


@register.simple_tag
def pools(sheet: Sheet, campaign: Campaign) -> SafeString:
    known = ((one, sheet.pools.get(one.key)) for one in gumshoe_rules(campaign).abilities)
    rated = tuple((one.name, pool) for one, pool in known if pool and pool.rating)
    return fragment("systems/gumshoe/sheets/pools.html", pools=rated, pushes=sheet.pushes)


@register.simple_tag
def harm_counts(sheet: Sheet, campaign: Campaign) -> SafeString:
    counts = tuple((harm, count(sheet.hand, harm), gumshoe_rules(campaign).limits.of(harm)) for harm in Harm)
    return fragment("systems/gumshoe/sheets/harm_counts.html", counts=counts)
