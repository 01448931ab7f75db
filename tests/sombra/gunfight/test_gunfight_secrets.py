"""Two games that differ only in a secret look the same to a player, until a visible outcome differs."""

from dataclasses import replace

import pytest

from sombra.effects import is_secret
from sombra.gear import Ammunition, Grip
from sombra.gunfight import commands as c
from sombra.gunfight import engine
from sombra.gunfight.decisions import decisions
from sombra.gunfight.declarations import Declaration
from sombra.gunfight.events import Declared, Deed, Did, Reckoned, Threw, known_to
from sombra.gunfight.positions import Position, Side
from sombra.gunfight.state import Stance
from sombra.refusals import Refusal
from tests.sombra.gunfight.street import (
    CHARGE,
    DODGE,
    FLESH,
    FUMBLE,
    GRAZE,
    KNIFE,
    MISS,
    PISTOL,
    REVOLVER,
    RIFLE,
    SMG,
    VEST,
    WALK_ACROSS,
    WALK_IN,
    Street,
    Throws,
    aid,
    aim,
    duel,
    free,
    held,
    person,
    shoot,
    stab,
    sweep,
    wounded,
)

PROBES = [shoot("sniper"), aid("sniper"), aid("ana"), aid("thug"), sweep("thug", "sniper"), shoot("thug")]


def seen(street, who="ana"):
    """All that reaches one player, with the answers to a few declarations that they might try."""
    adviser = street.adviser(who)
    return {
        "view": street.view(who),
        "events": known_to(street.told, (who,), gm=False),
        "effects": [effect for key, effect in street.last.effects if key == who and not is_secret(effect)],
        "decisions": [one for one in decisions(street.fight) if not one.secret],
        "adviser": (adviser, adviser.actions(Declaration()), adviser.target_options(Declaration(), shoot())),
        "answers": [answer(street, who, action) for action in (*PROBES, free(text="?", weapon="sniper"))],
    }


def answer(street, who, action):
    try:
        step = engine.step(
            street.fight, street.declaration(who, action), street.sheets, street.rules, Throws()
        )
    except Refusal as refusal:
        return refusal.code, refusal.params
    return known_to(step.events, (who,), gm=False)


def alike(one, other):
    assert one.sheets != other.sheets or one.fight != other.fight
    return seen(one) == seen(other)


def watched(sniper=None):
    lurking = {"sniper": sniper or person(RIFLE)}
    return Street(
        **lurking, ana=person(SMG, initiative=(20, 1)), thug=person(initiative=(10, 1)), hidden=lurking
    )


def unwatched():
    return Street(ana=person(SMG, initiative=(20, 1)), thug=person(initiative=(10, 1)))


def test_a_hidden_combatant_is_no_different_from_nobody():
    one, other = watched().place("sniper", 1), unwatched()
    assert alike(one, other)
    for street in (one, other):
        street.declare("thug").declare("ana", shoot("thug"), movement=WALK_IN).do(c.Resolve(1), GRAZE)
    assert alike(one, other)


@pytest.mark.parametrize(
    ("actions", "movement", "rolls"),
    [
        ([aim("ana")], None, []),
        ([], CHARGE, []),
        ([aid("sniper")], None, [FLESH]),
        ([free(text="Spits")], None, []),
    ],
)
def test_nor_does_it_show_in_what_it_does_by_itself(actions, movement, rolls):
    one, other = (
        watched(wounded(person(RIFLE), 16)).declare("sniper", *actions, movement=movement),
        unwatched(),
    )
    assert alike(one, other)
    assert alike(one.play(*rolls), other.play())


def test_nor_in_joining_on_a_side_of_its_own_being_placed_or_fleeing():
    one, other = unwatched(), unwatched()
    one.sheets["sniper"] = person(RIFLE)
    one.do(
        replace(one.joining("sniper", hidden=True, surprised=True), side=Side("roof", "Roof", Position(9)))
    )
    assert alike(one.place("roof", 1), other)
    assert alike(one.do(c.Quit(("sniper",), Stance.FLED)), other)


def test_nor_in_the_order_of_sides_that_come_into_sight_later():
    one, other = unwatched(), unwatched()
    roof, van = Side("roof", "Roof", Position(9)), Side("van", "Van", Position(30))
    for street in (one, other):
        street.sheets |= {key: person() for key in ("sniper", "driver", "lookout")}
    one.do(replace(one.joining("sniper", hidden=True), side=roof))
    for street in (one, other):
        street.do(replace(street.joining("driver"), side=van))
        street.do(replace(street.joining("lookout"), side=roof))
    assert alike(one, other)


def test_a_shot_from_hiding_is_noticed_but_not_who_fired_or_how():
    one = watched(person(PISTOL)).declare("sniper", shoot("ana")).play(GRAZE)
    other = (
        watched(person(REVOLVER, handguns=12)).declare("sniper", free(text="Spits"), shoot("ana")).play(GRAZE)
    )
    assert Did("", Deed.HITS, "", "Ana") in one.heard("ana")
    assert alike(one, other)


