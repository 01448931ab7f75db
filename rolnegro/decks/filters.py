"""The Catalogue tab's navigation."""

from django_stubs_ext import StrOrPromise

from rolnegro.campaigns.models import Campaign
from rolnegro.common.templating import template_filter
from rolnegro.decks.sections import sections_in_use


@template_filter
def has_catalogue(campaign: Campaign) -> bool:
    return bool(sections_in_use(campaign))


@template_filter
def catalogue_sections(campaign: Campaign) -> list[list[tuple[str, StrOrPromise, str]]]:
    """For each rule system in use, its sections: their codes, titles and addresses."""
    return [[(one.code, one.title, one.url(campaign)) for one in line] for line in sections_in_use(campaign)]
