from combat.death_risk import Danger
from combat.fight import commands as c
from combat.fight.view import TollChoice
from tests.combat.table import BITE, SCAR, Table, dog, payment, sheet


def test_only_the_gm_sees_the_foe_whole():
    table = Table("ana")
    assert table.view("ana").gm is None
    assert table.view(gm=True).gm.foe == dog()


def test_a_player_is_warned_that_refusing_the_toll_would_kill():
    table = Table(ana=sheet(SCAR, SCAR, athletics=1, fighting=1)).spend(ana=0).roll(ana=4)
    assert table.choices("ana").toll == TollChoice(
        due=1,
        raises=(),
        suggested=payment(health=1),
        payable=True,
        refusable=True,
        instead=(BITE,),
        danger=Danger(dead=1),
    )


def test_a_toll_that_another_scene_has_made_unpayable_says_so():
    table = Table("ana").spend(ana=0).roll(ana=4).elsewhere("ana", athletics=0, fighting=0, health=0)
    assert not table.choices("ana").toll.payable


def test_a_stopped_fight_asks_for_no_toll():
    table = Table("ana").spend(ana=0).roll(ana=4)
    table.do(c.Stop())
    assert table.choices("ana").toll is None


def test_the_excused_are_offered_no_spend():
    table = Table("ana", "ben")
    table.do(c.Excuse("ben"))
    assert table.choices("ben").spend_odds == ()


def test_rewards_are_offered_only_to_those_who_earned_one():
    table = Table("ana", "ben", foe=dog(toll=0)).spend(ana=2, ben=0).roll(ana=6, ben=4)
    assert table.choices("ana").rewards
    assert table.choices("ben").rewards == ()


def test_the_gm_sees_what_one_more_modifier_would_do_to_the_chance():
    table = Table("ana", "ben").spend(ana=1)
    foreseen = table.view("ana", "ben", gm=True).gm.chance_with(2)
    assert foreseen < table.view("ana", "ben", gm=True).chance
    table.modify(everyone=2)
    assert foreseen == table.view("ana", "ben", gm=True).chance
