"""From typed text to an expression. All of the text is read, or none of it."""

import re
from collections.abc import Mapping

from rolnegro.dice.errors import DiceError, Fault
from rolnegro.dice.expressions import Expression, Factor, Term, Value
from rolnegro.dice.limits import MAX_DEPTH, MAX_DICE, MAX_ROLLS, MAX_SIDES, MAX_TOTAL
from rolnegro.dice.other_rollers import in_our_notation, split_difficulty
from rolnegro.dice.pools import FATE_SIDES, Keep, Pool, Reroll
from rolnegro.dice.scanning import Scanner, folded

_LETTER = r"[^\W\d_]"
_WORD_ENDS = rf"(?:(?!{_LETTER})|(?=x|k))"
_FATE = rf"f{_WORD_ENDS}"
_NUMBERED_DIE = r"d ?[0-9%]"
_D = rf"d(?:(?={_FATE})|{_WORD_ENDS})"
_LETTERS_END = rf"(?:(?!{_LETTER})|(?=x))"
_DECIMAL_COMMA = r"[x*] ?[0-9]+,[0-9]+(?![0-9]| ?[do])"
_DECIMAL = re.compile(r"(?<=[0-9])[.,][0-9]+(?![0-9]| ?[do])", re.IGNORECASE)
_NOT_UNDERSTOOD = (Fault.DECIMAL, Fault.UNEXPECTED, Fault.UNKNOWN_NAME, Fault.UNFINISHED)


def parse(text: str, values: Mapping[str, int] | None = None) -> Expression:
    """Read dice notation. `values` are the names that the text may use. Raises `DiceError`."""
    return _read_or_advise(text, values or {}, several=False)[0]


def parse_several(text: str, values: Mapping[str, int] | None = None) -> list[Expression]:
    """Read one roll, or several with commas between them. Raises `DiceError`."""
    return _read_or_advise(text, values or {}, several=True)


def _read_or_advise(text: str, values: Mapping[str, int], several: bool) -> list[Expression]:
    """A refusal of another roller's form says how to type it here, if that would be read."""
    try:
        return _Parser(Scanner(text), values).rolls(several)
    except DiceError as error:
        if error.code not in _NOT_UNDERSTOOD:
            raise
        dice, difficulty = split_difficulty(in_our_notation(text))
        try:
            _Parser(Scanner(dice), values).rolls(several)
        except DiceError:
            raise error from None
        if difficulty:
            raise DiceError(Fault.DIFFICULTY_APART, error.at, dice=dice, difficulty=difficulty) from None
        raise DiceError(Fault.TYPE_INSTEAD, error.at, dice=dice) from None


