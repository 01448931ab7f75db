"""The chase: what its first cycle tells, and one visitor playing it on."""

import re

from tests.demo.pages import AWAITED, TAXI, address, scene_url, seats, send, switch

PLAN = r'id="turn".*?<form '
GOOD, POOR = (2, 4, 3), (9, 9, 8)


def test_one_visitor_reads_the_first_cycle_and_plays_the_second(demo, client):
    page = switch(client, client.get("/", follow=True), "reme")
    told = [
        "El taxi tries a stunt of 1 grade:",
        "El taxi pulls it off cleanly.",
        "El coche fúnebre is alongside el taxi.",
        "La furgoneta loses ground to el taxi: 200 m.",
        "El coche fúnebre blows a tyre.",
        "La plañidera (Revólver de cañón corto) fires at Tristán and misses",
    ]
    assert [line for line in told if line not in page.text] == []

    for seat in ("reme", "tristan"):
        assert seat in seats(page, AWAITED)
        page = switch(client, page, seat)
        assert address(page) == scene_url(TAXI)
        assert "Cycle 2: what is the plan?" in page.text
        page = send(client, page, PLAN)
    assert not {"reme", "tristan"} & set(seats(page, AWAITED))

    page = switch(client, page, "director")
    assert seats(page)[:3] == ["director", "reme", "tristan"]
    stage = re.search(r'<form id="stage-.*?name="stage" value="(.*?)"', page.text, re.DOTALL)[1]
    page = send(client, page, '<form id="stage-', *GOOD, *POOR * 5, stage=stage, onward="on")
    assert "El coche fúnebre loses ground to el taxi: 100 m." in page.text
    assert "Cycle 3" in page.text
    assert {"reme", "tristan"} <= set(seats(page, AWAITED))
