"""A new character's pools and Pushes, and the budget that a draft must keep to."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from combat.effects import Effect
from combat.new_characters import cost, overspent, starting
from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.write_path import Act
from rolnegro.characters.new_sheets import NewSheet, Numbers, SheetStarter
from rolnegro.common.refusals import Refused
from rolnegro.systems.gumshoe.system import gumshoe_rules


def _effects(act: Act, new: NewSheet) -> Sequence[Effect]:
    """Someone who is made for another system alone gets no Pushes."""
    return starting(new.numbers) if new.numbers or not new.has_other else ()


def _check_budget(new: NewSheet, campaign: Campaign) -> None:
    budget = gumshoe_rules(campaign).point_budget
    if overspent(new.numbers, budget):
        message = _(
            "The ratings add up to %(spent)d, and the budget is %(budget)d. Lower some, or save the draft."
        )
        raise Refused(message % {"spent": cost(new.numbers), "budget": budget})


def _without_retired(ratings: Numbers, campaign: Campaign) -> Numbers:
    return {one.key: ratings[one.key] for one in gumshoe_rules(campaign).abilities if ratings.get(one.key)}


def _name_of(key: str, campaign: Campaign) -> str:
    return gumshoe_rules(campaign).ability_name(key)


STARTER = SheetStarter(_effects, check_draft=_check_budget, still_valid=_without_retired, name_of=_name_of)
