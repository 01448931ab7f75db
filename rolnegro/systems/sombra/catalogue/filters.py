"""Filters that say where a rule or a number comes from."""

from collections.abc import Iterable

from django.utils.safestring import SafeString
from django_stubs_ext import StrOrPromise

from rolnegro.common.templating import fragment, template_filter, template_function
from rolnegro.systems.sombra.tables.wording import ORIGINS
from sombra.origins import Origin


@template_function
def origin_tags(origins: str | Iterable[Origin]) -> SafeString:
    """The labels for one origin, or for several."""
    listed = [Origin(origins)] if isinstance(origins, str) else origins
    return fragment(
        "systems/sombra/tables/origins.html", origins=[(origin, ORIGINS[origin][0]) for origin in listed]
    )


@template_filter
def meaning(origin: Origin) -> StrOrPromise:
    return ORIGINS[origin][1]
