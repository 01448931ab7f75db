"""What a new sheet needs, and giving a character a whole one."""

from collections.abc import Mapping

from sombra.effects import ArmourChange, Effect, Examined, MarkChange, ScoreChange, WeaponChange, WoundChange
from sombra.refusals import Refusal
from sombra.rules import Rules
from sombra.sheets import PRIMARY, SECONDARY, Sheet
from sombra.traits import HIGHEST_ATTRIBUTE, LOWEST_ATTRIBUTE
from sombra.validity import every_trait


def score_keys(rules: Rules) -> list[str]:
    """The keys of all the scores that can be written on a sheet today."""
    return [*(trait.key for trait in every_trait(rules) if not trait.retired), PRIMARY, SECONDARY]


def check_attribute(value: int | None) -> None:
    if value is None or not LOWEST_ATTRIBUTE <= value <= HIGHEST_ATTRIBUTE:
        raise Refusal("attribute_needed", lowest=LOWEST_ATTRIBUTE, highest=HIGHEST_ATTRIBUTE)


def check_complete(scores: Mapping[str, int], rules: Rules) -> None:
    """A character may have no sheet, but a sheet has every attribute."""
    for attribute in rules.attributes if scores else ():
        if not attribute.retired:
            check_attribute(scores.get(attribute.key))


def outfitting(wanted: Sheet, current: Sheet) -> tuple[Effect, ...]:
    """Replace the scores and the gear. Harm already taken stays, and any that `wanted` has is added."""
    effects: list[Effect] = [
        ScoreChange(key, current.scores.get(key), wanted.scores.get(key))
        for key in {**current.scores, **wanted.scores}
        if current.scores.get(key) != wanted.scores.get(key)
    ]
    effects += [WeaponChange(one, None) for one in current.weapons if one not in wanted.weapons]
    effects += [WeaponChange(None, one) for one in wanted.weapons if one not in current.weapons]
    if wanted.armour != current.armour:
        effects.append(ArmourChange(current.armour, wanted.armour))
    effects += [WoundChange(False, None, one) for one in wanted.wounds if one not in current.wounds]
    effects += [WoundChange(True, None, one) for one in wanted.felt if one not in current.felt]
    effects += [MarkChange(mark, added=True) for mark in wanted.marks if mark not in current.marks]
    effects += [Examined(*pair) for pair in wanted.examined if pair not in current.examined]
    return tuple(effects)
