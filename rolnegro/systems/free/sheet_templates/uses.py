"""What rests on a field from outside the template, and would stop working without it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Campaign
from rolnegro.case.inquiry.models import Lead
from rolnegro.common.wording.numbers import listed
from rolnegro.encounters.history import latest_states
from rolnegro.encounters.models import Encounter
from rolnegro.scenes.models import Prompt
from rolnegro.systems.free.rolls.clues import ByBand
from rolnegro.systems.free.rolls.requests import TERMS
from rolnegro.systems.free.rules.templates import Field
from rolnegro.systems.free.turns.kind import TurnsKind

Uses = Iterator[tuple[str, str]]
"""The key of a field, and the words for something that uses it."""


def uses_of(campaign: Campaign, fields: Iterable[Field]) -> list[str]:
    """For the GM, a line for each of these fields that is in use."""
    uses = defaultdict(list)
    for key, use in (*_clues(campaign), *_owed_rolls(campaign), *_initiatives(campaign)):
        uses[key].append(use)
    return [f"{field.name}: {listed(uses[field.key])}" for field in fields if field.key in uses]


def _clues(campaign: Campaign) -> Uses:
    leads = Lead.unfiltered.filter(entry__campaign=campaign, trait__startswith=ByBand.prefix)
    for lead in leads.select_related("entry__character").order_by("pk"):
        yield lead.trait.removeprefix(ByBand.prefix), _("the clue “%(title)s”") % {"title": lead.entry}


def _owed_rolls(campaign: Campaign) -> Uses:
    owed = Prompt.unfiltered.filter(scene__campaign=campaign, kind=TERMS.kind, closed_by=None)
    for prompt in owed.select_related("character").order_by("pk"):
        yield TERMS.of(prompt).field.key, _("a roll that %(name)s owes") % {"name": prompt.character}


def _initiatives(campaign: Campaign) -> Uses:
    lists = Encounter.objects.filter(scene__campaign=campaign, kind=TurnsKind.code, ended=None).order_by("pk")
    states = latest_states(lists)
    for one in lists:
        for named in TurnsKind.states.load(states[one.pk]).named:
            yield named.key, _("the initiative of “%(title)s”") % {"title": one.title}
