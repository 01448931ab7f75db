"""The notifications of an award, a request and its answer. Each lasts for as long as it is true."""

from collections.abc import Collection, Iterable
from functools import partial

from django.utils.translation import gettext_lazy as _

from rolnegro.advancement.models import Award, Purchase
from rolnegro.characters.models import LedgerLine
from rolnegro.notifications.character_news import CharacterNews
from rolnegro.notifications.models import NotificationKind


def _awarded(keys: Collection[str]) -> Iterable[tuple[str, int]]:
    awards = dict(Award.objects.filter(key__in=keys, undone=False).values_list("action", "key"))
    lines = LedgerLine.unfiltered.filter(action__in=awards).order_by("pk")
    return [(awards[action], character) for action, character in lines.values_list("action", "character")]


def _purchases(state: Purchase.State, keys: Collection[str]) -> Iterable[tuple[str, int]]:
    return Purchase.objects.filter(key__in=keys, state=state).order_by("pk").values_list("key", "character")


_news = partial(CharacterNews, section="advancement")

NEWS = {
    NotificationKind.AWARD: _news(
        "advancement.award", _("The GM has awarded advancement points to %(name)s"), _awarded
    ),
    NotificationKind.REQUEST: _news(
        "advancement.ask",
        _("An improvement for %(name)s awaits your approval"),
        partial(_purchases, Purchase.State.WAITING),
        is_for_gms=True,
    ),
    NotificationKind.REQUEST_APPROVED: _news(
        "advancement.approve",
        _("The GM has approved the improvement for %(name)s"),
        partial(_purchases, Purchase.State.APPROVED),
    ),
    NotificationKind.REQUEST_RETURNED: _news(
        "advancement.return",
        _("The GM has returned the improvement for %(name)s"),
        partial(_purchases, Purchase.State.RETURNED),
    ),
}
