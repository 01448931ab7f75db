"""The second fight, played through its pages by one visitor with no JavaScript."""

import html
import re
from unittest import mock

import pytest

from rolnegro.campaigns.dice import scripted
from rolnegro.common.keys import new_key
from rolnegro.encounters.models import Encounter
from tests.demo.pages import TRAM, address, scene_url, seats, send, sit, switch


def answer(client, page, seat, *dice, **fields):
    """Take a seat that is marked as awaited, and send the first form that the scene offers it."""
    assert seat in seats(page, "has a decision to make")
    page = switch(client, page, seat)
    assert address(page) == scene_url(TRAM)
    action = html.unescape(re.search(r'id="turn".*?<form [^>]*action="(.*?)"', page.text, re.DOTALL)[1])
    script = scripted(*dice)
    with mock.patch("rolnegro.campaigns.dice.randbelow", lambda sides: script(sides) - 1):
        page = client.post(action, {"form_key": new_key(), **fields}, follow=True)
    assert page.redirect_chain
    return page


@pytest.mark.parametrize(("die", "ending", "total"), [(4, "victory", "7"), (1, "defeat", "−2")])
def test_one_visitor_plays_it_to_the_end(demo, client, die, ending, total):
    page = sit(client, "greta")
    page = answer(client, page, "greta", spend=4)
    page = send(client, switch(client, page, "director"), '<form class="ruling', value="-1")
    page = answer(client, page, "hector", spend=2)
    for seat in ("greta", "lourdes", "hector"):
        page = answer(client, page, seat, die, body="A por la maleta.")
        page = answer(client, page, seat, point_1="health")

    assert f"verdict--{ending}" in page.text
    assert f"Final Total: {total}." in page.text
    assert seats(page, "has a decision to make") == ["mariejane", "jeanpol", "fabian", "reme", "tristan"]
    assert not Encounter.objects.filter(scene__title=TRAM, ended=None).exists()
