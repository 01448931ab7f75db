import pytest

from combat.effects import Deal, Discard, FateChange, PoolChange, PushChange
from combat.sheet_edits import SheetEdit
from combat.sheets import Fate, Pool
from rolnegro.common.refusals import Refused
from rolnegro.systems.gumshoe.sheets.actions import adjust
from rolnegro.systems.gumshoe.sheets.stored import sheet_of
from tests.campaigns.table import boxes, client_of, fresh
from tests.characters.play import cut, play
from tests.factories import by
from tests.play.pages import form_on

WORDS = {"name": "Lola", "description": "Older now.", "investigative": "Law", "rating_fighting": 20}


@pytest.fixture
def form(table, lourdes):
    """The GM's page as it was loaded, with a reason typed in."""
    page = boxes(table.get(table.gm, "adjust_character", lourdes.key))
    return {name: value for name, value in page.items() if name != "form_key"} | {
        "fate": page["seen_fate"],
        "reason": "A night in hospital",
    }


@pytest.fixture
def send(table, lourdes, form):
    return lambda **changes: table.post(table.gm, "adjust_character", lourdes.key, **form | changes)


def stab(campaign):
    return campaign.cards.create(title="Stabbed", kind="injury", severity="major")


def test_a_player_edits_only_the_description(table, lourdes):
    table.post_twice(table.player, "edit_character", lourdes.key, **WORDS)
    after = fresh(lourdes)
    assert (after.name, after.description, after.investigative) == ("Lourdes", "<p>Older now.</p>", ())
    assert sheet_of(after) == sheet_of(lourdes)


def test_the_gm_edits_all_the_words(table, lourdes):
    table.post_twice(table.gm, "edit_character", lourdes.key, **WORDS)
    after = fresh(lourdes)
    assert (after.name, after.description, after.investigative) == ("Lola", "<p>Older now.</p>", ("Law",))


def test_a_description_past_the_limit_is_kept(table, lourdes):
    page = table.post(table.player, "edit_character", lourdes.key, description="ñ" * 20_001).text
    assert "The limit is 20000 characters" in page
    assert "ñ" * 20_001 in page


def test_the_gm_changes_numbers_and_the_player_reads_why(table, lourdes, form):
    changes = {"points_health": 1, "rating_driving": 3, "points_driving": 2, "pushes": 0, "fate": "out"}
    table.post_twice(table.gm, "adjust_character", lourdes.key, **form | changes)
    sheet = sheet_of(fresh(lourdes))
    assert (sheet.pool("health"), sheet.pool("driving")) == (Pool(1, 4), Pool(2, 3))
    assert (sheet.pushes, sheet.fate) == (0, Fate.OUT)
    page = table.get(table.player, "character", lourdes.key).text
    assert "Changed by the GM</strong>: A night in hospital" in page
    assert "Health −3, leaving 1" in page


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"points_health": 1, "reason": " "}, "required"),
        ({"points_health": 5}, "Health cannot hold 5"),
        ({"points_health": "x"}, "whole number"),
        ({"pushes": -1}, "greater than or equal to 0"),
        ({"fate": "undead"}, "valid choice"),
        ({"deal": "nothing"}, "no longer in the deck"),
        ({"points_health": ""}, "leave the sheet as it is"),
    ],
)
def test_bad_input_changes_nothing_and_is_kept(lourdes, form, send, changes, message):
    page = send(**changes)
    assert page.status_code == 422
    assert message in page.text
    assert boxes(page)["reason"] == (form | changes)["reason"]
    assert sheet_of(fresh(lourdes)) == sheet_of(lourdes)


def test_the_action_itself_needs_a_reason(table, lourdes):
    with pytest.raises(Refused, match="Give a reason"):
        adjust(by(table.gm), lourdes.key, SheetEdit(), " ", refill=True)


