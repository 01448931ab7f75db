"""Players declare a cycle of a chase, and the GM rules on it."""

import re
from dataclasses import replace

from chases.contests import MOST_STUNT_GRADES
from sombra.gear import Grip
from tests.access.visits import rolled_back
from tests.chases.test_chase_offers import RIFLE
from tests.play.pages import errors_on, form_on
from tests.play.table import GM
from tests.play.tour import PROSE
from tests.systems.sombra.chases.table import GOOD, POOR
from tests.systems.sombra.gunfights.table import HIT, MISS, PISTOL


def test_one_visit_each_and_one_click_play_a_whole_cycle(chase):
    packard = chase.car("Packard").key
    assert chase.declare("Greta", manoeuvre=f"side_ram {packard}").status_code == 302
    assert chase.declare("Lourdes", what0="shoot:a", target0=packard).status_code == 302
    assert chase.asked("drive_on") == {GM}

    button = form_on(chase.get(GM, "scene", chase.scene), "resolve") | {"onward": "on"}
    driving, shots, ram = (*POOR, *GOOD), (*HIT, *MISS), (*GOOD, *GOOD)
    chase.do(GM, "give_direction", chase.fight, "resolve", **button, dice=(*driving, *shots, *ram))

    page = chase.read("Lourdes")
    assert "Packard is alongside Seat." in page
    assert "Seat swerves into the side of Packard." in page
    assert (chase.loaded("Lourdes"), chase.loaded("Matón 2")) == (7, 7)
    assert chase.car("Packard").damage > 0
    assert (chase.sight.phase_key, chase.asked("plan")) == ("2 driving", {"Greta", "Lourdes"})
    stale = chase.rebuffed(GM, "give_direction", chase.fight, "resolve", stage=button["stage"])
    assert "already been played" in errors_on(stale)


def test_a_stunt_shows_its_odds_and_is_played_as_the_gm_grades_it_or_not_at_all(chase):
    chances = [int(one) for one in re.findall(r"crash: \S+ (\d+)%", chase.read("Greta"))]
    assert 2 < len(chances) < 1 + MOST_STUNT_GRADES
    assert chances[0] > chances[1] > chances[-1] > 0
    assert "How much do you risk?" not in chase.read("Lourdes")
    assert "what the stunt is" in errors_on(chase.declare("Greta", stunt=2))

    chase.declare("Greta", stunt=3, stunt_text="Por el río")
    stale = chase.prompt(GM, "stunt")
    chase.declare("Greta", stunt_text="Por la acera")
    assert "no longer open" in chase.rebuffed(GM, "prompt", stale, status=409, grades=1).text
    with rolled_back():
        chase.answer(GM, "stunt", choice="reject")
        assert "stunt rejected" in chase.read("Greta")
        chase.resolve(GOOD, GOOD)
        assert "tries a stunt" not in chase.read("Greta")

    chase.answer(GM, "stunt", grades=1)
    assert "1 grade granted" in chase.read("Greta")
    chase.resolve(GOOD, GOOD)
    assert "Seat tries a stunt of 1 grade: “Por la acera”." in chase.read("Lourdes")


def test_a_wish_is_asked_judged_rolled_and_told(chase):
    chase.declare("Lourdes", wish="Tiro la rueda")
    with rolled_back():
        chase.answer(GM, "wish", choice="refuse")
        assert "Lourdes cannot do it: “Tiro la rueda”." in chase.read("Lourdes")
        chase.resolve(GOOD, GOOD, onward="on")
        assert chase.sight.phase_key == "2 driving"

    chase.resolve(GOOD, GOOD, onward="on")
    assert (chase.sight.phase_key, chase.asked("roll_wish")) == ("1 passengers", set())
    chase.answer(GM, "wish", trait0="strength", grades0=1, trait2="jump")
    assert "The GM says that you can try" in chase.read("Lourdes")
    chase.answer("Lourdes", "roll_wish", dice=(*GOOD, *POOR), body="Allá va.")
    chase.resolve(body="La rueda rebota.")

    page = chase.read("Greta")
    assert page.index("Allá va.") < page.index("Lourdes: “Tiro la rueda”.") < page.index("La rueda rebota.")
    assert chase.sight.phase_key == "2 driving"


