"""No page takes a query for each of its rows."""

import re
from collections import Counter

import pytest
from django.db import connection

from rolnegro.characters.audiences import Reader, readers_of
from rolnegro.scenes.access import access_to_all_scenes, accesses_of_each
from rolnegro.scenes.queries import speakers, where_it_speaks
from tests.access.conftest import world  # noqa: F401
from tests.access.roles import GM, OTHER, PLAYER, SPECTATOR
from tests.access.route import Route
from tests.access.routes import ROUTES
from tests.access.visits import Visitor
from tests.speed.crowded_world import crowd

pytestmark = pytest.mark.django_db

MORE_OF_EACH = 5
WITH_BOARDS = {"scene", "panel", "direct_encounter", "scene_map", "reply", "quote", "quote_passage"}
"""These read each encounter that is under way, and the world has many. `test_encounter_queries.py` counts for one."""
WHOLE_BOOK = Route("printable_book $campaign", get={GM}, query={"eyes": "everyone", "dice": "on"})


def repeated_queries(visitor, route):
    """The tables of which a page asks the same, but for the length of a list, once for each of the crowd."""
    asked = Counter()

    def note(execute, sql, *rest):
        if sql.startswith("SELECT"):
            asked[sql.replace(", %s", "")] += 1
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        visitor.ask(route)
    return {re.findall(r"FROM (\S+)", sql)[-1]: n for sql, n in asked.items() if n >= MORE_OF_EACH}


def test_no_page_repeats_a_query_for_each_of_its_rows(world):  # noqa: F811
    crowd(world, MORE_OF_EACH)
    repeated = {}
    for role in GM, PLAYER:
        visitor = Visitor(world, role)
        one_each = {row.name: row for row in (*ROUTES[::-1], WHOLE_BOOK) if row.admits(role, "GET")}
        for name in one_each.keys() - WITH_BOARDS:
            if tables := repeated_queries(visitor, one_each[name]):
                repeated[role, name] = tables

    assert repeated == {}


def test_what_is_asked_of_many_at_once_is_what_each_would_answer(world):  # noqa: F811
    readers = readers_of(world.members[role] for role in (GM, PLAYER, OTHER, SPECTATOR))
    characters = list(world.members[GM].campaign.characters.all())

    for reader, accesses in accesses_of_each(readers).items():
        alone = access_to_all_scenes(Reader(reader.member))
        assert [one.read_filter for one in accesses] == [one.read_filter for one in alone]
        speaking = {one.scene: speakers(one) for one in accesses}
        for character in characters:
            expected = [one for one in accesses if character in speaking[one.scene]]
            assert where_it_speaks(character, accesses) == expected
