"""Warnings that a character could be left dying."""

from collections.abc import Iterable
from fractions import Fraction

from django.utils.translation import gettext as _

from rolnegro.common.wording.numbers import listed, percent
from sombra.death_risk import DeathRisk


def word_dying(name: str, chance: Fraction) -> list[str]:
    """The warning that someone could be left dying. Like the others here, it is empty if there is no chance."""
    warning = (
        _("%(name)s will be left dying.") if chance == 1 else _("%(name)s could be left dying (%(chance)s).")
    )
    return [warning % {"name": name, "chance": percent(chance)}] if chance else []


def word_death_risks(risks: Iterable[tuple[str, DeathRisk]]) -> list[str]:
    """The warnings for a round. Those at risk only from attacks that might move on share the last."""
    warnings, bystanders = [], []
    for name, risk in risks:
        if chance := risk.as_declared:
            warning = _("%(name)s could be left dying (%(chance)s, if every attack goes ahead unopposed).")
            warnings.append(warning % {"name": name, "chance": percent(chance)})
        elif risk.with_strays:
            bystanders.append(name)
    if bystanders:
        warning = _("An attack that moves on from another target could leave %(names)s dying.")
        warnings.append(warning % {"names": listed(bystanders)})
    return warnings


def word_burst(name: str) -> str:
    return _("%(name)s could be left dying if their gun bursts.") % {"name": name}


def word_crash(*dangers: tuple[str, Fraction]) -> list[str]:
    """One warning for all these people, each by name with their chance of being left dying."""
    likely = [(name, chance) for name, chance in dangers if 0 < chance < 1]
    warnings = [
        one for name, chance in dangers if chance == 1 or len(likely) < 2 for one in word_dying(name, chance)
    ]
    if len(likely) > 1:
        names = listed(f"{name} ({percent(chance)})" for name, chance in likely)
        warnings.append(_("%(names)s could be left dying.") % {"names": names})
    return [_("In a crash or a fall: %(warning)s") % {"warning": " ".join(warnings)}] if warnings else []
