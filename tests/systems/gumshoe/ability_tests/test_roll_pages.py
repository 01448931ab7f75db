"""Each of a scene's pages for a test or a Push links to the others."""

import re

import pytest

from tests.play.table import GM, Table
from tests.replays import replayed


@pytest.fixture
def table(db):
    return replayed(Table)


def links(table, who, route):
    page = table.get(who, route, table.scene).text
    nav = "".join(re.findall(r'<nav class="cluster test-kinds".*?</nav>', page, re.DOTALL))
    return re.findall(r">([^<]+)</a>", nav), re.findall(r'aria-current="page">([^<]+)</a>', nav)


@pytest.mark.parametrize("who", [GM, "Greta"])
def test_the_scene_leads_to_them_and_each_to_the_others(table, who):
    assert table.url("roll_test", table.scene) in table.get(who, "scene", table.scene).text
    assert links(table, who, "team_up") == (["Roll now", "Together", "Push"], ["Together"])
