"""What a rule does to other characters. The card speaks to its holder, so these are in the third person."""

from typing import assert_never

from django.utils.translation import gettext as _

from combat.card_rules import consequences as c
from rolnegro.campaigns.models import Campaign
from rolnegro.common.wording.numbers import listed
from rolnegro.systems.gumshoe.cards.wording.measures import word_one_card
from rolnegro.systems.gumshoe.cards.wording.terms import scope_names, word_amount


def word_for_others(what: c.OnAnyone, campaign: Campaign) -> str:
    match what:
        case c.Lose() | c.Regain():
            sentence = _("they lose %(points)s") if isinstance(what, c.Lose) else _("they regain %(points)s")
            return sentence % {"points": word_amount(what, campaign, theirs=True)}
        case c.LoseEach(points, scope):
            names = scope_names(scope, campaign)
            some = _("they lose %(points)d from each of their pools of %(scope)s")
            sentence = some if names else _("they lose %(points)d from every pool")
            return sentence % {"points": points, "scope": listed(names)}
        case c.Gain(title, lent):
            sentence = _("they hold “%(title)s” until this card goes") if lent else _("they take “%(title)s”")
            return sentence % {"title": title}
        case c.ShedOther(cards):
            return _("they discard %(card)s (a Major one first)") % {"card": word_one_card(cards)}
        case c.Narrate(text):
            return text.rstrip(".")
    assert_never(what)
