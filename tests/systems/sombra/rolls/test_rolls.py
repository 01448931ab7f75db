"""A Sistema Sombra roll in a post: its odds, its dice, and who reads which part."""

import pytest

from rolnegro.scenes.models import Post, Roll, Scene
from sombra.sheets import Sheet
from sombra.tables import Location
from tests.play.pages import errors_on, form_on, posts_on
from tests.play.table import GM, text
from tests.replays import replayed
from tests.systems.sombra.table import SUCCESS, THUG, WATCHER, SombraTable

DICE = "Shadow die 2, damage dice 5 and 3"


@pytest.fixture
def table(db):
    return replayed(SombraTable)


def test_the_composer_as_drawn_posts_no_roll_and_offers_each_target(table):
    page = table.roll_tool("Greta")
    assert all(option in page.text for option in ("Sneak (13)", "Jump (4)", "Agility × 3 (12)"))
    assert "A number that I give" not in page.text
    table.do("Greta", "new_post", table.scene, **form_on(page) | {"body": "Espero."})
    assert (Post.unfiltered.get().notice, Roll.unfiltered.count()) == (None, 0)


def test_an_open_roll_shows_its_parts_to_the_posts_readers_and_keeps_its_faces(table):
    table.hurt("Greta", 5)
    table.roll_as("Greta", grades=-2, reason="Cruzar el patio", body="De puntillas.", dice=SUCCESS)

    page = table.read("Lourdes")
    parts = (
        "De puntillas.",
        "Cruzar el patio",
        "Sneak: 10 on the dice −5 = 5, needing 13 or less",
        "difficulty −10",
        "Wound: chest +5",
    )
    assert [part for part in parts if part not in page] == []
    assert Roll.unfiltered.get().faces == [[10, 2], [10, 5], [10, 3]]


def test_an_open_roll_in_a_private_post_is_as_private(table):
    before = table.source("Lourdes")
    table.roll_as("Greta", reach="gm", dice=SUCCESS)
    assert table.source("Lourdes") == before
    assert Roll.unfiltered.get().audience == Post.unfiltered.get().audience is not None


def test_a_preview_shows_the_odds_keeps_the_text_and_rolls_nothing(table):
    table.hurt("Greta", 5, Location.LEFT_LEG)
    table.hurt("Greta", 6, key="b", hidden=6)
    typed = {"body": "A medias", "notes": "¿Vale?", "reason": "Saltar", "limbs": ["legs"], "reach": "named"}
    fields = table.rolling("Greta", "agility", grades="-1", preview="odds", **typed)
    table.outfit("Greta", Sheet({"resistance": 5, "agility": 5}))

    page = table.rebuffed("Greta", "new_post", table.scene, status=200, **fields)

    odds = "Critical 1% Success 36% Low success 6% Low failure 0% Failure 57% Fumble 1%"
    assert odds in text(page)
    assert "difficulty −5 Wound: left leg +5 Chance of success 43%" in text(page)
    assert (form_on(page) | typed, errors_on(page)) == (form_on(page), "")


@pytest.mark.parametrize(("speaker", "by"), [("Greta", "Greta"), ("Greta", GM), (THUG, GM)])
def test_a_hidden_roll_with_no_text_leaves_no_trace(table, speaker, by):
    before = [table.source(who) for who in ("Lourdes", WATCHER)]
    table.roll_as(speaker, by=by, hidden="on", dice=SUCCESS)

    assert [table.source(who) for who in ("Lourdes", WATCHER)] == before
    assert (DICE in table.source(GM), DICE in table.source("Greta")) == (True, speaker == "Greta")
    assert Roll.unfiltered.get().reach != "everyone"


def test_the_text_beside_a_hidden_roll_is_an_ordinary_post(table):
    sent = table.roll_as("Greta", hidden="on", reason="Birlar la llave", body="Sonrío.", dice=SUCCESS)
    words, roll = Post.unfiltered.order_by("pk")

    assert (words.body, words.notice, words.reach, sent.url.endswith(roll.key)) == (
        "<p>Sonrío.</p>",
        None,
        "everyone",
        True,
    )
    assert posts_on(table.get("Lourdes", "scene", table.scene)) == [words.key]
    assert "Birlar la llave" in table.read("Greta")


def test_what_the_gm_hides_for_the_gm_alone_stays_from_its_character(table):
    before = table.source("Greta")
    table.roll_as("Greta", by=GM, hidden="on", reach="gm", dice=SUCCESS)
    assert table.source("Greta") == before


