"""The rolls of the shipped templates, in the active language. A GM can start any field's roll from one."""

from collections.abc import Callable
from dataclasses import dataclass

from django.utils.translation import gettext_lazy, pgettext
from django_stubs_ext import StrOrPromise

from rolnegro.systems.free.rules.field_rolls import BAND_KEYS, Band, Comparison, FieldRoll


def _bands(comparison: Comparison, *rows: tuple[str, bool, str]) -> tuple[Band, ...]:
    keyed = zip(BAND_KEYS, rows, strict=False)
    return tuple(Band(key, name, succeeds, comparison, against) for key, (name, succeeds, against) in keyed)


def _value() -> str:
    return pgettext("a roll's own number: $value or $valor", "$value")


def _target() -> str:
    return pgettext("a roll's target: $target or $objetivo", "$target")


def under_the_value() -> FieldRoll:
    skill = f"{_value()} + $mod"
    bands = _bands(
        Comparison.AT_MOST,
        (pgettext("band", "Superb success"), True, f"({skill}) / 5"),
        (pgettext("band", "Great success"), True, f"({skill}) / 2"),
        (pgettext("band", "Success"), True, skill),
        (pgettext("band", "Failure"), False, "99"),
        (pgettext("band", "Disaster"), False, ""),
    )
    return FieldRoll("1d100", bands)


def over_a_target() -> FieldRoll:
    bands = _bands(
        Comparison.AT_LEAST,
        (pgettext("band", "Natural 20"), True, f"20 + {_value()} + $mod"),
        (pgettext("band", "Success"), True, _target()),
        (pgettext("band", "Failure"), False, ""),
    )
    return FieldRoll(f"1d20 + {_value()} + $mod", bands, usual_target=10)


def move() -> FieldRoll:
    bands = _bands(
        Comparison.AT_LEAST,
        (pgettext("band", "Full success"), True, "10"),
        (pgettext("band", "Success at a cost"), True, "7"),
        (pgettext("band", "Failure"), False, ""),
    )
    return FieldRoll(f"2d6 + {_value()} + $mod", bands)


def pool_of_d10s() -> FieldRoll:
    bands = _bands(
        Comparison.AT_LEAST,
        (pgettext("band", "Great success"), True, f"{_target()} + 2"),
        (pgettext("band", "Success"), True, _target()),
        (pgettext("band", "Failure"), False, ""),
    )
    return FieldRoll(f"({_value()} + $mod)d10", bands, each_die="8+", usual_target=1)


def plus_and_minus() -> FieldRoll:
    bands = _bands(
        Comparison.AT_LEAST,
        (pgettext("band", "Great success"), True, f"{_target()} + 3"),
        (pgettext("band", "Success"), True, f"{_target()} + 1"),
        (pgettext("band", "Success at a cost"), True, _target()),
        (pgettext("band", "Failure"), False, ""),
    )
    return FieldRoll(f"4dF + {_value()} + $mod", bands, usual_target=1)


@dataclass(frozen=True)
class UsualRoll:
    name: StrOrPromise
    make: Callable[[], FieldRoll]


USUAL_ROLLS = {
    "under": UsualRoll(gettext_lazy("d100 under the value, with half and a fifth"), under_the_value),
    "over": UsualRoll(gettext_lazy("d20 plus the value, over a target"), over_a_target),
    "move": UsualRoll(gettext_lazy("2d6 plus the value: 6 or less, 7 to 9, 10 or more"), move),
    "pool": UsualRoll(gettext_lazy("As many d10s as the value, counting successes"), pool_of_d10s),
    "plus_and_minus": UsualRoll(gettext_lazy("4dF plus the value, against a target"), plus_and_minus),
}
