"""Tags that say where a rule or a number comes from."""

from collections.abc import Iterable
from typing import Any

from django import template
from django_stubs_ext import StrOrPromise

from rolnegro.systems.sombra.tables.wording import ORIGINS
from sombra.origins import Origin

register = template.Library()


@register.inclusion_tag("systems/sombra/tables/origins.html")
def origin_tags(origins: str | Iterable[Origin]) -> dict[str, Any]:
    """The labels for one origin, or for several."""
    listed = [Origin(origins)] if isinstance(origins, str) else origins
    return {"origins": [(origin, ORIGINS[origin][0]) for origin in listed]}


@register.filter
def meaning(origin: Origin) -> StrOrPromise:
    return ORIGINS[origin][1]