@pytest.mark.parametrize(
    ("speaker", "roll"), [(THUG, {"trait": "notice"}), ("director", {"trait": "*", "target": 47})]
)
def test_players_see_only_the_dice_and_the_result_of_the_gms_rolls(table, speaker, roll):
    table.roll_as(speaker, grades=5, dice=SUCCESS, **roll)

    assert "35, needing 47" in table.read(GM)
    assert "+25" in table.read(GM).partition("Post as")[0]
    for who in ("Greta", WATCHER):
        post = table.source(who).partition("<article")[2].partition("</article>")[0]
        assert (DICE in post, "Success" in post) == (True, True)
        assert [secret for secret in ("against", "+25", "Notice", ">47<") if secret in post] == []


def test_the_gm_gives_a_bare_target_for_someone_new_or_for_a_players_character(table):
    table.roll_as("new", "*", new_speaker="El sereno", target=9, dice=SUCCESS)
    table.roll_as("Greta", "*", by=GM, target=11, dice=SUCCESS)
    assert ("10, needing 9" in table.read("Lourdes"), "10, needing 11" in table.read("Lourdes")) == (
        False,
        True,
    )


def test_the_campaigns_sure_extremes_apply(table):
    table.house_rules(sure_extremes=True)
    table.roll_as("Greta", grades=6, dice=(1, 1, 1))
    assert Post.unfiltered.get().notice.outcome == "critical"


@pytest.mark.parametrize(
    ("who", "fields", "why"),
    [
        ("Greta", {"trait": "*", "target": 30}, "no longer on offer"),
        ("Greta", {"grades": 7}, "no longer on offer"),
        ("Greta", {"trait": "", "hidden": "on"}, "Choose what to roll"),
        ("Greta", {"reason": "x" * 201}, "at most 200"),
        (GM, {"speaker": "director", "trait": "*"}, "Give the number"),
        (GM, {"speaker": "director"}, "no longer on offer"),
    ],
)
def test_a_roll_that_makes_no_sense_is_refused_with_the_text_kept(table, who, fields, why):
    sent = table.rolling(who, body="Mi texto") | fields
    refused = table.rebuffed(who, "new_post", table.scene, **sent)
    assert (why in errors_on(refused), form_on(refused)["body"]) == (True, "Mi texto")


def test_someone_who_is_down_can_post_but_not_roll(table):
    table.hurt("Greta", 10, Location.HEAD)
    assert "Greta is not conscious" in errors_on(table.refuse_roll("Greta"))
    table.post("Greta", "Todo es negro.")


def test_a_post_out_of_character_carries_no_roll(table):
    chat = Scene.objects.filter(out_of_character=True).last().key
    assert "tool-roll" in table.source(GM)
    assert "tool-roll" not in table.source(GM, "scene", chat)
    refused = table.rebuffed(GM, "new_post", chat, reach="everyone", trait="*", target=9)
    assert "Only a post in character" in errors_on(refused)


def test_a_campaign_without_sombra_offers_and_takes_no_such_roll(table):
    table.configure(rule_systems=["group_fights"])
    assert not any(
        offer in table.source(GM) for offer in ("tool-roll", "Treat or examine", "Start a gunfight")
    )
    assert "does not use Sistema Sombra" in errors_on(table.refuse_roll("Greta"))
    care = {"medic": table.keys["Greta"], "care": table.keys["Lourdes"], "grades": 0}
    assert "does not use Sistema Sombra" in errors_on(table.rebuffed("Greta", "tend", table.scene, **care))


def test_a_campaign_without_group_fights_offers_and_takes_neither_fights_nor_tests(table):
    offers, greta = ("Start a fight", "Roll a test", "Spend a Push"), table.keys["Greta"]
    before = table.read(GM) + table.read("Greta")
    table.configure(rule_systems=["sombra"])
    after = table.read(GM) + table.read("Greta")
    assert all(offer in before and offer not in after for offer in offers)

    test = {"who": greta, "ability": "health", "difficulty": 4, "spend": 0}
    fight = {"foe": table.foe, "foe_objective": "block", "order": "free", "fighters": [greta]}
    asking = table.rebuffed(GM, "request_roll", table.scene, kind="test", body="Cruje.", **test)
    assert ("no longer on offer" in errors_on(asking), form_on(asking)["body"]) == (True, "Cruje.")
    for route, data in {"roll_test": test, "new_fight": fight}.items():
        assert "does not use group fights" in errors_on(table.rebuffed(GM, route, table.scene, **data))
