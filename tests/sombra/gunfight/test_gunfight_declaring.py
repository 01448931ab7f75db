"""Who owes what, gangs, fallbacks, standing declarations, free actions, and coming and going."""

import pytest

from sombra.fingerprints import fingerprint
from sombra.gear import Grip, Repair
from sombra.gunfight import commands as c
from sombra.gunfight.decisions import runs_by_itself
from sombra.gunfight.declarations import ANYONE, Declaration, Fallback, Verb
from sombra.gunfight.events import Deed, Did, Ended
from sombra.gunfight.state import FreeActionRuling, Stance
from tests.sombra.gunfight.street import (
    CHARGE,
    CRATE,
    DODGE,
    FLESH,
    GRAZE,
    KILL,
    KNIFE,
    MISS,
    PISTOL,
    RIFLE,
    TAKE_COVER,
    VEST,
    WALK_IN,
    Street,
    clear,
    draw,
    duel,
    free,
    held,
    person,
    punch,
    reload,
    shoot,
    stab,
    wounded,
)


def two_on_two(**sheets):
    usual = {"bea": person(RIFLE), "ana": person(PISTOL), "thug": person(PISTOL), "boss": person(PISTOL)}
    return Street(**usual | sheets)


def test_players_declare_in_any_order_and_then_the_gm_owes_only_the_round():
    street = two_on_two()
    assert street.waiting == [("declare", "bea"), ("declare", "ana")]
    assert street.declare("ana").declare("bea").waiting == [("resolve", None)]


def test_a_declaration_can_be_changed_and_is_kept_for_repeating():
    street = duel().declare("ana", DODGE).declare("ana", shoot("thug")).play(MISS).play()
    assert street.who("ana").last_declaration == Declaration((shoot("thug"),))


def test_a_character_who_cannot_act_owes_nothing():
    street = duel(thug=person(RIFLE)).declare("thug", shoot("ana")).play(FLESH)
    assert street.waiting == [("resolve", None)]


def test_with_no_declaration_the_gms_character_fights_on_and_a_players_does_nothing():
    assert duel(thug=person(PISTOL)).do(c.Resolve(1), MISS).order == ["thug"]


def test_a_character_whom_the_gm_takes_over_fights_on_too():
    assert duel().do(c.Resolve(1), MISS, MISS, MISS, gm_run=("ana", "thug")).deeds("ana") == [Deed.MISSES]


@pytest.mark.parametrize(
    ("weapon", "metres", "action", "movement"),
    [
        (PISTOL, 20, shoot("thug"), None),
        (held(PISTOL, loaded=0), 20, reload(), None),
        (held(PISTOL, repair=Repair.JAMMED), 20, clear(), None),
        (held(PISTOL, grip=Grip.DROPPED), 20, draw(), None),
        (held(PISTOL, loaded=0, spare=0), 1, punch("thug"), None),
        (KNIFE, 4, stab("thug"), WALK_IN),
        (KNIFE, 20, stab("thug"), CHARGE),
        (PISTOL, 200, None, CHARGE),
    ],
)
def test_by_default_one_attacks_or_gets_ready_to(weapon, metres, action, movement):
    assert duel(weapon, metres=metres).adviser().by_default() == Declaration(
        (action,) * bool(action), movement
    )


def test_the_adviser_offers_only_what_is_legal_and_the_chance_against_each_target():
    adviser = two_on_two().place("boss", 50).adviser()
    verbs = [action.verb for action in adviser.actions(Declaration((shoot("thug"),), WALK_IN))]
    # Half a walk leaves Bea 3 m behind, so nobody is within reach of a blow.
    assert verbs == [Verb.RELOAD, Verb.PARRY, Verb.DODGE, Verb.DRAW_OFF, Verb.FREE]
    chances = [(one.name, one.chance * 1000) for one in adviser.target_options(Declaration(), shoot())]
    assert chances == [("Thug", 425), ("Boss", 120), ("Bea", 965)]


def test_an_action_that_takes_no_target_has_no_prospects():
    assert duel().adviser().target_options(Declaration(), DODGE) == []


def test_a_gang_declares_at_once_and_shares_out_its_enemies():
    street = two_on_two().declare("thug boss", shoot(ANYONE)).play(MISS, MISS)
    assert [event.other for event in street.events(Did)] == ["Bea", "Ana"]


def test_placing_a_side_leaves_an_exception_alone_until_it_is_lifted():
    street = two_on_two().place("boss", 5).place("them", 40)
    assert (street.at("thug").at, street.at("boss").at) == (40, 5)
    assert street.do(c.Place("boss", None)).at("boss").at == 40


@pytest.mark.parametrize(
    ("fallback", "rolls", "deeds"),
    [
        (Fallback.NEXT_TARGET, [MISS], [Deed.SWITCHES_TARGET, Deed.MISSES]),
        (Fallback.HOLD, [], [Deed.HOLDS]),
        (Fallback.TAKE_COVER, [], [Deed.TAKES_COVER]),
    ],
)
@pytest.mark.parametrize("gone", [None, c.Quit(("thug",), Stance.FLED), c.SetHidden(("thug",), hidden=True)])
def test_an_attack_on_someone_down_or_gone_takes_its_fallback(gone, fallback, rolls, deeds):
    street = (
        two_on_two().place("us", 0, CRATE, in_cover=False).declare("ana", shoot("thug"), fallback=fallback)
    )
    street.do(gone).play(*rolls) if gone else street.declare("bea", shoot("thug")).play(KILL, *rolls)
    assert (street.deeds("ana"), street.gun().loaded) == (deeds, 15 - len(rolls))


