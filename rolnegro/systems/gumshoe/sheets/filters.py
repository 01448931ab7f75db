"""Filters that draw abilities, pools and the count of cards held."""

from django.utils.safestring import SafeString

from combat.cards import Harm, count
from combat.sheets import Sheet
from rolnegro.campaigns.models import Campaign
from rolnegro.common.templating import fragment, template_filter
from rolnegro.systems.gumshoe.system import gumshoe_rules

MOST_PIPS = 20


@template_filter
def ability(key: str, campaign: Campaign) -> str:
    return gumshoe_rules(campaign).ability_name(key)


@template_filter
def pips(points: int, rating: int) -> SafeString:
    marks = tuple(number < points for number in range(rating)) if rating <= MOST_PIPS else ()
    return fragment("systems/gumshoe/sheets/pips.html", points=points, rating=rating, marks=marks)


@template_filter
def pools(sheet: Sheet, campaign: Campaign) -> SafeString:
    known = ((one, sheet.pools.get(one.key)) for one in gumshoe_rules(campaign).abilities)
    rated = tuple((one.name, pool) for one, pool in known if pool and pool.rating)
    return fragment("systems/gumshoe/sheets/pools.html", pools=rated, pushes=sheet.pushes)


@template_filter
def harm_counts(sheet: Sheet, campaign: Campaign) -> SafeString:
    counts = tuple((harm, count(sheet.hand, harm), gumshoe_rules(campaign).limits.of(harm)) for harm in Harm)
    return fragment("systems/gumshoe/sheets/harm_counts.html", counts=counts)
