"""The case: what each part of the party knows, and the clue that a visitor finds."""

import re

from django.urls import reverse

from rolnegro.campaigns.models import Campaign
from rolnegro.characters.models import Character
from rolnegro.demo.story import case
from tests.demo.pages import CANNERY, FIRST_AID, scene_url, send, sit

ANSWER = "El juez murió en el casino"


def filed(client, seat):
    page = sit(client, seat, reverse("case", args=[Campaign.objects.get().key]))
    return {row.entry.name for row in page.context["listing"].rows}


def test_the_split_party_has_different_files_and_nobody_has_the_answer(demo, client):
    gm, greta, jean_pol, reme = (filed(client, one) for one in ("director", "greta", "jeanpol", "reme"))
    assert greta - jean_pol == {case.DEBTOR.title}
    assert jean_pol - greta == {case.UNDERTAKER.title, case.RULINGS.title}
    assert reme == {case.CLIENT.title}
    assert gm - greta - jean_pol == {case.TREMOR.title}
    assert re.search(r'<a class="mention"[^>]*>@El recibo<', sit(client, "greta", scene_url(CANNERY)).text)


def test_the_suggested_ability_finds_the_core_clue_at_once(demo, client):
    page = client.post("/demo/", {"seat": "jeanpol"}, follow=True)
    assert ANSWER not in page.text
    fields = {"speaker": Character.objects.get(name="Jean Pol").key, "reach": "everyone"}
    page = send(client, page, '<form id="composer"', investigate="Forgeries", **fields)
    assert ANSWER in page.text
    assert case.TREMOR.title in filed(client, "fabian") - filed(client, "greta")
    assert "Round 2: what do you do?" in sit(client, "mariejane", scene_url(FIRST_AID)).text