def test_a_spend_made_meanwhile_stands(table, lourdes, send):
    play(by(table.player), lourdes, PoolChange("fighting", -2), PushChange(-1))
    send(points_health=1, rating_fighting=7)
    sheet = sheet_of(fresh(lourdes))
    assert (sheet.pool("fighting"), sheet.points("health"), sheet.pushes) == (Pool(4, 7), 1, 1)


@pytest.mark.parametrize(
    ("moved", "changes", "message"),
    [
        (PoolChange("fighting", -2), {"points_fighting": 5}, "Fighting pool is now “4”"),
        (PushChange(-1), {"pushes": 3}, "Pushes is now “1”"),
        (FateChange(Fate.IN_PLAY, Fate.DEAD), {"fate": "out"}, "Fate is now “Dead”"),
    ],
)
def test_a_change_to_the_very_value_that_moved_is_refused(table, lourdes, send, moved, changes, message):
    play(by(table.player), lourdes, moved)
    played = sheet_of(fresh(lourdes))
    assert message in send(**changes, points_health=1).text
    assert sheet_of(fresh(lourdes)) == played


def test_the_refused_form_is_up_to_date_and_can_be_sent_again(table, lourdes, send):
    play(by(table.player), lourdes, PoolChange("fighting", -2), PoolChange("athletics", -3))
    again = boxes(send(points_fighting=5))
    assert (again["points_fighting"], again["points_athletics"]) == ("5", "1")
    table.post(table.gm, "adjust_character", lourdes.key, **again)
    assert (sheet_of(fresh(lourdes)).points("fighting"), sheet_of(fresh(lourdes)).points("athletics")) == (
        5,
        1,
    )


def test_a_refill_fills_every_pool_to_its_new_rating_and_adds_no_push(table, lourdes, send):
    play(by(table.player), lourdes, PoolChange("fighting", -2), PushChange(-1))
    send(refill="on", rating_health=7)
    sheet = sheet_of(fresh(lourdes))
    assert (sheet.pool("fighting"), sheet.pool("health"), sheet.pushes) == (Pool(6, 6), Pool(7, 7), 1)


def test_the_third_injury_dealt_by_hand_kills_once_the_gm_is_warned(table, lourdes, send):
    card, fates = stab(table.campaign), []
    for _ in range(3):
        sent = send(deal=card.key)
        fates.append(sheet_of(fresh(lourdes)).fate)
    send(deal=card.key, odds_seen=form_on(sent)["odds_seen"])
    assert [*fates, sheet_of(fresh(lourdes)).fate] == [Fate.IN_PLAY] * 3 + [Fate.DEAD]


def test_a_card_traded_for_another_is_not_counted_twice(table, lourdes, send):
    play(by(table.gm), lourdes, Deal(cut("a")), Deal(cut("b")))
    send(discards=["a"], deal=stab(table.campaign).key)
    sheet = sheet_of(fresh(lourdes))
    assert [held.card.title for held in sheet.hand] == ["Deep cut", "Stabbed"]
    assert sheet.fate is Fate.IN_PLAY


def test_a_card_of_another_campaign_cannot_be_dealt(table, lourdes):
    with pytest.raises(Refused, match="no longer in the deck"):
        adjust(by(table.gm), lourdes.key, SheetEdit(), "Why not", deal=stab(table.outsider.campaign).key)


def test_a_card_discarded_meanwhile_is_named_as_the_cause(table, lourdes, send):
    play(by(table.gm), lourdes, Deal(cut("a")), Discard(cut("a")))
    assert "no longer in the hand" in send(discards=["a"]).text


@pytest.mark.parametrize(
    ("asked", "honoured"),
    [("/c/x/panel/", True), ("https://example.org/", False), ("//example.org/", False), ("home", False)],
)
def test_the_gm_goes_back_only_to_a_page_of_this_site(table, lourdes, form, asked, honoured):
    url = f"{table.url('adjust_character', lourdes.key)}?next={asked}"
    response = client_of(table.gm.user).post(url, form | {"pushes": 1})
    assert response.url == (asked if honoured else table.url("character", lourdes.key))
