"""An illegal command is refused with its reason. The street's dice fail a test if they are rolled."""

import pytest

from sombra.gear import Grip, Repair
from sombra.gunfight import commands as c
from sombra.gunfight import engine
from sombra.gunfight.declarations import Declaration
from sombra.gunfight.state import Stance
from sombra.refusals import Refusal
from sombra.rules import Rules
from sombra.sheets import Sheet
from sombra.tables import Location
from tests.sombra.gunfight.street import (
    DODGE,
    KNIFE,
    PISTOL,
    RIFLE,
    SMG,
    TAKE_COVER,
    WALK_IN,
    Street,
    aid,
    aim,
    clear,
    draw,
    draw_off,
    duel,
    free,
    held,
    person,
    punch,
    reload,
    shoot,
    spread,
    stab,
    sweep,
    wounded,
)

STOWED_KNIFE = held(KNIFE, "knife", grip=Grip.STOWED)


@pytest.mark.parametrize(
    ("code", "gun", "actions"),
    [
        ("too_many_actions", {}, [DODGE] * 11),
        ("whole_round", {}, [aim("thug"), shoot("thug")]),
        ("whole_round", {"repair": Repair.JAMMED}, [clear(), DODGE]),
        ("no_target", {}, [shoot()]),
        ("one_target", {}, [shoot("thug", "bea")]),
        ("target_twice", {}, [sweep("thug", "thug")]),
        ("no_such_target", {}, [shoot("nobody")]),
        ("oneself", {}, [shoot("ana")]),
        ("cannot_call", {}, [spread("thug", called=Location.HEAD)]),
        ("cannot_stop_there", {}, [sweep("thug", "bea", stop_after=2)]),
        ("cannot_stop_there", {}, [sweep("thug", "bea", stop_after=0)]),
        ("cannot_stop_there", {}, [spread("thug", "bea", stop_after=1)]),
        ("not_at_once", {}, [shoot("thug"), shoot("thug", together=True)]),
        ("not_at_once", {}, [punch("thug"), punch("thug", together=True)]),
        ("being_reloaded", {"loaded": 1}, [reload(), shoot("thug")]),
        ("being_reloaded", {"loaded": 1}, [reload(), draw(weapon="knife")]),
        ("no_rounds", {"loaded": 1}, [shoot("thug"), shoot("thug")]),
        ("no_rounds", {"loaded": 5}, [spread("thug")]),
        ("full", {}, [reload()]),
        ("no_spare", {"loaded": 0, "spare": 0}, [reload()]),
        ("not_jammed", {}, [clear()]),
        ("not_in_hand", {"grip": Grip.STOWED}, [shoot("thug")]),
        ("not_in_hand", {}, [draw(weapon="knife"), shoot("thug")]),
        ("no_such_weapon", {}, [shoot("thug", weapon="cannon")]),
        ("not_a_gun", {}, [draw(weapon="knife"), shoot("thug", weapon="knife")]),
        ("not_for_melee", {}, [stab("thug")]),
        ("cannot_draw", {}, [draw()]),
        ("cannot_draw", {"weapon": RIFLE}, [draw_off()]),
        ("no_cover", {}, [TAKE_COVER]),
        ("nothing_to_treat", {}, [aid("bea")]),
        ("no_text", {}, [free()]),
        ("unknown_trait", {}, [free(text="Flies", trait="flying")]),
    ],
)
def test_an_illegal_declaration(code, gun, actions):
    street = Street(ana=person(SMG, STOWED_KNIFE), bea=person(), thug=person(), metres=1).rearm("ana", **gun)
    street.forbids(code, "ana", *actions)


def test_aiming_allows_no_movement():
    duel().forbids("whole_round", "ana", aim("thug"), movement=WALK_IN)


def test_a_refusal_says_how_many_rounds_are_missing():
    params = duel(held(SMG, loaded=5)).forbids("no_rounds", "ana", spread("thug"))
    assert params == {"weapon": "SMG", "needed": 6, "loaded": 5}


def test_someone_who_has_surrendered_is_no_target():
    street = Street(ana=person(PISTOL), thug=person(), boss=person()).do(
        c.Quit(("thug",), Stance.SURRENDERED)
    )
    street.forbids("target_down", "ana", shoot("thug"))


def test_a_gangs_refusal_names_the_member():
    street = Street(ana=person(), thug=person(PISTOL), boss=person(held(PISTOL, loaded=0)))
    assert street.forbids("no_rounds", "thug boss", shoot("ana"))["member"] == "Boss"


@pytest.mark.parametrize(
    ("code", "command"),
    [
        ("wrong_round", c.Resolve(2)),
        ("wrong_round", c.Declare(0, ("ana",), Declaration())),
        ("not_in_fight", c.Declare(1, ("bea",), Declaration())),
        ("not_in_fight", c.Place("them", None)),
        ("nobody", c.Declare(1, (), Declaration())),
        ("nobody", c.Quit((), Stance.FLED)),
        ("cannot_hide", c.SetHidden(("ana",), hidden=True)),
        ("already_open", c.Reopen()),
    ],
)
def test_an_illegal_command(code, command):
    duel().refuses(code, command)


def test_nothing_is_done_in_a_fight_that_is_over():
    duel().do(c.Stop()).refuses("over", c.Resolve(1))


def test_nobody_joins_twice_or_unfit():
    street = duel()
    street.refuses("already_in", street.joining("ana"))
    for sheet in (Sheet(), wounded(person(), 24)):
        street.sheets["bea"] = sheet
        street.refuses("unfit", street.joining("bea"))


def test_a_fight_needs_two_sides():
    street = duel()
    with pytest.raises(Refusal, match="one_side"):
        engine.start("fight", "", [street.joining("ana")], street.sheets, Rules())
