"""What the forms that declare a spend for a group fight share."""

from combat.fight.view import Choices
from rolnegro.common.forms.odds import Odds


def spend_odds(choices: Choices) -> Odds:
    """The group's chance is left out: it moves with every other spend, and those are declared side by side."""
    by_spend = {one.spend: (one.extra, one.own, one.danger) for one in choices.prospects}
    return {"difficulty": choices.difficulty, **by_spend}
