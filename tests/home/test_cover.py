"""A campaign's cover, and its pace."""

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import translation

from rolnegro.campaigns.models import Role
from rolnegro.campaigns.pace import HOURS, Pace
from rolnegro.campaigns.wording import PACES, word_pace
from rolnegro.members.actions.inviting import invite
from tests.factories import by, make_character
from tests.play.table import GM, text

SETTINGS = {"title": "Niebla", "synopsis": "Llueve en el puerto.", "rule_systems": ["sombra"]}


@pytest.mark.parametrize(
    ("language", "pace", "words"),
    [
        ("en", Pace(), "No agreed pace"),
        ("en", Pace(48, (0, 2)), "A post every two days, with Mondays and Wednesdays off"),
        ("es", Pace(24, (5, 6)), "Un mensaje al día, con los fines de semana libres"),
        ("es", Pace(168, (6,)), "Un mensaje a la semana, con los domingos libres"),
    ],
)
def test_a_pace_in_words(language, pace, words):
    assert set(PACES) == {None, *HOURS}
    with translation.override(language):
        assert word_pace(pace) == words


def test_the_cover_shows_members_the_synopsis_pace_and_listed_cast(table):
    gm = table.members[GM]
    make_character(gm, None, "El soplón")
    table.do(GM, "campaign_settings", pace_hours=24, days_off=[6, 5], **SETTINGS)
    refused = table.rebuffed(GM, "campaign_settings", days_off=list(range(7)), **SETTINGS)
    assert "at least one day" in text(refused)

    assert table.url("cover") in table.get("Greta", "campaign").text
    shown = [
        "Llueve en el puerto.",
        "A post a day, with weekends off",
        f"Greta {table.members['Greta'].name}",
    ]
    cover = table.read(GM, "cover")
    assert [one for one in shown if one not in cover] == []
    assert "El soplón" not in cover

    token = table.campaign.invitations.get(key=invite(by(gm), Role.PLAYER)).token
    invitation = text(Client().get(reverse("invitation", args=[token])))
    assert "Niebla" in invitation
    assert [one for one in ("Llueve", "A post a day", "Greta") if one in invitation] == []
