"""Giving a character a whole sheet."""

from sombra.effects import ArmourChange, Effect, Examined, MarkChange, ScoreChange, WeaponChange, WoundChange
from sombra.sheets import Sheet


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
