"""The masthead says where in the campaign a page is."""

import re

import pytest


@pytest.mark.parametrize(
    ("route", "current"),
    [
        ("campaign", ["Scenes"]),
        ("cover", ["Scenes"]),
        ("campaign_settings", ["Members"]),
        ("book", ["Members"]),
        ("new_foe", ["Catalogue"]),
        ("search", []),
    ],
)
def test_a_page_marks_the_tab_that_leads_to_it(table, route, current):
    assert re.findall(r'aria-current="page">(\w+)<', table.get(table.gm, route).text) == current
