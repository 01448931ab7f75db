"""Whoever is dead under one rule system does nothing under any."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from rolnegro.characters.models import Character
from rolnegro.common.refusals import Refused


def living(characters: Iterable[Character]) -> list[Character]:
    return [one for one in characters if not one.is_dead]


def require_alive(character: Character) -> None:
    if character.is_dead:
        raise Refused(_("%(name)s is dead.") % {"name": character.name})