def test_the_gm_declares_for_a_passenger_of_their_own_who_has_nobody_to_ask(chase):
    about = {"about": chase.keys["Matón 2"]}
    form = form_on(chase.get(GM, "give_direction", chase.fight, "plan", **about))
    assert "wish" not in form
    chase.do(GM, "give_direction", chase.fight, "plan", query=about, **form | {"what0": ""})
    chase.declare("Lourdes", what0="")
    chase.resolve(POOR, GOOD, onward="on")
    assert (chase.sight.phase_key, chase.loaded("Matón 2")) == ("2 driving", 8)


def test_a_manoeuvre_that_cannot_be_done_is_refused_with_its_reason_and_keeps_the_text(chase):
    packard, before = chase.car("Packard").key, chase.everything()
    for who, gambit, reason in [
        ("Greta", "board", "A driver cannot board another vehicle."),
        ("Lourdes", "cut_off", "Only the driver can ram or cut off."),
    ]:
        response = chase.declare(who, manoeuvre=f"{gambit} {packard}", body=PROSE)
        assert (response.status_code, form_on(response)["body"]) == (422, PROSE)
        assert reason in errors_on(response)
    assert chase.everything() == before
    chase.resolve(GOOD, GOOD)
    late = chase.declare("Lourdes", manoeuvre=f"board {packard}")
    assert "That needs a gap of 0, and Packard is not alongside." in errors_on(late)


def test_a_plan_sent_after_its_phase_was_played_keeps_its_texts(chase):
    key = chase.prompt("Greta", "plan")
    chase.resolve(POOR, GOOD)
    response = chase.rebuffed("Greta", "prompt", key, stunt=1, stunt_text="Por la acera", body=PROSE)
    assert "already been played" in errors_on(response)
    assert (form_on(response)["stunt_text"], form_on(response)["body"]) == ("Por la acera", PROSE)
    assert chase.send("Greta", "prompt", key, **form_on(response)).status_code == 302


def test_a_gap_wider_than_the_gun_s_reach_is_not_said_to_be_where_the_target_is(chase):
    chase.change("Lourdes", weapons=(replace(PISTOL, grip=Grip.OFF), replace(RIFLE, key="b")))
    refused = chase.declare("Lourdes", what0="shoot:a", target0=chase.keys["Matón 2"], within=3)
    assert "That reaches only 60 m, and you have chosen to act at up to 300 m." in errors_on(refused)


def test_far_from_everyone_a_passenger_is_told_so_and_can_still_wait_for_them_to_come_alongside(motorists):
    motorists.start(gap1=2)
    page = motorists.read("Lourdes")
    assert ("Nobody is in reach of your weapons." in page, "Jump aboard" in page) == (True, False)
    assert "cuts you off" not in motorists.read("Greta")
    motorists.declare("Greta")
    assert motorists.view.riders[motorists.keys["Greta"]].planned.plan.dodges

    motorists.declare("Lourdes", within="0", what0="shoot:a", target0=motorists.keys["Matón 2"])
    again = form_on(motorists.get("Lourdes", "scene", motorists.scene), motorists.prompt("Lourdes", "plan"))
    assert (again["within"], again["what0"]) == ("0", "shoot:a")


def test_the_untouched_form_of_a_passenger_with_a_rifle_fires_across_the_gap(motorists):
    motorists.change("Lourdes", weapons=(RIFLE,))
    motorists.start(gap1=2)
    motorists.declare("Lourdes")
    motorists.resolve(GOOD, POOR, MISS, onward="on")
    assert (motorists.car("Packard").gap, motorists.loaded("Lourdes")) == (3, 7)
