"""A board, ready for its template: the cards, their strings, and the same in words."""

from collections.abc import Sequence
from dataclasses import dataclass

from rolnegro.case.board.choosing import Neighbours
from rolnegro.case.board.layout import lay_out

THEORY = "theory"
COLUMNS = {"narrow": 3, "wide": 6}
"""A page has the board twice, and its style sheet shows the one that fits."""


@dataclass(frozen=True)
class Card:
    key: str
    kind: str
    """The code of an entry's kind, or `THEORY`."""
    label: str
    title: str
    address: str
    picture: str = ""
    is_ungiven: bool = False
    """Whether it is an entry that nobody has been given, which only a GM sees."""


@dataclass(frozen=True)
class String:
    path: str
    is_theory: bool


@dataclass(frozen=True)
class Pinned:
    card: Card
    tied_to: list[Card]
    off_the_board: int
    """How many more it is tied to, which did not fit."""


@dataclass(frozen=True)
class Drawing:
    name: str
    view_box: str
    rows: list[list[tuple[Pinned | None, list[String]]]]
    """In each place, its card if it has one, and that card's strings."""
    strings: list[String]


@dataclass(frozen=True)
class Board:
    pinned: list[Pinned]
    drawings: list[Drawing]


def draw(cards: Sequence[Card], neighbours: Neighbours) -> Board:
    numbers = {card.key: number for number, card in enumerate(cards)}
    tied = [[numbers[key] for key in neighbours[card.key] if key in numbers] for card in cards]
    ties = tuple((one, other) for one, others in enumerate(tied) for other in others if one < other)
    pinned = [
        Pinned(card, [cards[other] for other in others], len(neighbours[card.key]) - len(others))
        for card, others in zip(cards, tied, strict=True)
    ]

    def drawing(name: str) -> Drawing:
        layout = lay_out(len(cards), ties, COLUMNS[name])
        strings = {
            tie: String(path, any(cards[end].kind == THEORY for end in tie))
            for tie, path in zip(ties, layout.strings, strict=True)
        }
        own = [[string for tie, string in strings.items() if end in tie] for end in range(len(cards))]
        rows = [[(None, []) if at is None else (pinned[at], own[at]) for at in row] for row in layout.rows]
        return Drawing(name, layout.view_box, rows, list(strings.values()))

    return Board(pinned, [drawing(name) for name in COLUMNS])
