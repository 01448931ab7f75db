"""Tags and filters that every page can use."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from django import template
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from combat.cards import Harm, count
from combat.sheets import Sheet
from rolnegro.campaigns.models import Campaign
from rolnegro.common.caches.fragments import fragment
from rolnegro.common.keys import new_key
from rolnegro.common.wording import numbers
from rolnegro.web.wording.terms import TERMS

register = template.Library()
register.filter(numbers.minus)
register.filter(numbers.signed)
register.filter(numbers.percent)
register.filter(numbers.listed)

MOST_PIPS = 20


@register.simple_tag(takes_context=True)
def form_tokens(context: template.Context) -> SafeString:
    """What every form that writes to a game needs: the CSRF token, and a key that makes it act once."""
    tokens = {"csrfmiddlewaretoken": context.get("csrf_token"), "form_key": new_key()}
    return format_html_join(
        "", '<input type="hidden" name="{}" value="{}">', (pair for pair in tokens.items() if pair[1])
    )


@register.filter
def term(code: str, kind: str) -> str:
    """`{{ fight.objective|term:"objective" }}`"""
    return str(TERMS[kind][code])


@register.filter
def ability(key: str, campaign: Campaign) -> str:
    return campaign.ability_name(key)


@register.filter
def item(mapping: Mapping[Any, Any], key: object) -> Any:
    return mapping.get(key)


@register.filter
def exactly(chance: Fraction) -> str:
    return f"{chance.numerator}/{chance.denominator}"


@register.simple_tag
def pips(points: int, rating: int) -> SafeString:
    marks = tuple(number < points for number in range(rating)) if rating <= MOST_PIPS else ()
    return fragment("parts/pips.html", points=points, rating=rating, marks=marks)


@register.simple_tag
def pools(sheet: Sheet, campaign: Campaign) -> SafeString:
    known = ((one, sheet.pools.get(one.key)) for one in campaign.abilities)
    rated = tuple((one.name, pool) for one, pool in known if pool and pool.rating)
    return fragment("parts/pools.html", pools=rated, pushes=sheet.pushes)


@register.simple_tag
def harm_counts(sheet: Sheet, campaign: Campaign) -> SafeString:
    counts = tuple((harm, count(sheet.hand, harm), campaign.limits.of(harm)) for harm in Harm)
    return fragment("parts/harm_counts.html", counts=counts)
