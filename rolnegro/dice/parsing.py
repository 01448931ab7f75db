"""From typed text to an expression. All of the text is read, or none of it."""

from collections.abc import Mapping

from rolnegro.dice.errors import DiceError, Fault
from rolnegro.dice.expressions import Expression, Term, Value
from rolnegro.dice.limits import MAX_DEPTH, MAX_DICE, MAX_SIDES, MAX_TOTAL
from rolnegro.dice.pools import FATE_SIDES, Keep, Pool
from rolnegro.dice.scanning import Scanner, folded

_LETTER = r"[^\W\d_]"
_WORD_ENDS = rf"(?:(?!{_LETTER})|(?=x|k))"
_FATE = rf"f{_WORD_ENDS}"
_NUMBERED_DIE = r"d ?[0-9%]"
_D = rf"d(?:(?={_FATE})|{_WORD_ENDS})"


def parse(text: str, values: Mapping[str, int] | None = None) -> Expression:
    """Read dice notation. `values` are the names that the text may use. Raises `DiceError`."""
    scanner = Scanner(text)
    if not scanner.rest:
        raise DiceError(Fault.EMPTY)
    expression = _Parser(scanner, values or {}).sum(depth=0)
    if scanner.rest:
        raise scanner.stuck()
    if max(expression.maximum, -expression.minimum) > MAX_TOTAL:
        raise DiceError(Fault.BIG_TOTAL, limit=MAX_TOTAL)
    return expression


class _Parser:
    def __init__(self, scanner: Scanner, values: Mapping[str, int]) -> None:
        self.text = scanner
        self.values = {folded(name): Value(number, name) for name, number in values.items() if folded(name)}
        self.dice = 0

    def sum(self, depth: int) -> Expression:
        terms = [self.term(depth)]
        while True:
            if self.text.sees(r"\( ?[+-]"):  # A modifier in brackets: 1d100(+31).
                terms += self.brackets(depth).terms
            elif self.text.sees("[+-]"):
                terms.append(self.term(depth))
            else:
                return Expression(tuple(terms))

    def term(self, depth: int) -> Term:
        sign = -1 if self.text.take(r"\+ ?-|[+-]").endswith("-") else 1
        factors = [self.factor(depth)]
        while self.text.take("[x*]"):
            factors.append(self.factor(depth))
        return Term(sign, tuple(factors))

    def factor(self, depth: int) -> Pool | Value | Expression:
        text, at = self.text, self.text.at
        if text.sees(r"\("):
            return self.brackets(depth)
        if not text.sees(rf"[0-9]+(?! ?{_LETTER})|[0-9]* ?{_NUMBERED_DIE}") and (value := self.name()):
            return value
        number = text.number()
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
        self.text.take(r"\(")
        inner = self.sum(depth + 1)
        if not self.text.take(r"\)"):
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
        explodes = bool(text.take("!"))
        keep, kept = self.keeping(count) if middle is None else (Keep.MIDDLE, middle)
        explodes = explodes or bool(text.take("!"))
        if not 1 <= kept <= count:
            raise DiceError(Fault.KEEP_COUNT, at, count=count)
        if keep is Keep.MIDDLE and (count - kept) % 2:
            raise DiceError(Fault.NO_MIDDLE, at)
        if explodes and (fate or sides == 1):
            raise DiceError(Fault.CANNOT_EXPLODE, at)
        return Pool(count, sides, kept, keep, fate, explodes)

    def sides(self) -> int:
        at = self.text.at
        sides = 100 if self.text.take("%") else self.text.number()
        if sides is not None and not 1 <= sides <= MAX_SIDES:
            raise DiceError(Fault.SIDES, at, limit=MAX_SIDES)
        return sides or 6

    def keeping(self, count: int) -> tuple[Keep | None, int]:
        at, letters = self.text.at, self.text.take(rf"k(?: ?[hl])?(?:(?!{_LETTER})|(?=x))")
        if not letters:
            return None, count
        number = self.text.number()
        kept = 1 if number is None else number
        if letters == "k":
            raise DiceError(Fault.KEEP_WHICH, at, kept=kept)
        return Keep(letters.replace(" ", "")), kept
