"""A field's roll with one sheet's numbers in it. The odds shown and the dice rolled both come from here."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from fractions import Fraction

from rolnegro.dice import DiceError, Difficulty, Expression, Roll, parse, parse_difficulty
from rolnegro.dice.expressions import Factor, Term, Value
from rolnegro.dice.limits import MAX_STEPS
from rolnegro.dice.odds import odds_of
from rolnegro.systems.free.rules.field_rolls import MODIFIER, TARGET, VALUE, Band, FieldRoll
from rolnegro.systems.free.rules.templates import Field


class UnreadableRoll(ValueError):
    """One of a roll's texts cannot be read with these numbers."""

    def __init__(self, typed: str, error: DiceError) -> None:
        super().__init__(f"{typed}: {error}")
        self.typed, self.error = typed, error


@dataclass(frozen=True)
class Adjustments:
    """What is chosen each time. With no `target`, the roll's usual one is taken."""

    modifier: int = 0
    target: int | None = None


@dataclass(frozen=True)
class Attempt:
    """`thresholds` has the number of each band but the last. A `target` of None is one that the roll does not take."""

    field: Field
    roll: FieldRoll
    value: int | None
    modifier: int
    target: int | None
    expression: Expression
    each_die: Difficulty | None
    thresholds: tuple[int, ...]

    def result(self, rolled: Roll) -> int:
        return self.each_die.successes(rolled) if self.each_die else rolled.total

    def band(self, result: int) -> Band | None:
        for band, threshold in zip(self.roll.bands, self.thresholds, strict=False):
            if band.comparison.holds(result, threshold):
                return band
        return self.roll.bands[-1] if self.roll.bands else None

    def odds(self, steps: int = MAX_STEPS) -> dict[Band, Fraction]:
        """The exact chance of each band. There are none if they would take more than `steps` to work out."""
        odds = odds_of(self.expression, self.each_die, steps) if self.roll.bands else None
        if odds is None:
            return {}
        ways = dict.fromkeys(self.roll.bands, 0)
        for result, these in odds.ways.items():
            ways[self.band(result) or self.roll.bands[-1]] += these
        return {band: Fraction(these, sum(ways.values())) for band, these in ways.items()}

    def chance(self, steps: int = MAX_STEPS) -> Fraction | None:
        return chance_of_success(self.odds(steps))


def chance_of_success(odds: Mapping[Band, Fraction]) -> Fraction | None:
    """There is none for a roll with no odds, or with no band that succeeds."""
    chances = [chance for band, chance in odds.items() if band.succeeds]
    return sum(chances, Fraction()) if chances else None


def attempt(field: Field, numbers: Mapping[str, int], chosen: Adjustments | None = None) -> Attempt:
    """`numbers` are the sheet's, by name. Raises `UnreadableRoll`, as when they leave no dice to roll."""
    roll, chosen = field.roll, chosen or Adjustments()
    assert roll is not None
    value, modifier = numbers.get(field.name), chosen.modifier if roll.takes_a_modifier else 0
    target = roll.usual_target if chosen.target is None else chosen.target
    names = {name: number for name, number in numbers.items() if roll.mentions(name)}
    names |= dict.fromkeys(MODIFIER, modifier) | dict.fromkeys(TARGET, target)
    if value is not None:
        names |= dict.fromkeys(VALUE, value)

    with _reading(roll.notation):
        expression = _as_told(parse(roll.notation, names), field.name)
    with _reading(roll.each_die):
        each_die = replace(parse_difficulty(roll.each_die, names), name="") if roll.each_die else None
    thresholds = []
    for band in roll.bands[:-1]:
        with _reading(band.against):
            thresholds.append(parse(band.against, names).minimum)
    taken = target if roll.takes_a_target else None
    return Attempt(field, roll, value, modifier, taken, expression, each_die, tuple(thresholds))


@contextmanager
def _reading(typed: str) -> Iterator[None]:
    try:
        yield
    except DiceError as error:
        raise UnreadableRoll(typed, error) from None


def _as_told(expression: Expression, own_name: str) -> Expression:
    """`1d20 + $value + $mod` as the table reads it: `1d20 + Attack − 2`."""

    def factor(one: Factor) -> Factor:
        if isinstance(one, Expression):
            return _as_told(one, own_name)
        if isinstance(one, Value) and one.name in (*VALUE, *MODIFIER, *TARGET):
            return Value(one.number, own_name if one.name in VALUE else "")
        return one

    terms: list[Term] = []
    for term in expression.terms:
        match term.factors:
            case (Value(number, name),) if name in MODIFIER and terms:
                if number:
                    terms.append(Term(term.sign if number > 0 else -term.sign, (Value(abs(number)),)))
            case factors:
                terms.append(replace(term, factors=tuple(map(factor, factors))))
    return Expression(tuple(terms))


def is_eased(tried: Attempt, numbers: Mapping[str, int]) -> bool:
    """Whether its modifier or its target may have made a success likelier than with neither."""
    if not tried.modifier and tried.target in (None, tried.roll.usual_target):
        return False
    try:
        chance, plain = tried.chance(), attempt(tried.field, numbers).chance()
    except UnreadableRoll:
        return True
    return chance is None or plain is None or chance > plain
