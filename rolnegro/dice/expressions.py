"""What was typed, as sums, products and quotients of dice, numbers and named values."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from rolnegro.dice.pools import Pool, RolledPool, Source


@dataclass(frozen=True)
class Value:
    """A number, with its name if it came from a sheet."""

    number: int
    name: str = ""

    def __str__(self) -> str:
        return self.name or str(self.number)

    @property
    def minimum(self) -> int:
        return self.number

    @property
    def maximum(self) -> int:
        return self.number


@dataclass(frozen=True)
class Term:
    """Factors multiplied from left to right, and then added or subtracted.

    Those whose places are in `divisors` divide instead, rounding down. None of them can be zero.
    """

    sign: int
    factors: tuple["Factor", ...]
    divisors: frozenset[int] = frozenset()

    @property
    def steps(self) -> list[tuple["Factor", bool]]:
        """Each factor, and whether it divides."""
        return [(factor, place in self.divisors) for place, factor in enumerate(self.factors)]

    def total(self, worth: Callable[["Factor"], int]) -> int:
        total = 1
        for factor, divides in self.steps:
            total = total // worth(factor) if divides else total * worth(factor)
        return self.sign * total

    @cached_property
    def bounds(self) -> tuple[int, int]:
        low = high = 1
        for factor, divides in self.steps:
            ends = (factor.minimum, factor.maximum)
            corners = [one // other if divides else one * other for one in (low, high) for other in ends]
            low, high = min(corners), max(corners)
        return (low, high) if self.sign > 0 else (-high, -low)


@dataclass(frozen=True)
class Roll:
    """An expression once rolled. Its `pools` are in the order written."""

    total: int
    pools: tuple[RolledPool, ...]


@dataclass(frozen=True)
class Expression:
    """A sum of terms. As text it is in normal form, which reads back as the same expression."""

    terms: tuple[Term, ...]

    def __str__(self) -> str:
        return self.written(str)

    @property
    def minimum(self) -> int:
        return sum(term.bounds[0] for term in self.terms)

    @property
    def maximum(self) -> int:
        return sum(term.bounds[1] for term in self.terms)

    @property
    def pools(self) -> list[Pool]:
        return [leaf for leaf in self._leaves() if isinstance(leaf, Pool)]

    @property
    def named(self) -> list[Value]:
        return [leaf for leaf in self._leaves() if isinstance(leaf, Value) and leaf.name]

    @property
    def lone_pool(self) -> Pool | None:
        """The pool, if there is nothing else to it."""
        first, *others = self._leaves()
        if others or not isinstance(first, Pool):
            return None
        return first if (self.minimum, self.maximum) == (first.minimum, first.maximum) else None

    def written(self, word: Callable[[Pool | Value], str]) -> str:
        """The expression as text, with each pool and value, from left to right, put into words by `word`."""
        text = ""
        for term in self.terms:
            if text:
                text += " − " if term.sign < 0 else " + "
            elif term.sign < 0:
                text = "−"
            for place, (one, divides) in enumerate(term.steps):
                if place:
                    text += " / " if divides else " × "
                text += f"({one.written(word)})" if isinstance(one, Expression) else word(one)
        return text

    def roll(self, source: Source) -> Roll:
        fallen = tuple(pool.throw(source) for pool in self.pools)
        return Roll(self._total(iter(fallen)), fallen)

    def _total(self, fallen: Iterator[RolledPool]) -> int:
        def worth(factor: "Factor") -> int:
            if isinstance(factor, Expression):
                return factor._total(fallen)
            return next(fallen).total if isinstance(factor, Pool) else factor.number

        return sum(term.total(worth) for term in self.terms)

    def _leaves(self) -> Iterator[Pool | Value]:
        for term in self.terms:
            for factor in term.factors:
                yield from factor._leaves() if isinstance(factor, Expression) else [factor]


Factor = Pool | Value | Expression
