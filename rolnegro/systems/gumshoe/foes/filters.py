"""Listing foes."""

from collections.abc import Iterable
from itertools import groupby

from django_stubs_ext import StrOrPromise

from combat.foe_strength import nearest_tier, strength
from rolnegro.common.folding import folded
from rolnegro.common.templating import template_filter
from rolnegro.decks.models import Foe
from rolnegro.systems.gumshoe.foes.forms import TIER_NAMES


@template_filter
def by_tier(foes: Iterable[Foe]) -> list[tuple[StrOrPromise, list[Foe]]]:
    """Each tier's name and foes, from the weakest up."""
    ranked = sorted(foes, key=lambda foe: (strength(foe.threat), folded(foe.name)))
    tiers = groupby(ranked, lambda foe: nearest_tier(foe.threat))
    return [(TIER_NAMES[tier], list(members)) for tier, members in tiers]
