"""Choosing cards and hanging them, with no database."""

import math
import re
from itertools import combinations, pairwise
from random import Random

import pytest

from rolnegro.case.board.choosing import MOST_CARDS, around, neighbours_of, overview
from rolnegro.case.board.drawing import COLUMNS, THEORY, Card, draw
from rolnegro.case.board.layout import CELL, lay_out


def places(layout):
    """Each card's middle, in places from the left and rows from the top."""
    return {
        card: (at + (layout.columns - len(row) + 1) / 2, level)
        for level, row in enumerate(layout.rows)
        for at, card in enumerate(row)
        if card is not None
    }


def random_ties(random, cards):
    pairs = list(combinations(range(cards), 2))
    return tuple(sorted(random.sample(pairs, min(len(pairs), random.randint(0, 2 * cards)))))


@pytest.mark.parametrize("columns", COLUMNS.values())
def test_every_card_hangs_once_and_every_string_joins_its_two_pins(columns):
    for cards in range(1, MOST_CARDS + 1):
        ties = random_ties(Random(cards), cards)
        layout = lay_out(cards, ties, columns)
        hung = places(layout)

        assert sorted(card for row in layout.rows for card in row if card is not None) == list(range(cards))
        assert [len(row) for row in layout.rows] == [columns - level % 2 for level in range(len(layout.rows))]
        for tie, path in zip(ties, layout.strings, strict=True):
            x1, y1, _, _, x2, y2 = map(int, re.findall(r"-?\d+", path))
            assert {(x1 / CELL, y1 // CELL), (x2 / CELL, y2 // CELL)} == {hung[end] for end in tie}


def test_the_same_shape_gives_the_same_picture():
    ties = random_ties(Random(1), 20)

    assert lay_out.__wrapped__(20, ties, 3) == lay_out.__wrapped__(20, ties, 3)


@pytest.mark.parametrize("columns", COLUMNS.values())
def test_tied_cards_hang_close_together(columns):
    chain = Random(2).sample(range(20), 20)
    ties = tuple(pairwise(chain))
    hung = places(lay_out(20, ties, columns))

    assert sum(math.dist(hung[one], hung[other]) for one, other in ties) / len(ties) < 1.3


def test_a_tie_to_a_card_that_is_not_there_is_dropped():
    assert neighbours_of("abc", ["ca", "ab", "ba", "az", "cc"]) == {"a": ["b", "c"], "b": ["a"], "c": ["a"]}


def test_a_centre_brings_what_is_nearest_and_nothing_unconnected():
    assert around(neighbours_of("abcdef", ["ab", "bc", "cd", "ce"]), "c") == list("cbdea")


def test_the_overview_prefers_cards_with_ties():
    keys = [str(number) for number in range(100)]

    shown = overview(neighbours_of(keys, [("98", "99"), ("50", "99")]))

    assert shown == ["50", "99", "98", *keys[: MOST_CARDS - 3]]


def test_a_drawing_counts_the_ties_that_did_not_fit_and_marks_a_theorys_strings():
    cards = [Card(key, kind, "", key, "") for key, kind in (("a", "clue"), ("b", "clue"), ("t", THEORY))]

    board = draw(cards, neighbours_of("abtxy", ["ab", "at", "ax", "ay"]))

    assert [(len(one.tied_to), one.off_the_board) for one in board.pinned] == [(2, 2), (1, 0), (1, 0)]
    assert [string.is_theory for string in board.drawings[0].strings] == [False, True]
