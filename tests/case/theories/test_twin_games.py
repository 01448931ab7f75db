"""Games that differ only in what Lourdes does not know give her the same theories, timeline and board."""

from collections import defaultdict
from datetime import date
from itertools import count
from random import Random

import pytest

from rolnegro.case.board.choosing import MOST_CARDS
from rolnegro.case.models import Kind
from tests.access.onlookers import CLOCK, RANDOM
from tests.access.visits import ONE_USE, rolled_back
from tests.case.theories.writing import PRIVATE, annotate, known, theorize


def play(table, seed, size, *, with_secrets):
    """The open moves come from one stream of chance, and the secret ones, between them, from another."""
    open_, secret = Random(seed), Random(-seed)
    entries, hidden, theories = [], [], []

    def fields(random):
        kind = random.choice([Kind.CLUE, Kind.EVENT, Kind.PLACE])
        return {"kind": kind, "day": random.choice([None, date(1927, 3, random.randint(1, 28))])}

    for number in range(size):
        entries.append(known(table, f"Pista {number}", **fields(open_)))
        if number and open_.random() < 0.7:
            table.link(entries[-1], open_.choice(entries[:-1]))
        if with_secrets and (number == 0 or secret.random() < 0.3):
            hidden.append(known(table, f"Pista oculta {number}", "Greta", **fields(secret)))
            table.link(secret.choice(entries), hidden[-1])
            table.link(table.prepare(f"Pista sin dar {number}", **fields(secret)), secret.choice(entries))
            table.link(entries[0], entries[-1], gm_only=True)
            table.give(secret.choice(entries), "Greta")
            annotate(table, "Greta", entries[0], "Para mí", PRIVATE)
            annotate(table, "Greta", hidden[-1], "Para quien la conozca")
            theorize(table, "Greta", "Pista privada", entries[0], reach=PRIVATE)
        if number % 5 == 2:
            linked = open_.sample(entries, open_.randint(0, 3))
            theories.append(theorize(table, "Greta", f"Teoría {number}", *linked, *hidden[-2:]))
    return entries[0].key, theories


def pages(table, *story, **more):
    with rolled_back():
        entry, theories = play(table, *story, **more)
        asked = [
            *(
                (route, (), {})
                for route in ("theories", "new_theory", "case_timeline", "case_learned", "case_board")
            ),
            *(
                ("case_board", (), query)
                for query in ({"centre": entry}, {"centre": theories[0]}, {"q": "pista"})
            ),
            *(("theory", (key,), {}) for key in theories),
            ("theory_choices", (), {"find": "pista"}),
            ("case_entry", (entry,), {}),
        ]
        answers = [table.get("Lourdes", route, *args, **query) for route, args, query in asked]
    assert {answer.status_code for answer in answers} == {200}
    numbers = defaultdict(count().__next__)
    texts = [CLOCK.sub("", ONE_USE.sub(r"\1", answer.text)) for answer in answers]
    return [RANDOM.sub(lambda key: f"#{numbers[key[0]]}", page) for page in texts]


@pytest.mark.parametrize(("seed", "size"), [(1, 4), (2, 9), (3, MOST_CARDS + 3)])
def test_what_she_does_not_know_leaves_no_trace(table, seed, size):
    for who in ("Greta", "Lourdes"):
        table.client(who)

    with_secrets, without = (pages(table, seed, size, with_secrets=choice) for choice in (True, False))

    assert with_secrets == without
    assert "<path d=" in without[4]
    assert "Teoría 2" in without[4]
