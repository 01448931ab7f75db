"""What standing orders declare."""

from dataclasses import replace

import pytest

from sombra.gear import Grip, Repair
from sombra.gunfight import commands as c
from sombra.gunfight import engine
from sombra.gunfight.declarations import Action, Declaration, Verb
from sombra.gunfight.events import Deed, Did
from sombra.gunfight.orders import Tactic, follow, last_attacker
from sombra.gunfight.view import adviser
from tests.sombra.gunfight.street import (
    KNIFE,
    PISTOL,
    WALL,
    Street,
    aim,
    clear,
    draw,
    free,
    person,
    punch,
    reload,
    shoot,
    stab,
)
from tests.sombra.gunfight.test_gunfight_properties import turns

COVER = Action(Verb.TAKE_COVER)


def ordered(street, tactic=Tactic.RETURN_FIRE, attacker=""):
    return follow(tactic, adviser(street.fight, "ana", street.sheets["ana"], street.rules), attacker).actions


def ambush(weapon=PISTOL, **how):
    return Street(ana=person(weapon), thug=person(), boss=person(), **how)


def test_keeping_down_takes_what_cover_there_is():
    assert ordered(ambush(), Tactic.KEEP_DOWN) == ()
    assert ordered(ambush().place("us", 0, WALL, in_cover=False), Tactic.KEEP_DOWN) == (COVER,)


def test_fire_is_returned_from_cover_at_the_attacker_or_else_the_nearest():
    street = ambush().place("us", 0, WALL, in_cover=False).place("boss", 25)
    assert ordered(street, attacker="Boss") == (COVER, shoot("boss"))
    assert ordered(street) == (COVER, shoot("thug"))
    assert ordered(street.place("boss", 4000), attacker="Boss") == (COVER, shoot("thug"))


def test_nobody_hidden_is_fired_at():
    assert ordered(ambush(hidden=("thug",)).place("thug", 5), attacker="Thug") == (shoot("boss"),)


@pytest.mark.parametrize(
    ("gun", "actions"),
    [
        ({"grip": Grip.STOWED}, (draw(), shoot("thug"))),
        ({"grip": Grip.STOWED, "loaded": 0, "spare": 8}, (draw(),)),
        ({"loaded": 0, "spare": 8}, (reload(),)),
        ({"repair": Repair.JAMMED}, (clear(),)),
        ({"loaded": 0, "spare": 0}, ()),
    ],
)
def test_a_gun_is_got_ready(gun, actions):
    assert ordered(ambush().rearm("ana", **gun)) == actions


def test_in_melee_they_hit_back_but_never_charge():
    assert ordered(ambush(KNIFE, metres=1), attacker="Boss") == (stab("boss"),)
    assert ordered(ambush(metres=1).rearm("ana", loaded=0)) == (punch("thug"),)
    assert ordered(ambush(KNIFE)) == ()


def test_carrying_on_repeats_what_is_legal_and_needs_no_ruling():
    street = ambush().declare("ana", aim("boss")).play()
    assert ordered(street, Tactic.CARRY_ON) == (aim("boss"),)
    assert ordered(street.place("boss", 4000), Tactic.CARRY_ON) == (shoot("thug"),)
    advice = adviser(street.fight, "ana", street.sheets["ana"], street.rules)
    shouted = replace(advice.who, last_declaration=Declaration((free(text="Shouts"),)))
    assert follow(Tactic.CARRY_ON, replace(advice, who=shouted)).actions == (shoot("thug"),)


def test_the_last_attacker_is_the_latest_who_was_seen():
    latest_first = [
        Did("", Deed.HITS, other="Ana"),
        Did("Bea", Deed.AIDS, other="Ana"),
        Did("Thug", Deed.HITS, other="Bea"),
        Did("Boss", Deed.MISSES, other="Ana"),
        Did("Thug", Deed.HITS, other="Ana"),
    ]
    assert last_attacker("Ana", latest_first) == "Boss"


def test_in_any_gunfight_every_order_is_accepted():
    verbs = set()
    for turn in (turn for turn in turns() if turn.published and not turn.step.state.ending):
        fight, sheets = turn.step.state, turn.sheets_after
        for who in (who for who in fight.actors if not who.gm_run):
            advice = adviser(fight, who.key, sheets[who.key], turn.rules)
            for declaration in {follow(tactic, advice, "Sniper") for tactic in Tactic}:
                engine.step(fight, c.Declare(fight.round, (who.key,), declaration), sheets, turn.rules, None)
                assert not declaration.stands
                verbs |= {action.verb for action in declaration.actions}
    assert verbs >= {Verb.SHOOT, Verb.STRIKE, Verb.DRAW, Verb.RELOAD, Verb.CLEAR, Verb.TAKE_COVER}
    assert Verb.FREE not in verbs
