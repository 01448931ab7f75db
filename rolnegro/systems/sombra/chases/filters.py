"""Filters that word a chase. Its codes are worded by the `term` filter."""

from django.utils.translation import gettext as _

from chases.events import Planned
from rolnegro.campaigns.models import Campaign
from rolnegro.common.templating import add_filters, template_filter
from rolnegro.common.wording.articles import fit_articles
from rolnegro.systems.sombra.chases.wording import accounts, events
from rolnegro.systems.sombra.chases.wording.terms import word_side
from rolnegro.systems.sombra.system import sombra_rules
from rolnegro.systems.sombra.tables.trait_names import trait_name
from sombra.gunfight.events import Threw

add_filters(events.word_ending, word_side, chase_account=accounts.account, word_on_the_road=events.word_event)


@template_filter
def word_planned(planned: Planned) -> str:
    return events.word_plan(planned.plan, planned.names)


@template_filter
def word_roller(threw: Threw, campaign: Campaign) -> str:
    return f"{threw.name} ({trait_name(sombra_rules(campaign).trait(threw.rolled.trait))})"


@template_filter
def word_alongside(name: str) -> str:
    return fit_articles(_("Alongside %(name)s") % {"name": name}, name)
