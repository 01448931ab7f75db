"""Each of a scene's pages for rolls links to the others that its reader can use."""

import re

import pytest

from tests.play.table import GM, Table
from tests.replays import replayed

FOR_PLAYERS = ["Roll now", "Together", "Push"]


@pytest.fixture
def table(db):
    return replayed(Table)


def links(table, who, route):
    page = table.get(who, route, table.scene).text
    nav = "".join(re.findall(r'<nav class="cluster test-kinds".*?</nav>', page, re.DOTALL))
    return re.findall(r">([^<]+)</a>", nav), re.findall(r'aria-current="page">([^<]+)</a>', nav)


def test_a_player_is_offered_none_of_the_gms_pages(table):
    assert links(table, "Greta", "team_up") == (FOR_PLAYERS, ["Together"])


def test_the_gm_is_offered_the_pages_of_both_systems(table):
    every = ["Ask for a test", "Hazard", *FOR_PLAYERS, "Group request (d6)", "Group request (Sombra)"]
    assert links(table, GM, "request_check") == (every, ["Group request (Sombra)"])
