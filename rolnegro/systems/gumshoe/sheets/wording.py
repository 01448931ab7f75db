"""A change to pools, Pushes, cards in hand or fate, in words."""

from typing import assert_never

from django.utils.translation import gettext as _

from combat.card_rules.consequences import SetAside
from combat.card_rules.marks import Bookkeeping, Due
from combat.effects import (
    Attach,
    Deal,
    Detach,
    Discard,
    Effect,
    FateChange,
    PoolChange,
    PushChange,
    RatingChange,
    Retract,
)
from rolnegro.campaigns.models import Campaign
from rolnegro.common.wording.numbers import signed
from rolnegro.systems.gumshoe.cards.wording.rules import word_consequence
from rolnegro.systems.gumshoe.system import gumshoe_rules
from rolnegro.systems.gumshoe.terms import FATES


def word_effect(effect: Effect, campaign: Campaign) -> str:
    match effect:
        case PoolChange(ability, by):
            return f"{gumshoe_rules(campaign).ability_name(ability)} {signed(by)}"
        case RatingChange(ability, by):
            return _("%(ability)s rating %(by)s") % {
                "ability": gumshoe_rules(campaign).ability_name(ability),
                "by": signed(by),
            }
        case PushChange(by):
            return _("Pushes %(by)s") % {"by": signed(by)}
        case Deal(held):
            return _("Takes “%(card)s”") % {"card": held.card.title}
        case Discard(held):
            return _("Discards “%(card)s”") % {"card": held.card.title}
        case FateChange(before, after):
            return _("From “%(before)s” to “%(after)s”") % {"before": FATES[before], "after": FATES[after]}
        case Attach() | Detach():
            return _word_mark(effect, campaign)
        case Retract():
            return _("A card is taken back") if effect.on else _("A card that was taken back returns")
    assert_never(effect)


def _word_mark(effect: Attach | Detach, campaign: Campaign) -> str:
    attached, values = isinstance(effect, Attach), {"card": effect.title}
    if isinstance(effect.mark, Bookkeeping):
        return _("“%(card)s” keeps its count") % values
    if isinstance(effect.mark, Due):
        return (
            _("“%(card)s” calls for a roll") if attached else _("No roll is owed for “%(card)s”")
        ) % values
    if isinstance(effect.mark, SetAside):
        return (_("“%(card)s” is set aside") if attached else _("“%(card)s” comes back")) % values
    sentence = _("“%(card)s”, from now on: %(what)s") if attached else _("“%(card)s”, no longer: %(what)s")
    return sentence % {**values, "what": word_consequence(effect.mark, campaign)}