def test_someone_who_appears_can_be_seen_and_shot_at():
    street = watched().do(c.SetHidden(("sniper",), hidden=False))
    assert street.heard("ana") == [Did("Sniper", Deed.APPEARS)]
    assert street.declare("ana", shoot("sniper")).play(GRAZE).wounds("sniper") == [5]


def test_a_hidden_character_handed_to_a_player_appears():
    street = watched().do(c.SetModifiers(()), gm_run=("thug",))
    assert "sniper" in street.view("sniper").combatants


@pytest.mark.parametrize(
    "thug",
    [
        person(PISTOL, handguns=11, resistance=9, strength=2, initiative=(3, 3)),
        person(
            held(PISTOL, loaded=2, spare=0, ammunition=Ammunition.PIERCING),
            held(KNIFE, "k", grip=Grip.STOWED),
        ),
        person(PISTOL, armour=(replace(VEST, protection=1),)),
    ],
    ids=["numbers", "ammunition", "armour"],
)
def test_the_sheet_of_a_gms_character_is_secret(thug):
    one, other = duel(thug=person(PISTOL)), duel(thug=thug)
    assert alike(one, other)
    for street, roll in ((one, MISS), (other, (9, 9, 10))):
        street.declare("ana", shoot("thug")).do(c.Resolve(1), GRAZE, roll)
    assert alike(one, other)


def test_so_is_whether_and_what_they_have_declared():
    one, other = duel(thug=person(PISTOL)), duel(thug=person(PISTOL))
    assert alike(one, other.declare("thug", shoot("ana"), movement=WALK_ACROSS))
    other.declare("thug", shoot("ana"), DODGE, stands=True)
    assert alike(one.do(c.Resolve(1), MISS), other.do(c.Resolve(1), MISS))


def test_a_visible_outcome_does_differ():
    one, other = duel(), duel(thug=person(resistance=5))
    assert not alike(*(street.declare("ana", shoot("thug")).play(GRAZE) for street in (one, other)))


def test_a_players_declaration_is_known_to_their_side_and_others_know_only_that_it_is_made():
    street = Street(ana=person(PISTOL), bea=person(), thug=person())
    street.sheets["cruz"] = person()
    street.do(replace(street.joining("cruz"), side=street.them)).declare("ana", shoot("thug"))
    assert [type(event) for event in street.heard("bea")] == [Declared, Did]
    assert street.heard("cruz") == [Did("Ana", Deed.IS_READY)]
    assert street.view("bea").combatants["ana"].intends
    assert street.view("cruz").combatants["ana"].intends is None


def struck(attacker, weapon, roll, hidden, armour=()):
    """Ana is hit, and the GM hides some points of it."""
    street = Street(**{attacker: person(weapon)}, ana=person(PISTOL, armour=armour), boss=person(), metres=1)
    action, rolls = (shoot("ana"), [roll]) if weapon.firearm else (stab("ana"), [roll, MISS])
    street.declare(attacker, action).play(*rolls, hold=True)
    (hit,) = (event for event in street.view().held.account if isinstance(event, Reckoned))
    return street.play(hidden={hit.key: hidden})


@pytest.mark.parametrize("attacker", ["thug", "bea"])
@pytest.mark.parametrize(
    ("weapon", "lesser", "greater", "difference"),
    [
        (PISTOL, (1, 4, 4), (1, 6, 7), 5),
        (KNIFE, (4, 2, 3), (4, 2, 9), 6),
        (replace(KNIFE, bonus=7), GRAZE, (1, 2, 10), 7),
    ],
)
def test_a_greater_wound_with_the_difference_hidden_is_the_lesser(
    attacker, weapon, lesser, greater, difference
):
    one, other = struck(attacker, weapon, lesser, 0), struck(attacker, weapon, greater, difference)
    assert other.wounds("ana") == [one.wounds("ana")[0] + difference]
    assert alike(one, other)
    assert alike(one.wait(16), other.wait(16))
    assert alike(*(street.declare("ana", aid("ana")).play((1, 1, 2)) for street in (one, other)))


@pytest.mark.parametrize("attacker", ["thug", "bea"])
def test_a_wound_hidden_whole_is_one_that_the_armour_stopped(attacker):
    one, other = struck(attacker, PISTOL, FLESH, 0, (VEST,)), struck(attacker, PISTOL, (1, 7, 8), 5, (VEST,))
    assert (one.wounds("ana"), other.wounds("ana")) == ([], [5])
    assert alike(one, other)


def test_the_dice_of_a_backfire_do_not_give_a_hidden_wound_away():
    street = duel().declare("ana", shoot("thug")).play(FUMBLE)
    assert street.play(backfires=(street.fight.held.fumbles[0].key,)).heard("ana", Threw) == []


def test_a_player_sees_the_dice_of_their_own_shots_at_the_gms_characters():
    street = duel(thug=person(PISTOL)).declare("ana", shoot("thug")).do(c.Resolve(1), GRAZE, MISS)
    assert [event.name for event in street.heard("ana", Threw)] == ["Ana"]
