"""Two games that differ only in entries that a player does not know are one game to them, whatever is mentioned."""

from collections import defaultdict
from itertools import count
from random import Random

import pytest
from django.urls import reverse

from rolnegro.notifications import passes
from tests.access.onlookers import CLOCK, RANDOM
from tests.access.visits import ONE_USE, rolled_back
from tests.play.table import GM
from tests.scenes.passages.writing import edit, only_for, p, write

KNOWN = ["Carta", "La llave de hierro"]
UNKNOWN = ["Carta", "Carta rota", "La llave", "Lourdes", "Lourdes miente", "Veneno"]


def play(table, seed, *, with_unknown):
    """All that Lourdes is sent."""
    random = Random(seed)
    for title in UNKNOWN if with_unknown else ():
        table.give(table.prepare(title, "Algo."), "Greta")
    entries = [table.prepare(title, "Algo.") for title in KNOWN]
    for entry in entries:
        table.give(entry, "Greta", "Lourdes")

    def words():
        return " y ".join(f'"@{title}"' for title in random.sample(KNOWN + UNKNOWN, 3))

    own = []
    for who in [GM, "Greta", "Lourdes"] * 2:
        key = write(table, who, p(words()), only_for(table, words(), random.choice(["Greta", "Lourdes"])))
        edit(table, random.choice([GM, who]), key, lambda markup: p(words()) + markup)
        own += [key] if who == "Lourdes" else []
    passes.gather()

    addresses = [reverse("notifications"), table.url("campaign"), table.url("scene", table.scene)]
    addresses += [table.url(route, one.key) for one in entries for route in ("case_entry", "entry_mentions")]
    addresses += [table.url(route, key) for key in own for route in ("edit_post", "post_history")]
    addresses += [f"{table.url('entries_to_mention')}?q={typed}" for typed in ("", "carta+r", "ven")]
    seen = [table.client("Lourdes").get(address).text for address in addresses]
    form = {"body": words(), "speaker": table.keys["Lourdes"], "reach": "everyone", "proof": "1"}
    seen += [table.send("Lourdes", "new_post", table.scene, **form).text]
    numbers = defaultdict(count().__next__)
    return [
        RANDOM.sub(lambda key: f"#{numbers[key[0]]}", CLOCK.sub("", ONE_USE.sub(r"\1", one))) for one in seen
    ]


@pytest.mark.parametrize("seed", [1, 2])
def test_a_player_gets_the_same_posts_suggestions_lists_and_notifications(table, seed):
    games = []
    for who in table.members:
        table.client(who)
    for with_unknown in (False, True):
        with rolled_back():
            games.append(play(table, seed, with_unknown=with_unknown))

    assert '<a class="mention"' in games[0][2]
    for without, among_unknown in zip(*games, strict=True):
        assert among_unknown == without
