"""Nobody is awaited, rolled for or blamed once their character cannot answer."""

from datetime import timedelta

import pytest
from django.utils import timezone

from combat.card_rules.consequences import Ban, Forbid
from combat.card_rules.rules import while_held
from rolnegro.characters.models import Character
from rolnegro.notifications import inbox, passes
from rolnegro.pace.driver import drive
from rolnegro.pace.queries import missed_deadlines
from rolnegro.scenes.models import Place, Prompt, Roll
from sombra.sheets import Mark, Sheet
from tests.factories import make_sombra
from tests.play.table import GM, Table, text
from tests.replays import replayed
from tests.systems.sombra.chases.table import ChaseTable
from tests.systems.sombra.gunfights.table import MISS, THUGS, GunfightTable
from tests.systems.sombra.table import SCORES, SUCCESS, SombraTable

TEST = {"ability": "athletics", "difficulty": 4}


@pytest.fixture
def table(db, clock):
    table = replayed(SombraTable)
    table.configure(pace_hours=24)
    return table


def ask_of_lourdes(table, kind):
    greta, lourdes = table.keys["Greta"], table.keys["Lourdes"]
    if kind == "oppose":
        return table.roll_as("Greta", against={"Lourdes": "notice"}, dice=SUCCESS)
    route, data = {
        "post": ("ask_for_post", {"who": [lourdes]}),
        "test": ("team_up", {"joint": "cooperation", "who": lourdes, "partners": [greta], **TEST}),
        "check": ("request_roll", {"kind": "check", "who": [lourdes], "trait": "notice", "grades": 0}),
    }[kind]
    return table.do(GM, route, table.scene, **data)


def missed(table):
    return sum(member.missed for member in missed_deadlines(table.campaign))


def alerts(table, who):
    assert passes.gather()
    return [alert.text for alert in inbox.listed(table.members[who].user_id)]


@pytest.mark.parametrize("how", ["leaves", "dies"])
@pytest.mark.parametrize("kind", ["post", "test", "check", "oppose"])
def test_a_request_is_dropped_when_its_character_leaves_or_dies(table, clock, kind, how):
    ask_of_lourdes(table, kind)
    assert table.asked(kind) == {"Lourdes"}
    rolls = Roll.unfiltered.count()
    if how == "leaves":
        table.restage("Greta")
    else:
        table.outfit("Lourdes", Sheet(SCORES, marks=(Mark.DEAD,)))
        clock.tick(table)

    assert not Prompt.unfiltered.filter(closed_by=None).exists()
    assert "Waiting for" not in table.read("Greta")
    assert clock.tick(table, hours=25) == 0
    assert (Roll.unfiltered.count(), missed(table), alerts(table, "Lourdes")) == (rolls, 0, [])
    assert ("Opposed roll" in table.read("Greta")) == (kind == "oppose")


def test_a_pause_keeps_no_such_request_alive(table):
    ask_of_lourdes(table, "post")
    table.do(GM, "pause_campaign", on="on")
    table.restage("Greta")
    assert table.asked("post") == set()


def test_the_clock_drops_what_an_earlier_release_left_owed(table, clock):
    ask_of_lourdes(table, "check")
    Place.objects.filter(character__name="Lourdes").update(reads_until=10**6)
    assert clock.tick(table, hours=25) == 1
    assert (table.asked("check"), missed(table), Roll.unfiltered.count()) == (set(), 0, 0)


def test_the_gm_owes_a_fighters_turn_until_they_are_back_in_the_cast(table, clock):
    table.start(fighters=[table.keys["Greta"], table.keys["Lourdes"]])
    table.answer("Greta", "spend", spend=1)
    table.restage("Greta")

    assert "Declare a spend: Director for Lourdes" in table.read("Greta")
    assert "Lourdes is not in the cast" in table.read(GM)
    assert "Your turn Niebla Declare a spend" in text(table.client(GM).get("/"))
    assert alerts(table, GM) == ["A turn in “La brecha” cannot go on without you: declare a spend"]
    table.do(GM, "nudge", prompts=table.prompt("Lourdes", "spend"))
    assert not Prompt.unfiltered.exclude(nudges=None).exists()
    assert clock.tick(table, days=3) == 0
    assert (missed(table), alerts(table, "Lourdes")) == (0, [])

    table.restage("Greta", "Lourdes")
    assert Prompt.unfiltered.get(key=table.prompt("Lourdes", "spend")).due_at == timezone.now() + timedelta(1)
    assert "Declare a spend: Lourdes" in table.read("Greta")
    assert (alerts(table, GM), alerts(table, "Lourdes")) == (
        [],
        ["Your turn in “La brecha”: declare a spend"],
    )
    table.answer("Lourdes", "spend", spend=0)


