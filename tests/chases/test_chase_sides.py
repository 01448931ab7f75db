"""Who is on whose side."""

from dataclasses import replace

import pytest

from chases import commands as c
from chases import sides
from chases.events import Occurrence
from chases.orders import Riding, follow
from chases.plans import Plan
from chases.sides import GROUP, OPPOSITION
from chases.state import Ending, Seat, Settings, Status
from chases.view import view
from sombra.gunfight.declarations import Declaration, Fallback
from tests.chases.highway import LEVEL, SUCCESS, Highway, car, pursuit
from tests.sombra.gunfight.street import MISS, PISTOL, aid, person, shoot, wounded

THIRD = sides.SIDES[2]


def sides_of(chase):
    return {who.key: who.side for who in chase.fight.combatants}


def convoy(**changes):
    """The players are in two cars, and the patrol is after the first."""
    crews = car("van", "ana"), car("coupe", "bea cruz", "van", **changes), car("patrol", "cop", "van")
    return Highway(*crews, cruz=person(PISTOL))


def test_the_players_start_on_one_side_whoever_pursues_whom():
    road = convoy()
    assert sides_of(road.chase) == {"ana": GROUP, "bea": GROUP, "cruz": GROUP, "cop": OPPOSITION}
    plan = follow(Riding.SHOOTING, road.chase, "cruz", road.sheets["cruz"], road.rules)
    assert plan.declaration.actions == (shoot("cop"),)


def test_an_escort_shoots_at_the_players_and_not_at_its_boss():
    crews = car("limo", "boss"), car("escort", "thug gunman", "limo"), car("van", "ana", "limo")
    road = Highway(*crews, gunman=person(PISTOL)).cycle(SUCCESS, *LEVEL, MISS)
    assert [event.other for event in road.events() if getattr(event, "deed", "") == "misses"] == ["Ana"]


def test_following_a_friend_does_not_keep_the_chase_going():
    assert convoy().do(c.Adjust("patrol", Status.STOPPED)).chase.ending == Ending(("Van",))
    hunt = Highway(car("limo", "boss"), car("van", "ana", "limo"), car("coupe", "bea", "van"))
    assert hunt.do(c.Adjust("limo", Status.STOPPED)).chase.ending == Ending()


def test_friends_can_race_each_other():
    assert pursuit(patrol="bea").cycle(*LEVEL).chase.ending is None


def test_with_no_players_the_first_vehicle_is_against_the_rest():
    assert sides_of(pursuit(van="boss").chase) == {"boss": GROUP, "cop": OPPOSITION}


def test_the_gm_can_give_a_vehicle_any_side_at_the_start_or_later():
    road = convoy(side=THIRD)
    assert sides_of(road.chase) == {"ana": GROUP, "bea": THIRD, "cruz": THIRD, "cop": OPPOSITION}
    road.do(c.Adjust("coupe", side=OPPOSITION))
    assert Occurrence.CHANGES_SIDES in road.turns("coupe")
    assert (sides.of_vehicle(road.chase, "coupe"), sides_of(road.chase)["cruz"]) == (OPPOSITION, OPPOSITION)
    road.refuses("no_such_side", c.Adjust("coupe", side="13"))


def test_a_boarder_keeps_their_side_and_a_vehicle_that_they_take_over_comes_to_it():
    road = convoy().do(c.Reseat("cruz", "patrol", Seat.PASSENGER)).do(c.Adjust("patrol", side=THIRD))
    assert (sides_of(road.chase)["cruz"], sides.of_vehicle(road.chase, "patrol")) == (GROUP, THIRD)
    road.do(c.Reseat("cruz", "patrol", Seat.DRIVER))
    assert (sides_of(road.chase)["cop"], sides.of_vehicle(road.chase, "patrol")) == (THIRD, GROUP)
    assert sides_of(road.do(c.Reseat("cop", "patrol", Seat.PASSENGER, side=GROUP)).chase)["cop"] == GROUP


def test_whoever_meant_to_shoot_a_new_friend_is_asked_again():
    road = convoy().declare("ana").declare("bea").declare("cruz", shoot("cop"))
    assert road.do(c.Adjust("patrol", side=THIRD)).waiting == [("drive_on", None)]
    assert road.do(c.Adjust("patrol", side=GROUP)).waiting == [("plan", "cruz")]


def test_a_plan_is_not_told_to_those_who_were_rivals_when_it_was_made():
    def readers():
        views = {key: view(road.chase, {key: road.sheets[key]}, gm=False) for key in ("ana", "bea", "cruz")}
        return [key for key, seen in views.items() if seen.riders["cruz"].planned]

    road = convoy(side=THIRD).declare("cruz", wish="Throws a crate").do(c.Adjust("coupe", side=GROUP))
    assert readers() == ["bea", "cruz"]
    road.declare("cruz")
    assert readers() == ["ana", "bea", "cruz"]


def test_a_chase_stored_with_sides_by_pursuit_puts_the_players_together():
    crews = car("van", "ana boss"), car("patrol", "cop thug", "van"), car("coupe", "bea cruz", "van")
    road = Highway(*crews, cruz=person(PISTOL)).declare("cruz", shoot("ana"))
    road.do(c.Reseat("ana", "patrol", Seat.CLINGING)).do(c.Reseat("thug", "coupe", Seat.DRIVER))
    by_pursuit = tuple(
        replace(who, side="van" if who.key in ("ana", "boss") else "patrol") for who in road.fight.combatants
    )
    chase = sides.brought_up_to_date(replace(road.chase, fight=replace(road.fight, combatants=by_pursuit)))

    assert {key for key, side in sides_of(chase).items() if side == GROUP} == {"ana", "boss", "bea", "cruz"}
    assert chase.rider("cruz").plan == Plan()
    assert sides.brought_up_to_date(road.chase) == road.chase


@pytest.mark.parametrize(
    ("crews", "group"),
    [(("ana boss", "cop bea"), {"ana", "boss"}), (("boss ana", "cop thug"), {"ana", "boss"})],
    ids=["a player rides with the pursuer", "the GM drives the players"],
)
def test_a_gms_driver_in_a_chase_stored_with_sides_by_pursuit_keeps_their_enemies(crews, group):
    road = Highway(car("van", crews[0]), car("patrol", crews[1], "van"))
    by_pursuit = tuple(
        replace(who, side="van" if who.key in crews[0].split() else "patrol") for who in road.fight.combatants
    )
    chase = sides.brought_up_to_date(replace(road.chase, fight=replace(road.fight, combatants=by_pursuit)))

    assert {key for key, side in sides_of(chase).items() if side == GROUP} == group


def test_first_aid_does_not_reach_another_vehicle_however_close():
    hurt = wounded(person(), 9)
    road = pursuit(0, "ana bea", settings=Settings(alongside=1), ana=hurt, cop=hurt)
    road.forbids("another_vehicle", "bea", aid("cop"))
    road.declare("bea", aid("ana"))


def test_nobody_falls_back_on_taking_cover():
    ducking = Declaration((shoot("cop"),), fallback=Fallback.TAKE_COVER)
    pursuit(0, "ana bea", bea=person(PISTOL)).forbids("not_on_the_road", "bea", declaration=ducking)
