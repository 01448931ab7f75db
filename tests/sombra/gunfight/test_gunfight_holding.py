"""A round held back for the GM, and a round undone."""

from dataclasses import replace

from sombra.gear import Repair
from sombra.gunfight import commands as c
from sombra.gunfight.decisions import decisions
from sombra.gunfight.engine import undone_to
from sombra.gunfight.events import Deed, Did, Reckoned, Round, RoundStatus
from sombra.gunfight.state import AcceptedModifier, Stance
from sombra.rules import Rules
from sombra.sheets import Condition
from sombra.tables import Location
from tests.sombra.gunfight.street import (
    DODGE,
    FLESH,
    FUMBLE,
    GRAZE,
    KILL,
    MISS,
    PISTOL,
    RIFLE,
    Street,
    duel,
    person,
    shoot,
    wounded,
)


def under_fire(gun=PISTOL, **setting):
    """The thug shoots first."""
    street = Street(thug=person(gun), ana=person(PISTOL), **setting)
    return street.declare("thug", shoot("ana")).declare("ana", shoot("thug"))


def held_hit(street):
    return next(event for event in street.view().held.account if isinstance(event, Reckoned))


def felt(street):
    return [wound.damage for wound in street.view("ana").combatants["ana"].sheet.wounds]


def test_a_held_round_changes_nothing_that_a_player_can_see():
    def page():
        return (
            street.view("ana"),
            street.adviser(),
            [one for one in decisions(street.fight) if not one.secret],
        )

    street = under_fire()
    before = page()
    street.play(FLESH, MISS, hold=True)
    assert (street.last.effects, street.heard("ana"), page()) == ((), [], before)
    assert held_hit(street).damage == 9


def test_publishing_rolls_no_new_dice():
    street = under_fire().play(FLESH, MISS, hold=True).play()
    assert (street.wounds("ana"), street.fight.round, street.fight.held) == ([9], 2, None)


def test_hiding_part_of_a_wound_plays_the_same_faces_without_its_penalty():
    street = under_fire().play(FLESH, (4, 5, 6), hold=True)
    street.play(hidden={held_hit(street).key: 4})
    assert (street.wounds("ana"), felt(street)) == ([9], [5])
    assert (street.rolls()[0].check.dice, street.deeds("ana")[-1]) == ((4, 5, 6), Deed.HITS)


def test_the_campaigns_default_hides_a_players_wounds_unless_the_gm_says_otherwise():
    rules = Rules(hidden_share=100)
    street = under_fire(rules=rules).play(GRAZE, GRAZE)
    assert (felt(street), len(street.sheets["thug"].felt)) == ([], 1)
    street = under_fire(rules=rules).play(GRAZE, MISS, hold=True)
    assert felt(street.play(hidden={held_hit(street).key: 0})) == [5]


def test_a_hidden_wound_bleeds_unnoticed_and_falling_reveals_it():
    street = duel(wounded(person(), 22, hidden=22)).wait(5)
    assert (street.points("ana").wounds, felt(street), street.heard("ana", Did)) == (1, [], [])
    assert (street.wait(5).who("ana").condition, felt(street)) == (Condition.DYING, [22])


def test_a_wound_that_fells_cannot_be_hidden():
    street = under_fire(RIFLE, rules=Rules(hidden_share=100)).play(KILL)
    assert (felt(street), street.hit.hidden) == ([26], 0)


def test_a_guns_fumble_holds_the_round_for_the_gm_to_say_whether_it_hurts():
    street = under_fire().play(MISS, FUMBLE)
    (fumble,) = street.view().held.fumbles
    assert (fumble.name, street.gun().repair, street.heard("ana")) == ("Ana", Repair.WORKING, [])
    street.play(backfires=(fumble.key,))
    assert (street.hit.blow.location, street.wounds("ana")) == (Location.RIGHT_ARM, [14])
    assert street.gun().repair is Repair.RUINED


def test_a_modifier_ruled_during_a_hold_changes_the_account():
    street = under_fire().play(FUMBLE, (4, 4, 4))
    street.do(c.SetModifiers((AcceptedModifier("Smoke", 5, "ana"),)))
    assert [fumble.name for fumble in street.view().held.fumbles] == ["Thug", "Ana"]


def test_a_ruling_that_leads_to_a_new_fumble_holds_the_round_again():
    street = under_fire().play(FLESH, (4, 4, 4), hold=True, hidden={"1 thug 0 0": 9})
    assert street.view().held.fumbles == ()
    assert street.play().view().held.fumbles
    assert street.play().fight.round == 2


def test_nobody_declares_joins_or_quits_while_a_round_is_held_until_the_gm_reopens_it_for_all_to_see():
    street = under_fire().play(MISS, MISS, hold=True)
    for command in (street.declaration("ana"), street.joining("ana"), c.Quit(("ana",), Stance.FLED)):
        street.refuses("resolving", command)
    assert street.do(c.Reopen()).heard("ana") == [Round(1, RoundStatus.REOPENED)]
    assert street.declare("ana", DODGE).fight.held is None


def undoing_the_round():
    street = under_fire()
    earlier = street.fight
    street.fight = undone_to(earlier, street.play(MISS, MISS).fight)
    return street


def test_an_undone_round_is_locked_since_its_dice_are_known():
    street = undoing_the_round()
    street.forbids("resolving", "ana", DODGE)
    assert street.waiting == [("resolve", None)]
    assert not street.play().fight.locked


def test_reopening_it_is_told_to_everyone():
    street = undoing_the_round().do(c.Reopen())
    assert street.heard("ana")
    assert street.declare("ana", DODGE).who("ana").declaration.actions == (DODGE,)


def test_undoing_further_keeps_the_lock_until_a_players_declaration_is_undone():
    street = duel()
    undeclared = street.fight
    declared = street.declare("ana", shoot("thug")).fight
    unplaced = street.declare("thug").fight
    placed = street.place("them", 10).fight
    locked = undone_to(unplaced, undone_to(placed, street.play(MISS).fight))
    assert locked == replace(unplaced, locked=True, undone_from=2)
    assert undone_to(declared, locked) == replace(declared, locked=True, undone_from=2)
    assert undone_to(undeclared, locked) == undeclared


def test_undoing_a_hold_locks_nothing():
    street = under_fire()
    earlier = street.fight
    assert undone_to(earlier, street.play(MISS, MISS, hold=True).fight) == earlier
