"""Characters of one name never get identical choices, and a choice never betrays a secret namesake."""

import re
from collections import Counter

import pytest
from django.utils.html import strip_tags

from rolnegro.characters.models import Character
from rolnegro.characters.namesakes import told_apart
from rolnegro.notifications.discord.listing import listed_prompts, waiting_message
from rolnegro.scenes.models import Post
from tests.factories import make_character
from tests.play.table import GM, text
from tests.replays import replayed
from tests.systems.sombra.gunfights.table import THUGS
from tests.systems.sombra.table import THUG, SombraTable


@pytest.fixture
def twins(db):
    """Ana and Luis each play a Greta."""
    table = replayed(SombraTable)
    for character, player in ("Greta", "Ana"), ("Lourdes", "Luis"):
        table.campaign.memberships.filter(pk=table.members[character].pk).update(name=player)
    rename(table, "Greta", "Lourdes")
    return table


def rename(table, name, *who):
    Character.objects.filter(key__in=[table.keys[one] for one in who]).update(name=name)


def labels(response, key):
    """What each control that chooses this character says."""
    assert response.status_code == 200
    found = re.findall(rf'value="{key}"[^>]*>(.*?)</(?:label|option|button)>', response.text, re.DOTALL)
    return Counter(" ".join(strip_tags(one).split()) for one in found)


def test_two_recipients_of_one_name_say_who_plays_each(twins):
    twins.post(GM, "Un secreto.", reach="named", recipients=[twins.keys["Lourdes"]])
    key = Post.unfiltered.latest("pk").key

    for page in twins.get("Greta", "scene", twins.scene), twins.get(GM, "readdress_post", key):
        assert "Greta (Ana)" in labels(page, twins.keys["Greta"])
        assert "Greta (Luis)" in labels(page, twins.keys["Lourdes"])
    assert "Who reads it Greta (Luis) and the GM." in twins.read(GM, "post", key)


@pytest.mark.parametrize(
    "route",
    [
        "scene",
        "edit_scene",
        "ask_for_post",
        "request_roll",
        "request_roll?check",
        "spend_push",
        "tend",
        "new_fight",
    ],
)
def test_no_form_of_a_scene_offers_two_namesakes_alike(twins, route):
    route, _, kind = route.partition("?")
    page = twins.get(GM, route, twins.scene, kind=kind)

    hers, theirs = (labels(page, twins.keys[one]) for one in ("Greta", "Lourdes"))
    assert hers
    assert all("Greta (Ana)" in one for one in hers)
    assert all("Greta (Luis)" in one for one in theirs)


@pytest.mark.parametrize("route", ["book", "search", "view_as", "new_scene"])
def test_no_form_of_a_campaign_offers_two_namesakes_alike(twins, route):
    page = twins.get(GM, route)

    for character, label in ("Greta", "Greta (Ana)"), ("Lourdes", "Greta (Luis)"):
        [offered] = labels(page, twins.keys[character])
        assert label in offered


def test_the_gm_acts_for_namesakes_by_different_buttons(twins):
    twins.do(GM, "ask_for_post", twins.scene, who=[twins.keys["Greta"], twins.keys["Lourdes"]])

    page = twins.get(GM, "scene", twins.scene).text

    assert re.findall(r'aria-label="Act for (.+?)"', page) == ["Greta (Ana)", "Greta (Luis)"]


def test_passengers_of_one_name_are_numbered(motorists):
    rename(motorists, "Guardia", *THUGS)

    form = motorists.get(GM, "new_chase", motorists.scene).context["form"]

    assert [form[f"rides_{motorists.keys[one]}"].label for one in THUGS] == ["Guardia (1)", "Guardia (2)"]


def test_targets_of_one_name_are_numbered(armed):
    rename(armed, "Guardia", *THUGS)
    armed.start()

    page = armed.read("Greta")

    assert ["Guardia (1) 10 m" in page, "Guardia (2) 10 m" in page] == [True, True]


def test_a_secret_namesake_changes_nothing_that_a_player_is_offered(twins):
    before = labels(twins.roll_tool("Greta"), twins.keys[THUG])
    twins.keys["double"] = make_character(twins.members[GM], None, THUG).key
    Character.objects.filter(key=twins.keys["double"]).update(listed=False)
    twins.restage(*twins.keys)

    assert labels(twins.roll_tool("Greta"), twins.keys[THUG]) == before == {THUG: 1}
    assert f"{THUG} (1)" in labels(twins.roll_tool(GM), twins.keys[THUG])


def test_widening_a_secret_to_one_namesake_is_no_consent_for_the_other(twins):
    twins.post(GM, "Un secreto.", reach="gm")
    reply = {
        "body": "Y otro.",
        "speaker": "director",
        "sources": Post.unfiltered.latest("pk").key,
        "reach": "named",
    }

    asked = twins.rebuffed(
        GM, "new_post", twins.scene, recipients=[twins.keys["Lourdes"]], widened_to="Greta (Ana)", **reply
    )

    assert 'value="Greta (Luis)"' in asked.text
    assert "Y otro." in text(asked)


def test_names_that_differ_only_in_case_or_accents_are_told_apart_and_a_number_comes_last(twins):
    second = make_character(twins.members[GM], twins.members["Greta"], "Inés").key
    keys = second, twins.keys[THUG], twins.keys["Greta"], twins.keys["Lourdes"]

    found = told_apart(dict(zip(keys, ["Inés", "ines", "Inés", "Bruno"], strict=True)))

    assert list(found.values()) == ["Inés (Ana) (2)", "ines (GM)", "Inés (Ana) (1)", "Bruno"]


def test_a_secret_says_which_namesake_it_is_for(twins):
    twins.post(GM, "Un secreto.", reach="named", recipients=[twins.keys["Lourdes"]])

    for page in twins.read(GM), twins.read("Lourdes"), twins.read(GM, "printable_book", eyes="own"):
        assert "Only for Greta (Luis) (and the GM)" in page


def test_the_lists_for_the_group_say_which_namesake_is_awaited(twins):
    twins.do(GM, "ask_for_post", twins.scene, who=[twins.keys["Lourdes"]])

    assert ": Greta (Luis)" in twins.read(GM, "share_awaited")
    assert r"• Greta \(Luis\):" in waiting_message(
        twins.campaign, listed_prompts(twins.campaign), reminder=False
    )


def test_a_player_can_tell_two_awaited_namesakes_apart(twins):
    twins.do(GM, "ask_for_post", twins.scene, who=[twins.keys["Greta"], twins.keys["Lourdes"]])

    assert re.findall(r"<strong>(Greta.*?)<", twins.source("Greta")) == ["Greta (Ana)", "Greta (Luis)"]
