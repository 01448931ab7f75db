"""A change to a sheet, in words."""

from typing import assert_never

from django.utils.translation import gettext as _

from combat.effects import Deal, Discard, FateChange, PoolChange, PushChange, RatingChange
from rolnegro.campaigns.models import Campaign
from rolnegro.characters.models import Effect, LedgerLine
from rolnegro.web.wording.numbers import signed
from rolnegro.web.wording.sombra_ledger import word_sombra_effect
from rolnegro.web.wording.terms import FATES
from sombra import effects as sombra_effects


def word_effect(effect: Effect, campaign: Campaign) -> str:
    if isinstance(effect, sombra_effects.Effect):
        return word_sombra_effect(effect, campaign)
    match effect:
        case PoolChange(ability, by):
            return f"{campaign.ability_name(ability)} {signed(by)}"
        case RatingChange(ability, by):
            return _("%(ability)s rating %(by)s") % {
                "ability": campaign.ability_name(ability),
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
    assert_never(effect)


def word_line(line: LedgerLine, campaign: Campaign) -> str:
    change = word_effect(line.effect, campaign)
    if line.after is None:
        return change
    return _("%(change)s, leaving %(number)d") % {"change": change, "number": line.after}
