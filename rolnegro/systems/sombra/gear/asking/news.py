"""The notifications of a request for gear and of its answer. Each lasts for as long as it is true."""

from collections.abc import Collection, Iterable
from functools import partial

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from rolnegro.notifications.character_news import CharacterNews
from rolnegro.notifications.models import NotificationKind
from rolnegro.systems.sombra.gear.models import GearRequest

State = GearRequest.State


def _requests(state: State, keys: Collection[str]) -> Iterable[tuple[str, int]]:
    return (
        GearRequest.objects.filter(key__in=keys, state=state).order_by("pk").values_list("key", "character")
    )


def _news(verb: str, state: State, text: StrOrPromise) -> CharacterNews:
    return CharacterNews(
        verb, text, partial(_requests, state), "asked-gear", is_for_gms=state == State.WAITING
    )


NEWS = {
    NotificationKind.GEAR_ASKED: _news("gear.ask", State.WAITING, _("%(name)s asks for gear")),
    NotificationKind.GEAR_GRANTED: _news(
        "gear.grant", State.GRANTED, _("The GM has given %(name)s the gear that you asked for")
    ),
    NotificationKind.GEAR_DECLINED: _news(
        "gear.decline", State.DECLINED, _("The GM has declined the gear for %(name)s")
    ),
}