def test_the_gm_goes_on_playing_a_gunman_whose_new_player_is_not_in_the_scene(db, clock):
    table = replayed(GunfightTable)
    table.configure(pace_hours=24)
    table.start()
    table.do(GM, "hand_over", table.keys[THUGS[0]], player=table.seat("Nueva").key)
    clock.tick(table, hours=25)

    assert Prompt.unfiltered.get(key=table.prompt(THUGS[0], "declare")).is_offstage
    assert not table.members["Nueva"].unfiltered_missed_prompts.exists()


@pytest.mark.parametrize(("kind", "owed"), [(GunfightTable, "declare"), (ChaseTable, "plan")])
def test_whoever_is_knocked_out_elsewhere_is_awaited_no_more(db, clock, kind, owed):
    table = replayed(kind)
    table.start()
    assert "Lourdes" in table.asked(owed)
    table.change("Lourdes", marks=(Mark.KNOCKED_OUT,))
    assert clock.tick(table) == 1
    assert "Lourdes" not in table.asked(owed)

    table.undo()
    assert "Lourdes" in table.asked(owed)
    table.do(GM, "pause_encounter", table.fight)
    assert "Lourdes" not in table.asked(owed)


def test_a_fighter_who_falls_elsewhere_is_excused(table, clock):
    table.start(fighters=[table.keys["Greta"], table.keys["Lourdes"]])
    table.wound("Lourdes", 4)
    assert clock.tick(table) == 1
    assert table.asked("spend") == {"Greta"}
    assert "Lourdes takes no part, at no cost to the group" in table.log()


def test_the_gm_can_write_the_post_of_a_character_whom_they_have_taken_over(table):
    ask_of_lourdes(table, "post")
    table.do("Lourdes", "leave")
    table.answer("Lourdes", "post", by=GM, body="Me voy.")
    assert table.asked("post") == set()


def test_a_player_steps_out_of_a_test_only_if_a_card_forbids_it(db):
    table = replayed(Table)
    table.do(GM, "request_roll", table.scene, who=[table.keys["Greta"]], **TEST)
    table.rebuffed("Greta", "prompt", table.prompt("Greta", "test"), choice="waive", status=404)

    table.deal("Greta", "Pánico", while_held(Forbid(Ban.TESTS)))
    assert "Go on without this roll" in table.read("Greta")
    table.answer("Greta", "test", choice="waive")
    assert table.asked("test") == set()


@pytest.mark.parametrize(("kind", "owed"), [(GunfightTable, "declare"), (ChaseTable, "plan")])
def test_whoever_dies_of_their_cards_is_out_of_a_gunfight_or_a_chase(db, clock, kind, owed):
    table = replayed(kind)
    table.start()
    table.wound("Lourdes", 3)
    assert clock.tick(table) == 1
    assert table.asked(owed) == {"Greta"}


def test_and_neither_shoots_nor_is_shot_at(db):
    table = replayed(GunfightTable)
    table.start()
    table.shoot("Greta", THUGS[0])
    table.declare_for(THUGS[1])
    table.wound(THUGS[0], 3)
    table.resolve(MISS)
    assert (table.seen(THUGS[0]).is_up, table.loaded(THUGS[0])) == (False, 8)
    assert f"turns on {THUGS[1]}" in table.log()


def test_a_fighter_who_dies_under_the_other_rules_is_excused(table, clock):
    table.start(fighters=[table.keys["Greta"], table.keys["Lourdes"]])
    make_sombra(table.members[GM], Character.objects.get(name="Lourdes"), Sheet(SCORES, marks=(Mark.DEAD,)))
    assert clock.tick(table) == 1
    assert table.asked("spend") == {"Greta"}


@pytest.mark.parametrize(
    ("kind", "owed"), [(Table, "spend"), (GunfightTable, "declare"), (ChaseTable, "plan")]
)
@pytest.mark.parametrize("pause", ["encounter", "campaign", "undo"])
def test_a_pause_keeps_nobody_awaited_who_falls_during_it(db, clock, kind, owed, pause):
    table = replayed(kind)
    table.start()
    if pause == "undo":
        table.do(GM, "add_modifier", table.fight, label="Niebla", value=1)
        table.undo()
    else:
        table.do(GM, f"pause_{pause}", *[table.fight] * (pause == "encounter"), on="on")
    assert table.sight.encounter.paused_at or pause == "campaign"
    table.wound("Lourdes", 3)
    drive(table.campaign.pk)
    assert table.asked(owed) == {"Greta"}
