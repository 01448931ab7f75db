"""Standing orders, absences, and catching up. The clock starts on Monday 4 January 2027."""

import html
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from combat.fight.standing_orders import FightOrders
from rolnegro.campaigns.models import Membership, Role
from rolnegro.pace.models import StandingOrders
from rolnegro.scenes.actions.readdressing import reveal_post
from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from rolnegro.scenes.models import Post, Prompt, Stuck, Unread
from sombra.gunfight.orders import Tactic
from tests.factories import MemberFactory, by
from tests.pace.orders import orders_for
from tests.play.pages import form_on
from tests.play.table import GM, Table, text
from tests.replays import replayed

OFFER = "Catch up with Greta"


@pytest.fixture
def table(db, clock):
    return replayed(Table)


def home(table, who):
    return text(table.client(who).get("/"))


def narrate(table, scene, body, **data):
    table.do(GM, "new_post", scene, **{"body": body, "speaker": "director", "reach": "everyone", **data})


def test_orders_are_read_back_and_free_a_stuck_prompt(table, clock):
    greta = table.keys["Greta"]
    table.configure(pace_hours=24, on_silence="wait")
    table.start()
    table.answer("Lourdes", "spend", spend=1)
    clock.tick(table, hours=25)
    assert Prompt.unfiltered.get(key=table.prompt("Greta", "spend")).stuck == Stuck.GM
    assert "waits for the GM" in table.read("Greta", "standing_orders", greta)
    twice = table.rebuffed("Greta", "standing_orders", greta, toll_first="health", toll_second="health")
    assert "already comes first" in text(twice)

    table.do(
        "Greta", "standing_orders", greta, spend=2, reserve=1, toll_first="athletics", gunfight="keep_down"
    )

    fight = FightOrders(spend=2, reserve=1, toll_from=("athletics",))
    assert StandingOrders.objects.get().orders == orders_for(fight, Tactic.KEEP_DOWN)
    assert "spend up to 2, keep 1 in reserve, pay the Toll from Athletics first" in table.read(
        "Greta", "standing_orders", greta
    )
    clock.tick(table, 6, 6, minutes=1)
    assert not Prompt.unfiltered.filter(kind="spend", closed_by=None, answered=False).exists()


def test_impossible_dates_are_refused_and_good_ones_reach_every_campaign(table):
    seat = table.members["Greta"]
    MemberFactory(user=seat.user, role=Role.PLAYER)
    for first, last, why in [
        ("2027-01-09", "2027-01-08", "before the first"),
        ("2027-01-01", "2027-01-03", "already gone by"),
        ("2027-01-05", "9999-12-31", "more than a year"),
        ("2027-02-30", "2027-03-01", "does not exist"),
    ]:
        assert why in text(table.rebuffed("Greta", "away", seat.key, first=first, last=last))
    away = Membership.objects.exclude(away_until=None)

    table.do("Greta", "away", seat.key, first="2027-01-04", last="2027-01-08", everywhere="on")
    assert away.count() == 2
    assert "Away until 8 Jan 2027" in table.read("Lourdes", "members")

    table.do(GM, "away", seat.key, back="on", everywhere="on")
    assert away.get().campaign != table.campaign


def test_orders_act_during_an_absence_and_the_return_shows_what_was_missed(table, clock):
    greta, seat = table.keys["Greta"], table.members["Greta"].key
    table.post(GM, "Antes de irse.")
    table.read("Greta")
    table.do("Greta", "standing_orders", greta, spend=2)
    table.do("Greta", "away", seat, first="2027-01-05", last="2027-01-06")
    clock.wait(days=1)
    cellar = open_scene(by(table.members[GM]), SceneSetup("El sótano", [greta]))
    table.post(GM, "Uno.")
    narrate(table, cellar, "Dos.")
    table.post(GM, "Tres.")
    table.post(GM, "Secreto.", reach="named", recipients=[table.keys["Lourdes"]])
    table.start()
    table.answer("Lourdes", "spend", spend=1, dice=[6])
    assert table.sheet("Greta").points("fighting") == 4
    assert OFFER not in home(table, "Greta")

    clock.wait(days=2)
    assert "Secreto." not in table.read(GM, "catch_up", greta)
    assert OFFER in home(table, "Greta")
    assert OFFER in table.read("Greta", "campaign")
    page = table.read("Greta", "catch_up", greta)

    assert page.index("Uno.") < page.index("Tres.") < page.index("Dos.")
    assert "Antes de irse." not in page
    assert "Secreto." not in page
    done = page.partition("Done automatically in their name")[2].partition("What happened to the sheet")[0]
    assert "Greta declares a spend of 2" in done
    assert "Lourdes" not in done
    assert "The sheet has not changed" not in page
    assert not Unread.objects.filter(member__key=seat).exists()
    assert OFFER not in home(table, "Greta")
    assert "Antes de irse." in table.read("Greta", "catch_up", greta, since="2027-01-04")


def test_an_unread_absence_outlives_the_next_and_an_early_return(table, clock):
    greta, seat = table.keys["Greta"], table.members["Greta"].key
    table.do("Greta", "away", seat, first="2027-01-04", last="2027-01-04")
    table.post(GM, "En la primera.")
    table.start()
    assert "Greta takes no part, at no cost to the group" in table.log()
    clock.wait(days=1)
    table.do("Greta", "away", seat, first="2027-01-06", last="2027-01-20")
    clock.wait(days=2)
    table.do("Greta", "away", seat, back="on")

    assert OFFER in home(table, "Greta")
    assert "En la primera." in table.read("Greta", "catch_up", greta)