class _Parser:
    def __init__(self, scanner: Scanner, values: Mapping[str, int]) -> None:
        self.text = scanner
        self.values = {folded(name): Value(number, name) for name, number in values.items() if folded(name)}
        self.dice = 0

    def rolls(self, several: bool) -> list[Expression]:
        text = self.text
        if not text.rest:
            raise DiceError(Fault.EMPTY)
        rolls = [self.sum(depth=0)]
        while several and text.take(","):
            if len(rolls) == MAX_ROLLS:
                raise DiceError(Fault.TOO_MANY_ROLLS, text.at, limit=MAX_ROLLS)
            rolls.append(self.sum(depth=0))
        if text.rest:
            raise text.stuck()
        if any(max(roll.maximum, -roll.minimum) > MAX_TOTAL for roll in rolls):
            raise DiceError(Fault.BIG_TOTAL, limit=MAX_TOTAL)
        return rolls

    def sum(self, depth: int) -> Expression:
        terms = [self.term(depth)]
        while True:
            if self.text.sees(r"[(\[] ?[+-]"):  # A modifier in brackets: 1d100(+31).
                terms += self.brackets(depth).terms
            elif self.text.sees("[+-]"):
                terms.append(self.term(depth))
            else:
                return Expression(tuple(terms))

    def term(self, depth: int) -> Term:
        sign = -1 if self.text.take(r"\+ ?-|[+-]").endswith("-") else 1
        factors = [self.factor(depth)]
        divisors = set()
        while not self.text.sees(_DECIMAL_COMMA) and (operator := self.text.take("[x*/]")):
            at, factor = self.text.at, self.factor(depth)
            if operator == "/":
                if factor.minimum <= 0 <= factor.maximum:
                    raise DiceError(Fault.BY_ZERO, at)
                divisors.add(len(factors))
            factors.append(factor)
        return Term(sign, tuple(factors), frozenset(divisors))

    def factor(self, depth: int) -> Factor:
        text, at = self.text, self.text.at
        if text.sees(r"[(\[]"):
            inner = self.brackets(depth)
            is_a_count = not inner.pools and text.sees(f"{_NUMBERED_DIE}|d ?{_FATE}")  # As in (Body + 1)d10.
            return self.pool(at, max(inner.minimum, 0)) if is_a_count else inner
        if not text.sees(rf"[0-9]+(?! ?{_LETTER})|[0-9]* ?{_NUMBERED_DIE}") and (value := self.name()):
            return value
        number = text.number()
        if _DECIMAL.match(text.typed, text.at):  # Or 1d6+1,5 would be two rolls.
            raise DiceError(Fault.DECIMAL, at)
        if number is None:
            if text.sees(f"{_NUMBERED_DIE}|d ?{_FATE}"):
                return self.pool(at, 1)
            raise self.unknown_name() if text.sees(_LETTER) else text.stuck()
        if text.take(r"o(?= ?[0-9]+ ?d)"):
            return self.pool(at, text.number() or 0, middle=number)
        return self.pool(at, number) if text.sees(_D) else Value(number)

    def brackets(self, depth: int) -> Expression:
        at = self.text.at
        if depth >= MAX_DEPTH:
            raise DiceError(Fault.TOO_DEEP, at, limit=MAX_DEPTH)
        closing = r"\)" if self.text.take(r"[(\[]") == "(" else r"\]"
        inner = self.sum(depth + 1)
        if not self.text.take(closing):
            raise self.text.stuck() if self.text.rest else DiceError(Fault.UNCLOSED, at)
        return inner

    def name(self) -> Value | None:
        """Take the longest named value that fits. It ends where a word does, or at the x of Destrezax2."""
        rest = self.text.rest
        for name in sorted(filter(rest.startswith, self.values), key=len, reverse=True):
            after = rest[len(name) :]
            if not after[:1].isalnum() or (after[0] == "x" and not after[1:2].isalpha()):
                self.text.skip(len(name))
                return self.values[name]
        return None

    def unknown_name(self) -> DiceError:
        at = self.text.at
        self.text.take(r"\w+(?: (?!x\b|x[0-9])\w+)*")
        return DiceError(Fault.UNKNOWN_NAME, at, name=self.text.typed[at : self.text.at].strip())

    def pool(self, at: int, count: int, middle: int | None = None) -> Pool:
        text = self.text
        self.dice += count
        if not count:
            raise DiceError(Fault.NO_DICE, at)
        if self.dice > MAX_DICE:
            raise DiceError(Fault.TOO_MANY_DICE, at, limit=MAX_DICE)
        text.take("d")
        fate = bool(text.take(_FATE))
        sides = FATE_SIDES if fate else self.sides()
        explodes, reroll = bool(text.take("!")), self.rerolling(sides)
        keep, kept = self.keeping(count) if middle is None else (Keep.MIDDLE, middle)
        explodes = explodes or bool(text.take("!"))
        if not 1 <= kept <= count:
            raise DiceError(Fault.KEEP_COUNT, at, count=count)
        if keep is Keep.MIDDLE and (count - kept) % 2:
            raise DiceError(Fault.NO_MIDDLE, at)
        digits = sides == 66
        if explodes and (fate or digits or sides == 1):
            raise DiceError(Fault.CANNOT_EXPLODE, at)
        if reroll and (fate or digits or explodes):
            raise DiceError(Fault.CANNOT_REROLL, at)
        return Pool(count, sides, kept, keep, fate, explodes, reroll, digits)

    def sides(self) -> int:
        at = self.text.at
        sides = 100 if self.text.take("%") else self.text.number()
        if sides is not None and not 1 <= sides <= MAX_SIDES:
            raise DiceError(Fault.SIDES, at, limit=MAX_SIDES)
        return sides or 6

    def rerolling(self, sides: int) -> Reroll | None:
        text, at = self.text, self.text.at
        letters = text.take(rf"r[ro]?(?:(?!{_LETTER})|(?=[xkdhl]))")
        if not letters:
            return None
        sign, number = text.take("[<>]=?|[=≤≥]"), text.number()
        if sign and number is None:
            raise text.stuck()
        face = 1 if number is None else number
        if sign in ("<", ">"):  # Some rollers count the number itself, and some do not.
            short, start = face + (1 if sign == ">" else -1), f"{letters}{sign}="
            raise DiceError(
                Fault.REROLL_WHICH, at, face=face, within=f"{start}{face}", without=f"{start}{short}"
            )
        low, high = 1 if sign in ("<=", "≤") else face, sides if sign in (">=", "≥") else face
        while low == 1 and text.take(rf"{letters}{high + 1}(?![0-9])"):  # As in r1r2.
            high += 1
        if not 1 <= low <= high <= sides or (low, high) == (1, sides):
            raise DiceError(Fault.REROLL_FACES, at)
        return Reroll(low, high, once=letters == "ro")

    def keeping(self, count: int) -> tuple[Keep | None, int]:
        """To drop the lowest dice is to keep the highest of the rest, and is written so."""
        at, letters = self.text.at, self.text.take(rf"(?:[kd] ?[hl]|[khl]){_LETTERS_END}")
        if not letters:
            return None, count
        number = self.text.number()
        some, highest = 1 if number is None else number, letters.endswith("h")
        if letters == "k":
            raise DiceError(Fault.KEEP_WHICH, at, kept=some)
        if not letters.startswith("d"):
            return Keep.HIGHEST if highest else Keep.LOWEST, some
        if not 1 <= some < count:
            raise DiceError(Fault.DROP_COUNT, at)
        return Keep.LOWEST if highest else Keep.HIGHEST, count - some
