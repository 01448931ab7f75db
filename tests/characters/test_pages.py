import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from combat.effects import Deal, PushChange
from rolnegro.characters.actions.casting import add_character
from rolnegro.characters.history import ACTIONS_A_PAGE
from rolnegro.characters.profiles import Profile
from rolnegro.systems.gumshoe.system import GUMSHOE
from tests.characters.play import cut, play
from tests.factories import by, make_character


def without_tokens(response):
    return re.sub(r'name="(csrfmiddlewaretoken|form_key)" value="\w+"', "", response.text)


@pytest.mark.parametrize("who", ["other", "spectator"])
def test_drafts_and_hidden_characters_leave_no_trace(table, lourdes, request, who):
    member = getattr(table, who)

    def pages():
        return [without_tokens(table.get(member, route)) for route in ("characters", "members")]

    before = pages()
    secrets = [request.getfixturevalue("draft"), make_character(table.gm, None, "El Sereno")]
    assert pages() == before
    missing = table.get(member, "character", "nothing")
    for secret in secrets:
        page = table.get(member, "character", secret.key)
        assert (page.status_code, without_tokens(page)) == (404, without_tokens(missing))
        assert secret.name in table.get(table.gm, "characters").text


def test_a_player_finds_their_own_draft(table, draft):
    assert "Inés Valcárcel" in table.get(table.player, "characters").text
    page = table.get(table.player, "character", draft.key).text
    assert "Sent to the GM" in page
    assert "Approve" not in page


@pytest.mark.parametrize(
    ("who", "sees"), [("gm", True), ("player", True), ("other", False), ("spectator", False)]
)
def test_only_the_player_and_the_gms_see_the_sheet(table, who, sees):
    key = add_character(
        by(table.gm),
        Profile("Inés", "A nurse.", ("Forensics",)),
        {GUMSHOE: {"stealth": 7}},
        player=table.player.key,
    )
    play(by(table.gm), table.campaign.characters.get(), Deal(cut("a")), reason="In the morgue")
    page = table.get(getattr(table, who), "character", key).text
    assert all(public in page for public in ("Inés", "Played by greta"))
    assert "A nurse." in table.get(getattr(table, who), "character_tab", key, "description").text
    for private in (
        "Stealth",
        "7 of 7",
        "Pushes",
        "Forensics",
        "It will not close.",
        "(limit: 3)",
        "In play",
        "morgue",
    ):
        assert (private in page) == sees, private


def test_what_people_type_stays_text(table):
    markup = "<b>bold</b>"
    key = add_character(by(table.gm), Profile(markup, markup, (markup,)), {}, player=table.player.key)
    play(by(table.gm), table.campaign.characters.get(), PushChange(1), reason=markup)
    for route in (
        ["members"],
        ["characters"],
        ["character", key],
        ["hand_over", key],
        ["adjust_character", key],
    ):
        page = table.get(table.gm, *route).text
        assert "&lt;b&gt;bold" in page
        assert markup not in page


def test_the_history_is_paged_by_key_and_new_lines_shift_nothing(table, lourdes):
    for number in range(ACTIONS_A_PAGE + 2):
        play(by(table.gm), lourdes, PushChange(1), PushChange(-1), reason=f"day-{number}")
    first = table.get(table.player, "character", lourdes.key).text
    play(by(table.gm), lourdes, PushChange(1), reason="day-99")
    cursor = re.search(r"before=(\w+)", first)[1]
    second = table.get(table.player, "character", lourdes.key, before=cursor).text
    assert re.findall(r"day-(\d+)", first + second) == [
        str(day) for day in reversed(range(ACTIONS_A_PAGE + 2))
    ]
    assert lourdes.unfiltered_ledger.filter(key=cursor).exists()
    assert "Starting sheet" in second
    assert "Earlier changes" not in second


def test_a_cursor_from_elsewhere_is_missing(table, lourdes):
    theirs = make_character(table.gm, table.other, "Héctor").unfiltered_ledger.first()
    for cursor in ("1", "a\0", theirs.key):
        assert table.get(table.player, "character", lourdes.key, before=cursor).status_code == 404


def test_a_fuller_table_costs_no_more_queries(table, lourdes):
    def count():
        with CaptureQueriesContext(connection) as queries:
            for route in (["members"], ["characters"], ["character", lourdes.key]):
                table.get(table.gm, *route)
        return len(queries)

    before = count()
    for name in ("a", "b", "c"):
        make_character(table.gm, table.seat(name), name)
        play(by(table.player), lourdes, PushChange(1))
    assert count() == before
