"""A turn list's events and refusals, as sentences."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext_lazy

from rolnegro.campaigns.models import Campaign
from rolnegro.common.refusals import Refused
from rolnegro.common.wording.numbers import minus
from rolnegro.systems.free.rolls.wording import word_unreadable
from rolnegro.systems.free.rules.turns import events
from rolnegro.systems.free.rules.turns.events import Deed, Event
from rolnegro.systems.free.rules.turns.refusals import MOST_CONDITIONS, Reason, Refusal, UnreadableInitiative
from rolnegro.systems.free.rules.turns.state import Side

SIDES = {
    Side.GROUP: pgettext_lazy("side", "The group"),
    Side.OPPOSITION: pgettext_lazy("side", "The opposition"),
    Side.OTHERS: pgettext_lazy("side", "Others"),
}

_DEEDS = {
    Deed.JOINS: gettext_lazy("%(name)s joins the encounter."),
    Deed.LEAVES: gettext_lazy("%(name)s is out of the encounter."),
    Deed.HIDES: gettext_lazy("%(name)s is hidden now."),
    Deed.ACTS: gettext_lazy("%(name)s takes their turn."),
    Deed.PASSES: gettext_lazy("%(name)s lets their turn go by."),
    Deed.IS_PASSED_OVER: gettext_lazy("%(name)s is passed over."),
    Deed.IS_MOVED: gettext_lazy("%(name)s has a new place in the turn list."),
}

_REASONS = {
    Reason.IS_OVER: gettext_lazy("The encounter is over. Nothing was changed."),
    Reason.NOT_THEIR_TURN: gettext_lazy("That turn has gone by. Nothing was changed."),
    Reason.NOT_IN_THE_LIST: gettext_lazy("They are no longer in the turn list. Nothing was changed."),
    Reason.ALREADY_IN: gettext_lazy(
        "%(name)s would be in the turn list twice. Each extra needs its own name."
    ),
    Reason.ALREADY_SO: gettext_lazy("That would leave everything as it is."),
    Reason.NOBODY_IN_SIGHT: gettext_lazy("An encounter needs at least one combatant who is not hidden."),
    Reason.PLAYER_HIDDEN: gettext_lazy("%(name)s has a player. Only the GM’s combatants can be hidden."),
    Reason.TOO_MANY_CONDITIONS: gettext_lazy("%(name)s can have %(limit)d conditions. End one first."),
}


def word_event(event: Event, _campaign: Campaign) -> str:
    match event:
        case events.Did(deed, name):
            return str(_DEEDS[deed]) % {"name": name}
        case events.InitiativeSet():
            return _initiative(event)
        case events.ConditionBegan(name, condition, int(turns)):
            sentence = ngettext(
                "%(name)s: “%(condition)s”, for %(turns)d turn.",
                "%(name)s: “%(condition)s”, for %(turns)d turns.",
                turns,
            )
            return sentence % {"name": name, "condition": condition, "turns": turns}
        case events.ConditionBegan(name, condition):
            return _("%(name)s: “%(condition)s”, until further notice.") % vars(event)
        case events.ConditionEnded():
            return _("%(name)s: “%(condition)s” ends.") % vars(event)
        case events.RoundBegan():
            return _("Round %(round)d begins.") % vars(event)
        case events.Ended():
            return _("The encounter ends in round %(round)d.") % vars(event)


def _initiative(event: events.InitiativeSet) -> str:
    values = {**vars(event), "total": minus(event.total), "faces": ", ".join(map(minus, event.faces))}
    if event.faces:
        return _("%(name)s: initiative %(total)s (%(notation)s, rolling %(faces)s).") % values
    return _("%(name)s: initiative %(total)s.") % values


@contextmanager
def wording_refusals() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refused(
            str(_REASONS[refusal.reason]) % {"name": refusal.name, "limit": MOST_CONDITIONS}
        ) from None
    except UnreadableInitiative as unreadable:
        why = word_unreadable(unreadable.error, unreadable.notation)
        message = _("The initiative of %(name)s cannot be worked out. %(why)s")
        raise Refused(message % {"name": unreadable.name, "why": why}) from None
