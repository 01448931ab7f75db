"""Taking, hiding and revealing wounds, and bleeding. Each function gives effects, and changes nothing itself."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import reduce

from sombra.effects import Effect, GripChange, MarkChange, WoundChange, applied
from sombra.gear import Grip
from sombra.rules import Rules
from sombra.sheets import Condition, Mark, Sheet
from sombra.tables import Consequence, Location
from sombra.traits import RESISTANCE
from sombra.wounds import Wound, assess, bleeding


@dataclass(frozen=True)
class Injury:
    """A new wound, as it is and as it is felt (None if not at all), and what it does at once."""

    wound: Wound
    felt: Wound | None
    stun: int
    dropped: tuple[str, ...]
    effects: tuple[Effect, ...]


def after(effects: Iterable[Effect], sheet: Sheet) -> Sheet:
    return reduce(lambda so_far, effect: applied(effect, so_far), effects, sheet)


def hidden_by_default(damage: int, rules: Rules) -> int:
    return damage * rules.hidden_share // 100


def inflict(
    sheet: Sheet, key: str, location: Location, damage: int, rules: Rules, *, lethal: bool, hidden: int = 0
) -> Injury:
    """A wound of `damage` points after armour. With `hidden` points, it acts as the lesser wound that is felt.

    A blow that truly knocks out does so all the same, and falling unconscious reveals everything.
    """
    resistance = sheet.attribute(RESISTANCE)
    wound, truly = assess(key, location, damage, lethal=lethal, resistance=resistance, rules=rules)
    if damage <= 0:
        return Injury(wound, None, 0, (), ())
    effects: list[Effect] = [WoundChange(False, None, wound)]
    if truly.knocks_out and Mark.KNOCKED_OUT not in sheet.marks:
        effects.append(MarkChange(Mark.KNOCKED_OUT, added=True))
    apparent = damage - max(0, hidden) if after(effects, sheet).condition(rules) is Condition.UP else damage
    felt, consequence = None, Consequence()
    if apparent > 0:
        felt, consequence = assess(key, location, apparent, lethal=lethal, resistance=resistance, rules=rules)
        effects.append(WoundChange(True, None, felt))
    dropped = [one for one in sheet.weapons if consequence.drops and location in one.arms]
    effects += [GripChange(one.key, one.weapon.name, one.grip, Grip.DROPPED) for one in dropped]
    names = tuple(one.weapon.name for one in dropped)
    return Injury(wound, felt, consequence.stun, names, with_collapse(effects, sheet, rules))


def bleed(
    sheet: Sheet, rounds: int, rules: Rules, *, only: Collection[str] | None = None
) -> tuple[Effect, ...]:
    """The effects of bleeding for so many rounds, on true and felt wounds alike. The dead bleed no more."""
    if Mark.DEAD in sheet.marks:
        return ()
    maximum = sheet.hit_points(rules).maximum
    changes = [
        WoundChange(felt, old, new)
        for felt, wounds in ((False, sheet.wounds), (True, sheet.felt))
        for old, new in zip(wounds, bleeding(wounds, rounds, maximum, only), strict=True)
        if old != new
    ]
    return with_collapse(changes, sheet, rules)


def reveal(sheet: Sheet, key: str | None = None) -> tuple[Effect, ...]:
    """Make one wound, or all, felt as they are."""
    true, felt = ({wound.key: wound for wound in wounds} for wounds in (sheet.wounds, sheet.felt))
    keys = sorted(true.keys() | felt.keys()) if key is None else [key]
    return tuple(
        WoundChange(True, felt.get(one), true.get(one)) for one in keys if felt.get(one) != true.get(one)
    )


def with_collapse(effects: Iterable[Effect], sheet: Sheet, rules: Rules) -> tuple[Effect, ...]:
    """These effects and, if they leave the character down, the revealing of whatever was hidden."""
    effects = tuple(effects)
    result = after(effects, sheet)
    return effects if result.condition(rules) is Condition.UP else (*effects, *reveal(result))
