"""The words for abilities, points and time, of which the rules' sentences are made."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from combat.abilities import AbilityClass
from combat.card_rules import consequences as c
from combat.card_rules import push_kinds
from combat.hands.occasions import MINUTES_AN_HOUR
from rolnegro.campaigns.models import Campaign
from rolnegro.common.wording.numbers import either, listed
from rolnegro.systems.gumshoe.system import gumshoe_rules

CLASSES = {
    AbilityClass.PHYSICAL: gettext_lazy("physical abilities"),
    AbilityClass.PRESENCE: gettext_lazy("presence abilities"),
    AbilityClass.FOCUS: gettext_lazy("focus abilities"),
}
HOURS_A_DAY = 24


def scope_names(scope: c.Scope, campaign: Campaign) -> list[str]:
    return [
        *(str(CLASSES[one]) for one in scope.classes),
        *map(gumshoe_rules(campaign).ability_name, scope.abilities),
    ]


def word_price(pool: str, points: int, kinds: str, campaign: Campaign) -> str:
    return of_kinds(word_points(pool, points, campaign), kinds)


def of_kinds(pushes: str, kinds: str) -> str:
    names = push_kinds.names_in(kinds)
    return _("%(pushes)s of %(kinds)s") % {"pushes": pushes, "kinds": either(names)} if names else pushes


def word_points(pool: str, points: int, campaign: Campaign) -> str:
    if pool == c.PUSHES:
        return ngettext("%(points)d Push", "%(points)d Pushes", points) % {"points": points}
    counted = ngettext("%(points)d point of %(ability)s", "%(points)d points of %(ability)s", points)
    return counted % {"points": points, "ability": gumshoe_rules(campaign).ability_name(pool)}


def word_amount(change: c.Lose | c.Regain, campaign: Campaign, *, theirs: bool = False) -> str:
    if change.extent is c.Extent.FIXED:
        return word_points(change.pool, change.points, campaign)
    if change.pool == c.PUSHES:
        every = _("all their Pushes") if theirs else _("all your Pushes")
        return _("1d6 Pushes") if change.extent is c.Extent.DIE else every
    every = _("all their points of %(ability)s") if theirs else _("all your points of %(ability)s")
    amount = _("1d6 points of %(ability)s") if change.extent is c.Extent.DIE else every
    return amount % {"ability": gumshoe_rules(campaign).ability_name(change.pool)}


def word_hours(hours: int) -> str:
    days, rest = divmod(hours, HOURS_A_DAY)
    if days > 1 and not rest:
        return ngettext("%(days)d day", "%(days)d days", days) % {"days": days}
    return ngettext("%(hours)d hour", "%(hours)d hours", hours) % {"hours": hours}


def word_minutes(minutes: int) -> str:
    hours, rest = divmod(minutes, MINUTES_AN_HOUR)
    odd = ngettext("%(count)d minute", "%(count)d minutes", rest) % {"count": rest}
    return listed([*([word_hours(hours)] if hours else []), *([odd] if rest else [])])
