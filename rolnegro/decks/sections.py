"""The sections under the GM's Catalogue tab. Each rule system that has any registers its own."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django_stubs_ext import StrOrPromise

from rolnegro.campaigns.models import Campaign
from rolnegro.characters.audiences import Reader
from rolnegro.common.registry import Registry


@dataclass(frozen=True)
class CatalogueSection:
    """One section. Its page extends `decks/page.html`, and has this `code` as `section` in its context."""

    code: str
    title: StrOrPromise
    route: str
    arguments: tuple[str, ...] = ()
    """The route's arguments, after the campaign's key."""
    view: Callable[[HttpRequest, Reader], HttpResponse] | None = None
    """Draws a first section whose route is `decks`, the tab's own. Without it, the tab redirects."""

    def url(self, campaign: Campaign) -> str:
        return reverse(self.route, args=[campaign.key, *self.arguments])


SECTIONS = Registry[Sequence[CatalogueSection]]()
"""Each rule system's sections, by its code."""


def sections_in_use(campaign: Campaign) -> list[Sequence[CatalogueSection]]:
    return [sections for system, sections in SECTIONS.items() if system in campaign.rule_systems]
