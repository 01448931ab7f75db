"""Warnings that a character could be taken out of play."""

from collections.abc import Iterable
from fractions import Fraction

from django.utils.translation import gettext as _

from combat.death_risk import Danger
from combat.fight.view import FightView
from combat.sheets import Fate
from rolnegro.common.wording.numbers import percent
from rolnegro.web.wording.fight_events import word_fate
from sombra.death_risk import Peril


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
    """Of these names and dangers, those that are any."""
    return [word_danger(danger, name) for name, danger in dangers if danger]


def word_unspent(dangers: Iterable[tuple[str, Danger]]) -> list[str]:
    """For whoever asks for a test, and does not choose its spend."""
    return [_("With no spend: %(warning)s") % {"warning": one} for one in word_dangers(dangers)]


def word_untold(name: str) -> str:
    return _(
        "This roll could kill %(name)s, or take them out of play. "
        "The chance depends on a difficulty that you do not know."
    ) % {"name": name}


def word_the_dying(fight: FightView) -> list[str]:
    warning = _(
        "%(name)s is at death’s door, and dies when the fight ends unless a reward cancels the Injury."
    )
    return [warning % {"name": one.name} for one in fight.fighters.values() if one.fate is Fate.DYING]


def word_dying(name: str, chance: Fraction) -> list[str]:
    """Under Sistema Sombra. Like those below, it gives no sentence where there is no chance."""
    warning = (
        _("%(name)s will be left dying.") if chance == 1 else _("%(name)s could be left dying (%(chance)s).")
    )
    return [warning % {"name": name, "chance": percent(chance)}] if chance else []


def word_peril(name: str, peril: Peril) -> list[str]:
    """Attacks that might move on are mentioned only where those declared are not enough."""
    if chance := peril.as_declared:
        warning = _("%(name)s could be left dying (%(chance)s, if every attack goes ahead unopposed).")
        return [warning % {"name": name, "chance": percent(chance)}]
    if peril.with_strays:
        warning = _("%(name)s could be left dying by an attack that moves on from another target.")
        return [warning % {"name": name}]
    return []


def word_burst(name: str) -> str:
    return _("%(name)s could be left dying if their gun bursts.") % {"name": name}


def word_crash(name: str, chance: Fraction) -> list[str]:
    return [_("In a crash or a fall: %(warning)s") % {"warning": one} for one in word_dying(name, chance)]


def word_fall(fate: Fate) -> str:
    """With `name` still to be filled in."""
    return _("%(name)s leaves play.") if fate is Fate.OUT else word_fate(fate)
