"""A vote always ends."""

from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone

from rolnegro.notifications import inbox, passes
from rolnegro.scenes.models import Prompt, Scene
from tests.play.table import GM
from tests.votes.table import JUDGE, PUB, SHIP


def alerts(table, who):
    passes.gather()
    return [alert.text for alert in inbox.listed(table.members[who].user_id)]


def tie(table):
    table.ask()
    table.vote("Greta", SHIP)
    table.vote("Lourdes", PUB)
    table.vote("Fabian")


def test_silence_abstains_at_the_deadline_even_where_turns_wait_for_the_gm(table, clock):
    table.configure(pace_hours=24, on_silence="wait")
    table.ask()
    table.vote("Greta", JUDGE)
    assert alerts(table, "Lourdes") == ["Your turn in “La brecha”: vote"]
    clock.tick(table, hours=20)
    assert alerts(table, "Lourdes") == ["Time is running out in “La brecha”: vote"]
    table.do(GM, "nudge", prompts=table.prompt("Lourdes", "ballot"))
    assert alerts(table, "Lourdes") == ["The GM is waiting for you in “La brecha”: vote"]
    clock.tick(table, hours=5)
    assert table.tally() == [[], ["Greta"], [], ["Lourdes", "Fabian"]]
    assert "this is no longer asked of you: vote" in alerts(table, "Lourdes")[0]


@pytest.mark.parametrize(("who", "hours"), [("Greta", 72), (GM, 2)])
def test_with_no_pace_it_still_has_a_deadline_which_only_the_gm_can_set(table, clock, who, hours):
    table.configure(pace_hours=0)
    table.ask(who, vote_hours=2)
    clock.tick(table, hours=hours, minutes=-1)
    assert table.results() == []
    clock.tick(table, minutes=2)
    assert "Nobody voted." in table.read("Greta")
    assert not Prompt.unfiltered.filter(closed_by=None).exists()


def test_a_pause_stops_its_clock(table, clock):
    table.configure(pace_hours=24)
    table.ask()
    table.do(GM, "pause_campaign", on="on")
    clock.tick(table, days=3)
    table.vote("Greta", SHIP)
    table.do(GM, "pause_campaign")
    clock.tick(table, hours=23)
    assert table.results() == []
    clock.tick(table, hours=2)
    assert table.tally()[SHIP] == ["Greta"]


def test_an_absent_player_is_not_awaited_but_may_still_vote(table):
    today = timezone.localdate()
    for name in ("Lourdes", "Fabian"):
        table.do(name, "away", table.members[name].key, first=today, last=today + timedelta(9))
    table.ask()
    assert table.asked("ballot") == {"Greta"}
    table.vote("Lourdes", PUB)
    table.vote("Greta", PUB)
    assert table.tally() == [[], [], ["Greta", "Lourdes"], ["Fabian"]]


def test_only_the_asker_and_the_gm_can_close_it_early(table):
    key = table.ask()
    assert ["Close it early" in table.read(who) for who in ("Greta", GM, "Lourdes")] == [True, True, False]
    table.rebuffed("Lourdes", "close_vote", key, status=404)
    table.vote("Lourdes", PUB)
    table.do("Greta", "close_vote", key)
    table.rebuffed(GM, "close_vote", key, status=302)
    assert "Abstentions: Greta, Fabian It was closed before everyone had voted." in table.read("Fabian")


def test_the_gm_breaks_a_tie_among_the_tied_options(table):
    tie(table)
    assert "It is a tie: El barco · La taberna" in table.read("Greta")
    assert "Break the tie: Director" in table.read("Greta")
    assert alerts(table, GM) == ["Your turn in “La brecha”: break the tie"]
    for page in table.read(GM), table.read(GM, "panel"):
        assert page.count("Break the tie: ¿Adónde vamos? El barco La taberna") == 1
    prompt = table.prompt(GM, "tie")
    table.rebuffed("Greta", "prompt", prompt, status=404, option=0)
    table.rebuffed(GM, "prompt", prompt, option=2)
    table.answer(GM, "tie", option=1)
    table.rebuffed(GM, "prompt", prompt, status=409, option=0)
    assert "The GM breaks the tie: La taberna" in table.read("Fabian")


def test_the_gm_can_leave_a_tie(table):
    tie(table)
    table.answer(GM, "tie", choice="waive")
    assert table.asked("tie") == set()


def test_closing_the_scene_closes_its_vote_and_leaves_nothing_owed(table):
    table.ask()
    table.vote("Greta", SHIP)
    table.vote("Fabian", PUB)
    table.do(GM, "close_scene", table.scene)
    assert table.tally() == [["Greta"], [], ["Fabian"], ["Lourdes"]]
    assert not Prompt.unfiltered.filter(closed_by=None).exists()
    assert Scene.objects.get(key=table.scene).closed


@pytest.mark.parametrize("seed", range(5))
def test_whatever_happens_it_has_one_result_with_each_last_ballot(table, clock, seed):
    luck, last, cast = Random(seed), {}, list(table.names)
    table.configure(pace_hours=24)
    table.ask(GM, vote_several="on", vote_secret=luck.choice(["", "on"]))
    for _ in range(6):
        if luck.random() < 0.3:
            cast = luck.sample(table.names, luck.randint(2, 3))
            table.restage(*cast)
            continue
        name, options, is_open = (
            luck.choice(cast),
            luck.sample(range(3), luck.randint(0, 2)),
            not table.results(),
        )
        table.vote(name, *options)
        last |= {name: options} if is_open else {}
    clock.tick(table, hours=25)
    expected = [{name for name, options in last.items() if place in options} for place in range(3)]
    assert list(map(set, table.tally())) == [*expected, set(table.names) - set().union(*expected)]
    assert table.asked("ballot") == set()
