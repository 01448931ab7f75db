"""A held card's buttons, and what it has gathered since it was dealt."""

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from combat.card_rules import triggers as t
from combat.card_rules.consequences import AddTokens, SetAside
from combat.card_rules.marks import Bookkeeping, Due, Tally
from combat.card_rules.measures import INTERVALS
from combat.cards import HeldCard
from combat.hands.occasions import MINUTES_AN_HOUR
from combat.hands.offers import CardOffer
from rolnegro.campaigns.models import Campaign
from rolnegro.systems.gumshoe.cards.wording.rules import word_consequence
from rolnegro.systems.gumshoe.cards.wording.terms import word_minutes, word_price
from rolnegro.systems.gumshoe.system import gumshoe_rules


def word_offer(offer: CardOffer, campaign: Campaign) -> str:
    if offer.shared:
        return _("Share out a loss of %(points)d") % {
            "points": sum(lost for _pool, lost in offer.shared.taken)
        }
    if isinstance(offer.rule.trigger, t.Chooses):
        return offer.rule.trigger.option
    price = offer.price and word_price(offer.price.name, offer.price.value, offer.kinds, campaign)
    if offer.test:
        verb = _("Ask an ally for %(ability)s") if offer.needs_an_ally else _("Test %(ability)s")
        verb %= {"ability": gumshoe_rules(campaign).ability_name(offer.test.ability)}
        return f"{verb} ({price})" if price else verb
    if price:
        verb = _("Ask an ally to pay %(points)s") if offer.needs_an_ally else _("Pay %(points)s")
        return verb % {"points": price}
    return _("Roll the card’s die")


def word_marks(held: HeldCard, campaign: Campaign) -> list[str]:
    notes = [_("Tokens: %(count)d.") % {"count": held.tokens}] if held.tokens else []
    if any(INTERVALS in rule.measures for rule in held.card.rules):
        notes.append(_("Intervals held: %(count)d.") % {"count": held.age})
    if held.is_aside:
        notes.append(_("Set aside: it neither counts nor acts until it comes back."))
    if held.is_lent:
        notes.append(_("It comes from another character’s card and goes with it. It does not count."))
    if held.miss:
        notes.append(_("The miss that dealt it counts as %(count)d.") % {"count": held.miss})
    for mark in held.marks:
        if isinstance(mark, Tally):
            notes.append(_tally(held, mark))
        elif not isinstance(mark, Bookkeeping | Due | AddTokens | SetAside):
            notes.append(_("In force: %(what)s.") % {"what": word_consequence(mark, campaign)})
    return [str(capfirst(note)) for note in notes]


def _tally(held: HeldCard, tally: Tally) -> str:
    rule = held.card.rules[tally.rule]
    if isinstance(rule.trigger, t.TimePasses):
        left = (rule.trigger.hours * rule.times - tally.count) * MINUTES_AN_HOUR - held.odd_minutes
    elif isinstance(rule.trigger, t.MinutesPass):
        left = rule.trigger.minutes * rule.times - tally.count
    else:
        return _("So far: %(count)d of %(times)d.") % {"count": tally.count, "times": rule.times}
    return _("Time until it next acts: %(time)s.") % {"time": word_minutes(left)}