def test_a_takeover_reads_from_the_former_players_last_act_in_pages_of_constant_cost(
    table, clock, monkeypatch
):
    monkeypatch.setattr("rolnegro.pace.catching_up.PAGE_SIZE", 4)
    greta = table.keys["Greta"]
    table.post(GM, "Viejo.")
    clock.wait(hours=1)
    table.post("Greta", "Lo último.")
    clock.wait(hours=1)
    table.do("Greta", "leave")
    table.do(GM, "hand_over", greta, player=table.seat("Nueva").key)
    table.client("Nueva")

    def cost():
        with CaptureQueriesContext(connection) as made:
            page = table.read("Nueva", "catch_up", greta)
        assert "Lo último." in page
        assert "Viejo." not in page
        return len(made)

    few = [open_scene(by(table.members[GM]), SceneSetup(f"Sala {n}", [greta])) for n in range(4)]
    for _ in range(4):
        narrate(table, few[0], "Relleno.")
    table.read("Nueva", "campaign")
    before = cost()
    monkeypatch.setattr("rolnegro.pace.catching_up.PAGE_SIZE", 7)
    for scene in few[1:]:
        narrate(table, scene, "Más.")
    assert cost() == before
    assert OFFER in home(table, "Nueva")
    assert "Sala 3" in table.read("Nueva", "catch_up", greta, page=2)
    assert OFFER not in home(table, "Nueva")


def ask_for_a_post(table, hours):
    table.do(GM, "ask_for_post", table.scene, who=[table.keys["Greta"]], hours=hours, body="¿Qué haces?")
    table.read("Greta")
    table.do("Greta", "away", table.members["Greta"].key, first="2027-01-05", last="2027-01-06")


def test_a_request_that_is_due_after_an_absence_waits_for_the_return(table, clock):
    ask_for_a_post(table, hours=96)
    assert clock.tick(table, days=1) == clock.tick(table, days=2) == 0

    page = table.read("Greta", "catch_up", table.keys["Greta"])
    assert "¿Qué haces?" in page
    assert "What the game is waiting for Write a post in “La brecha”" in page
    table.post("Greta", "Vuelvo.")
    assert table.asked("post") == set()
    assert Prompt.unfiltered.get().missed_by is None


@pytest.mark.parametrize(("hours", "counts"), [(64, False), (96, True)])
def test_a_deadline_on_the_first_day_back_is_not_counted_as_missed(table, clock, hours, counts):
    ask_for_a_post(table, hours)
    assert clock.tick(table, hours=hours) == 1
    assert table.members["Greta"].unfiltered_missed_prompts.exists() == counts


def test_a_roll_that_is_due_after_an_absence_is_left_to_its_player(table, clock):
    table.configure(pace_hours=96)
    table.do("Greta", "away", table.members["Greta"].key, first="2027-01-04", last="2027-01-06")
    table.do(GM, "request_roll", table.scene, who=[table.keys["Greta"]], ability="health", difficulty=4)
    assert table.asked("test") == {"Greta"}

    table.do("Greta", "away", table.members["Greta"].key, first="2027-01-04", last="2027-01-08")
    assert table.asked("test") == set()


def test_a_request_that_is_due_during_an_absence_lapses_and_catching_up_says_so(table, clock):
    ask_for_a_post(table, hours=48)
    assert clock.tick(table, days=1) == 1
    assert Prompt.unfiltered.get().missed_by is None

    clock.wait(days=2)
    page = table.read("Greta", "catch_up", table.keys["Greta"])
    assert "¿Qué haces?" in page
    assert "Requests that lapsed Write a post in “La brecha” Automatic: the player is away" in page


def test_catching_up_starts_at_what_was_left_unread_and_no_page_skips_a_post(table, clock, monkeypatch):
    monkeypatch.setattr("rolnegro.pace.catching_up.PAGE_SIZE", 2)
    greta = table.keys["Greta"]
    table.post(GM, "Nota 0.")
    table.read("Greta")
    table.do("Greta", "away", table.members["Greta"].key, first="2027-01-05", last="2027-01-05")
    for number in range(1, 6):
        table.post(GM, f"Nota {number}.")
        clock.wait(days=number == 3)
    clock.wait(days=1)

    # What a player has read is their own business.
    assert re.findall(r"Nota (\d)", table.read(GM, "catch_up", greta)) == ["4", "5"]
    read, query = [], [""]
    while query:
        page = table.client("Greta").get(table.url("catch_up", greta) + html.unescape(query[0]))
        read.append(re.findall(r"Nota (\d)", text(page)))
        query = re.findall(r'href="([^"]+)">Keep reading', page.text)
    assert read == [["1", "2"], ["3", "4"], ["5"]]
    assert not table.members["Greta"].unread.exists()
    assert table.get("Greta", "catch_up", greta, page=1, **{"from": "\0"}).status_code == 200


def test_catching_up_does_not_betray_a_version_that_was_written_in_their_absence(table):
    table.restage("Greta")
    table.post(GM, "El asesino es el sereno.")
    key = Post.unfiltered.latest("pk").key
    table.do(GM, "edit_post", key, **form_on(table.get(GM, "edit_post", key)) | {"body": "Llueve."})
    table.restage("Greta", "Lourdes")
    reveal_post(by(table.members[GM]), key)
    # She has been in this other scene from its start, and the page shows both.
    table.scene = open_scene(by(table.members[GM]), SceneSetup("La plaza", open_to_members=True))
    table.post(GM, "Amanece.")

    greta, lourdes = (
        table.get(name, "catch_up", table.keys[name], since="2000-01-01") for name in table.names
    )

    assert "Llueve." in text(lourdes)
    assert "Amanece." in text(lourdes)
    assert table.url("post_history", key) in greta.text
    assert table.url("post_history", key) not in lourdes.text
