"""What a rule counts, in words."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from combat.card_rules.consequences import PUSHES
from combat.card_rules.measures import Condition, Counted, Measure
from rolnegro.campaigns.models import Campaign
from rolnegro.systems.gumshoe.system import gumshoe_rules

COUNTED = {
    Counted.CARDS: pgettext_lazy("measure", "other cards"),
    Counted.INJURIES: pgettext_lazy("measure", "other Injuries"),
    Counted.MINOR_INJURIES: pgettext_lazy("measure", "other Minor Injuries"),
    Counted.MAJOR_INJURIES: pgettext_lazy("measure", "other Major Injuries"),
    Counted.SHOCKS: pgettext_lazy("measure", "other Shocks"),
    Counted.MINOR_SHOCKS: pgettext_lazy("measure", "other Minor Shocks"),
    Counted.MAJOR_SHOCKS: pgettext_lazy("measure", "other Major Shocks"),
    Counted.PASSING_CARDS: pgettext_lazy("measure", "other cards without Continuity"),
    Counted.PASSING_SHOCKS: pgettext_lazy("measure", "other Shocks without Continuity"),
    Counted.INTERVALS: pgettext_lazy("measure", "intervals held"),
    Counted.TOKENS: pgettext_lazy("measure", "tokens on this card"),
    Counted.MARGIN: pgettext_lazy("measure", "points of margin"),
    Counted.MISS: pgettext_lazy("measure", "points of the miss that dealt this card"),
    Counted.FACE: pgettext_lazy("measure", "points on the test’s die"),
}
_ONE_OF = {
    Counted.CARDS: pgettext_lazy("measure", "another card"),
    Counted.INJURIES: pgettext_lazy("measure", "another Injury"),
    Counted.MINOR_INJURIES: pgettext_lazy("measure", "another Minor Injury"),
    Counted.MAJOR_INJURIES: pgettext_lazy("measure", "another Major Injury"),
    Counted.SHOCKS: pgettext_lazy("measure", "another Shock"),
    Counted.MINOR_SHOCKS: pgettext_lazy("measure", "another Minor Shock"),
    Counted.MAJOR_SHOCKS: pgettext_lazy("measure", "another Major Shock"),
    Counted.PASSING_CARDS: pgettext_lazy("measure", "another card without Continuity"),
    Counted.PASSING_SHOCKS: pgettext_lazy("measure", "another Shock without Continuity"),
    Counted.INTERVALS: pgettext_lazy("measure", "interval held"),
    Counted.TOKENS: pgettext_lazy("measure", "token on this card"),
    Counted.MARGIN: pgettext_lazy("measure", "point of margin"),
    Counted.MISS: pgettext_lazy("measure", "point of the miss that dealt this card"),
    Counted.FACE: pgettext_lazy("measure", "point on the test’s die"),
}


def word_measure(measure: Measure, campaign: Campaign) -> str:
    if measure.counted is Counted.TITLED:
        return _("copies of “%(title)s”") % {"title": measure.name}
    if measure.counted is not Counted.POOL:
        return str(COUNTED[measure.counted])
    if measure.name == PUSHES:
        return _("Pushes")
    return _("points of %(ability)s") % {"ability": gumshoe_rules(campaign).ability_name(measure.name)}


def word_one_card(cards: Measure) -> str:
    if cards.counted is Counted.TITLED:
        return _("“%(title)s”") % {"title": cards.name}
    return str(_ONE_OF[cards.counted])


def word_per(measure: Measure, campaign: Campaign) -> str:
    if measure.counted.is_of_cards or measure.counted is Counted.POOL:
        return _("for each of your %(things)s") % {"things": word_measure(measure, campaign)}
    return _("for each %(thing)s") % {"thing": _ONE_OF[measure.counted]}


def word_condition(condition: Condition, campaign: Campaign) -> str:
    least, most = condition.least, condition.most
    if most is None:
        sentence = _("with %(least)d or more %(things)s")
    elif most == 0:
        sentence = _("with no %(things)s")
    elif least == most:
        sentence = _("%(things)s: exactly %(most)d")
    else:
        sentence = _("with %(least)d to %(most)d %(things)s")
    return sentence % {"least": least, "most": most, "things": word_measure(condition.measure, campaign)}
