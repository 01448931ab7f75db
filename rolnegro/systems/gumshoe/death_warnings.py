"""Warnings that a character could be taken out of play."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from combat.death_risk import Danger
from combat.fight.view import FightView
from combat.sheets import Fate
from rolnegro.common.wording.numbers import percent
from rolnegro.systems.gumshoe.fights.wording.events import word_fate


def word_danger(danger: Danger, name: str) -> str:
    if not danger.exact:
        return _("%(name)s might die or leave play: there are too many dice to give the odds.") % {
            "name": name
        }
    warnings = [
        (danger.dead, _("%(name)s will die."), _("%(name)s could die (%(chance)s).")),
        (danger.out, _("%(name)s will leave play."), _("%(name)s could leave play (%(chance)s).")),
    ]
    return " ".join(
        (certain if chance == 1 else possible) % {"name": name, "chance": percent(chance)}
        for chance, certain, possible in warnings
        if chance
    )


def word_dangers(dangers: Iterable[tuple[str, Danger]]) -> list[str]:
    """A warning for each of these names that is in any danger."""
    return [word_danger(danger, name) for name, danger in dangers if danger]


def word_no_spend_dangers(dangers: Iterable[tuple[str, Danger]]) -> list[str]:
    """The warnings for whoever asks for a test, and does not choose its spend."""
    return [_("With no spend: %(warning)s") % {"warning": one} for one in word_dangers(dangers)]


def word_unknown_danger(name: str) -> str:
    return _(
        "This roll could kill %(name)s, or take them out of play. "
        "The chance depends on a difficulty that you do not know."
    ) % {"name": name}


def word_the_dying(fight: FightView) -> list[str]:
    warning = _(
        "%(name)s is at death’s door, and dies when the fight ends unless a reward cancels the Injury."
    )
    return [warning % {"name": one.name} for one in fight.fighters.values() if one.fate is Fate.DYING]


def word_fall(fate: Fate) -> str:
    """The sentence for a character's fall, with `name` still to be filled in."""
    return _("%(name)s leaves play.") if fate is Fate.OUT else word_fate(fate)
