"""The gunfight: what its first round shows to whom, and one visitor playing it on."""

from rolnegro.characters.models import Character
from rolnegro.systems.sombra.sheets.stored import unfiltered_sheet
from tests.demo.pages import AWAITED, FIRST_AID, address, scene_url, seats, send, sit, switch
from tests.play.pages import form_on


def test_the_first_round_is_told_and_keeps_its_secrets(demo, client):
    assert not any(unfiltered_sheet(one).is_blank for one in Character.objects.exclude(player=None))
    told = [
        "Ese motor",
        "Marie Jane opens up with a concentrated burst",
        "Porteador 1 takes a light wound (right arm)",
        "Marie Jane (Pistola ametralladora) fires at Porteador 2, and the cover stops it",
        "Fabian (Revólver reglamentario) fires at Señor Cifuentes and misses",
        "Jean Pol is grazed (abdomen)",
        "Señor Cifuentes (Subfusil) fires at Fabian, and the cover stops it",
    ]
    secrets = ["El cochero", "Hidden: 6. It is really light.", "cree que son 3 puntos y son 9"]
    for seat in ("director", "mariejane", "jeanpol", "fabian", "espectador"):
        text = sit(client, seat, scene_url(FIRST_AID)).text
        assert [line for line in told if line not in text] == []
        assert [line for line in secrets if line in text] == (secrets if seat == "director" else [])
    sheet = unfiltered_sheet(Character.objects.get(name="Jean Pol"))
    assert [wound.damage for wound in (*sheet.wounds, *sheet.felt)] == [9, 3]
    assert unfiltered_sheet(Character.objects.get(name="Marie Jane")).weapons[0].loaded == 12


def test_one_visitor_plays_the_second_round(demo, client):
    page = sit(client, "greta")
    for seat in ("mariejane", "fabian"):
        assert seat in seats(page, AWAITED)
        page = switch(client, page, seat)
        assert address(page) == scene_url(FIRST_AID)
        assert "Round 2: what do you do?" in page.text
        page = send(client, page, r'id="turn".*?<form ', **form_on(page, "/prompts/"))
    assert seats(page, AWAITED) == ["director", "jeanpol", "greta", "hector", "reme", "tristan"]

    page = switch(client, page, "director")
    assert address(page) == scene_url(FIRST_AID)
    assert seats(page)[:4] == ["director", "mariejane", "jeanpol", "fabian"]
    page = send(client, page, '<form id="round-', *(9, 9, 8) * 10, round=2)
    assert "Jean Pol moves" in page.text
    assert "Round 3" in page.text
    assert {"mariejane", "jeanpol", "fabian"} <= set(seats(page, AWAITED))
