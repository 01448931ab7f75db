"""Tags for the pages under the Catalogue tab."""

from collections.abc import Iterable
from typing import Any

from django import template
from django.urls import reverse
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from rolnegro.campaigns.models import Campaign
from rolnegro.systems.gumshoe.system import uses_gumshoe
from rolnegro.systems.sombra.catalogue.sections import SHELVES
from rolnegro.systems.sombra.system import uses_sombra
from rolnegro.systems.sombra.tables.wording import ORIGINS
from sombra.origins import Origin

register = template.Library()


@register.simple_tag
def catalogue_sections(campaign: Campaign) -> list[list[tuple[str, StrOrPromise, str]]]:
    """For each rule set in use, its sections: their codes, titles and addresses."""

    def url(route: str, *more: str) -> str:
        return reverse(route, args=[campaign.key, *more])

    lines: list[list[tuple[str, StrOrPromise, str]]] = []
    if uses_gumshoe(campaign):
        lines.append(
            [
                ("injury", _("Injuries"), url("decks")),
                ("shock", _("Shocks"), url("shock_deck")),
                ("foes", _("Bestiary"), url("bestiary")),
                ("hazards", _("Hazards"), url("hazards")),
                ("spreadsheets", _("Spreadsheets"), url("spreadsheets")),
            ]
        )
    if uses_sombra(campaign):
        shelves = [(code, shelf.title, url("catalogue", code)) for code, shelf in SHELVES.items()]
        lines.append([*shelves, ("tables", _("Tables"), url("sombra_tables"))])
    return lines


@register.inclusion_tag("systems/sombra/tables/origins.html")
def origin_tags(origins: str | Iterable[Origin]) -> dict[str, Any]:
    """Of one origin or of several."""
    listed = [Origin(origins)] if isinstance(origins, str) else origins
    return {"origins": [(origin, ORIGINS[origin][0]) for origin in listed]}


@register.filter
def meaning(origin: Origin) -> StrOrPromise:
    return ORIGINS[origin][1]
