"""Which cards fit on the board. It is handed only what a reader knows, so nothing else can shape the choice."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice

MOST_CARDS = 24

Neighbours = Mapping[str, Sequence[str]]
"""The keys of the cards that each card is tied to."""


def neighbours_of(cards: Sequence[str], ties: Iterable[tuple[str, str]]) -> Neighbours:
    """Each card's neighbours, all in the order of `cards`. A tie to anything else is dropped."""
    rank = {card: index for index, card in enumerate(cards)}
    found: dict[str, set[str]] = {card: set() for card in cards}
    for one, other in ties:
        if one != other and one in rank and other in rank:
            found[one].add(other)
            found[other].add(one)
    return {card: sorted(others, key=rank.__getitem__) for card, others in found.items()}


def around(neighbours: Neighbours, centres: Iterable[str]) -> list[str]:
    """The centres, and then what is tied to them, nearest first."""
    return list(islice(_outwards(neighbours, centres, set()), MOST_CARDS))


def overview(neighbours: Neighbours) -> list[str]:
    """The first cards that have ties, each with all that it leads to, and loose ones in the room that is left."""
    seen: set[str] = set()
    tied_first = sorted(neighbours, key=lambda card: not neighbours[card])
    cards = (card for first in tied_first for card in _outwards(neighbours, [first], seen))
    return list(islice(cards, MOST_CARDS))


def _outwards(neighbours: Neighbours, centres: Iterable[str], seen: set[str]) -> Iterator[str]:
    waiting = deque(centres)
    while waiting:
        if (card := waiting.popleft()) not in seen:
            seen.add(card)
            yield card
            waiting.extend(neighbours[card])
