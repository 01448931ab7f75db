"""What standing orders plan."""

from chases import commands as c
from chases import engine
from chases.decisions import decisions
from chases.orders import Riding, follow
from chases.plans import Plan
from tests.chases.highway import LEVEL, pursuit
from tests.chases.test_chase_properties import steps
from tests.sombra.gunfight.street import PISTOL, RIFLE, person, reload, shoot


def ordered(road, who, riding=Riding.SHOOTING):
    return follow(riding, road.chase, who, road.sheets[who], road.rules)


def test_a_driver_and_a_careful_passenger_risk_nothing():
    road = pursuit(van="ana bea", ana=person(PISTOL), bea=person(PISTOL))
    assert ordered(road, "ana") == ordered(road, "bea", Riding.SAFELY) == Plan()


def test_a_passenger_fires_from_as_far_as_the_gun_reaches_or_reloads_it():
    road = pursuit(van="ana bea", bea=person(RIFLE))
    plan = ordered(road, "bea")
    assert plan.declaration.actions == (shoot("cop"),)
    assert plan.within == min(RIFLE.firearm.ranges[-1] // 100, road.chase.settings.escape) > 0
    assert ordered(road.rearm("bea", loaded=0, spare=5), "bea").declaration.actions == (reload(),)


def test_a_passenger_who_knows_the_gap_to_be_too_wide_sits_tight():
    assert ordered(pursuit(5, van="ana bea", bea=person(PISTOL)).phase(*LEVEL), "bea") == Plan()


def test_in_any_chase_every_order_is_accepted():
    shooting = 0
    for one in (one for one in steps() if isinstance(one.command, c.Resolve)):
        chase, sheets = one.step.state, one.sheets_after
        for who in (owed.who for owed in decisions(chase) if owed.kind == "plan"):
            for plan in {follow(riding, chase, who, sheets[who], one.rules) for riding in Riding}:
                engine.step(chase, c.Declare(chase.cycle, who, plan), sheets, one.rules, None)
                shooting += plan.declaration is not None
    assert shooting > 20