def test_with_no_other_enemy_in_range_and_no_cover_one_holds():
    for fallback in Fallback:
        street = duel().declare("ana", shoot("thug"), fallback=fallback).place("them", 200)
        assert street.play().deeds("ana") == [Deed.HOLDS]


def test_an_action_that_has_become_impossible_blocks_nobody():
    street = two_on_two().place("us", 0, CRATE, in_cover=False).declare("bea", TAKE_COVER).place("us", 0)
    street.declare("ana", shoot("thug")).rearm("ana", loaded=0).declare("thug", shoot("ana")).play(MISS)
    assert (street.deeds("bea"), street.deeds("ana")) == ([Deed.IS_THWARTED], [Deed.RUNS_DRY])


def must_decide(street):
    told = Did("Ana", Deed.MUST_DECIDE) in street.heard("ana")
    return told and ("declare", "ana") in street.waiting and not runs_by_itself(street.fight)


def test_a_declaration_stands_until_the_gun_runs_dry():
    street = duel(held(PISTOL, loaded=3)).declare("ana", shoot("thug"), stands=True)
    while runs_by_itself(street.fight):
        street.play(MISS)
    assert street.fight.round == 4
    assert must_decide(street)


def test_or_until_its_character_is_hit_even_on_the_vest():
    street = duel(person(PISTOL, armour=(VEST,)), person(PISTOL)).declare("ana", shoot("thug"), stands=True)
    assert not must_decide(street.do(c.Resolve(1), MISS, MISS))
    assert must_decide(street.do(c.Resolve(2), MISS, GRAZE))


def test_or_until_it_loses_its_target():
    street = two_on_two(ana=person(RIFLE)).declare("ana", shoot("thug"), stands=True)
    assert must_decide(street.play(KILL))


def test_nobody_is_told_to_decide_in_a_fight_that_has_just_ended():
    street = duel(RIFLE).declare("ana", shoot("thug"), stands=True).play(KILL)
    assert (street.deeds("ana"), street.events()[-1]) == ([Deed.HITS], Ended("Us", stopped=False))
    assert not runs_by_itself(street.fight)


def test_a_run_of_rounds_stops_for_the_gms_character_only_when_a_standing_declaration_lapses():
    street = duel(thug=person(held(PISTOL, loaded=1))).declare("ana", stands=True)
    assert runs_by_itself(street.fight)
    assert not runs_by_itself(street.declare("thug", shoot("ana"), stands=True).play(MISS).fight)
    assert runs_by_itself(street.do(c.Resolve(2)).fight)


def test_it_stops_for_a_proposed_modifier_a_held_round_or_a_free_action():
    assert not runs_by_itself(duel().declare("ana").do(c.SetModifiers((), open_proposals=1)).fight)
    assert not runs_by_itself(duel().declare("ana").play(hold=True).fight)
    assert not runs_by_itself(duel().declare("ana", free(text="Shouts")).fight)


def ruling_on(street, leave):
    return c.RuleOnFreeAction("ana", leave, fingerprint(street.who("ana").declaration.free_actions))


def test_the_gm_rules_on_a_free_action_and_may_make_it_harder():
    street = duel().declare("ana", free(text="Leaps the rail", trait="jump"), stands=True)
    assert ("free_action", None) in street.waiting
    street.do(ruling_on(street, FreeActionRuling(allowed=True, grades=2))).play(GRAZE)
    assert (street.modifiers(), street.deeds("ana")) == ([{"grades": 10}], [Deed.FAILS, Deed.MUST_DECIDE])


def test_a_free_action_that_is_not_allowed_is_not_rolled():
    street = duel().declare("ana", free(text="Flies", trait="jump"))
    assert street.do(ruling_on(street, FreeActionRuling(allowed=False))).play().deeds("ana") == [
        Deed.IS_THWARTED
    ]


def test_a_ruling_is_on_the_free_action_that_the_gm_read():
    street = duel().declare("ana", free(text="Shouts"))
    ruling = ruling_on(street, FreeActionRuling(allowed=True))
    street.do(ruling).declare("ana", free(text="Blows up the block"))
    assert street.who("ana").leave is None
    street.refuses("declaration_changed", ruling)


def test_someone_who_joins_acts_in_that_round_and_is_surprised_only_in_it():
    street = duel().wait(2)
    street.sheets["bea"] = person(PISTOL)
    street.do(street.joining("bea", surprised=True))
    assert ("declare", "bea") in street.waiting
    assert street.view().combatants["bea"].surprised
    assert not street.declare("bea", shoot("thug")).play(MISS).view().combatants["bea"].surprised


@pytest.mark.parametrize("how", [Stance.FLED, Stance.SURRENDERED])
def test_someone_who_quits_does_nothing_more_until_they_join_again(how):
    street = two_on_two().declare("ana", shoot("thug")).do(c.Quit(("ana",), how))
    assert street.play().waiting == [("declare", "bea")]
    assert ("declare", "ana") in street.do(street.joining("ana")).waiting


def test_someone_on_the_ground_can_surrender_but_not_flee_and_the_last_to_quit_ends_the_fight():
    street = duel(RIFLE).declare("ana", shoot("thug")).play(FLESH)
    street.refuses("cannot_act", c.Quit(("thug",), Stance.FLED))
    assert street.do(c.Quit(("thug",), Stance.SURRENDERED)).fight.ending == Ended("Us", stopped=False)


def test_someone_laid_low_in_another_scene_does_not_act():
    street = duel().declare("ana", shoot("thug"))
    street.sheets["ana"] = wounded(street.sheets["ana"], 24)
    assert street.do(c.Resolve(1)).fight.ending.standing == "Them"


def test_the_gm_can_end_any_fight():
    street = duel().do(c.Stop())
    assert (street.fight.ending.stopped, street.waiting) == (True, [])
