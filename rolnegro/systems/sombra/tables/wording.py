"""The rows of Sistema Sombra's tables, and where they come from."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from rolnegro.common.wording.numbers import signed
from sombra.origins import Origin
from sombra.tables import Consequence, Formula

ORIGINS = {
    Origin.TABLE: (
        gettext_lazy("The table’s rules"),
        gettext_lazy("From the summary of the rules that this site was built on."),
    ),
    Origin.PUBLISHER: (
        gettext_lazy("Publisher"),
        gettext_lazy("From public articles by the publisher or by players."),
    ),
    Origin.INFERRED: (
        gettext_lazy("Inferred"),
        gettext_lazy("Worked out from those articles, which do not state it."),
    ),
    Origin.RULING: (
        gettext_lazy("Our reading"),
        gettext_lazy("The rule can be read in more than one way, and this is ours."),
    ),
    Origin.HOUSE: (
        gettext_lazy("House default"),
        gettext_lazy("Our own value, because we found no source. It is not the published rule."),
    ),
    Origin.GM: (gettext_lazy("Set by the GM"), gettext_lazy("Changed in this campaign.")),
}


def word_formula(formula: Formula, bonus: int = 0) -> str:
    """A damage formula in words, such as “2 × (high die + low die) − 4”."""
    high, low = _("high die"), _("low die")
    terms = [(formula.high, high), (formula.low, low)]
    if formula.high == formula.low > 1:
        terms = [(formula.high, f"({high} + {low})")]
    total = " + ".join(die if times == 1 else f"{times} × {die}" for times, die in terms if times)
    if bonus:
        total += ("\xa0+\xa0" if bonus > 0 else "\xa0−\xa0") + str(abs(bonus))
    return total if formula.lethal else _("%(damage)s, non-lethal") % {"damage": total}


def word_consequence(consequence: Consequence) -> str:
    stun = ngettext("stuns for %(count)d round", "stuns for %(count)d rounds", consequence.stun)
    parts = [
        (consequence.penalty, _("penalty of %(points)s") % {"points": signed(consequence.penalty)}),
        (consequence.stun, stun % {"count": consequence.stun}),
        (consequence.knocks_out, _("knocks out")),
        (consequence.drops, _("drops the weapon")),
    ]
    return ", ".join(words for applies, words in parts if applies) or _("no effect")


def word_bleeding(every: int) -> str:
    if not every:
        return _("does not bleed")
    return ngettext("1 point every round", "1 point every %(count)d rounds", every) % {"count": every}
