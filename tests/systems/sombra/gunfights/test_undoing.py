"""The GM undoes a step of a gunfight."""

import re

from rolnegro.scenes.models import Prompt
from tests.access.visits import rolled_back
from tests.play.pages import errors_on
from tests.play.table import GM
from tests.systems.sombra.gunfights.table import CRITICAL, GRAZE, HIT, MISS


def sheets(table):
    return [table.sombra(name) for name in table.keys]


def owed():
    return set(Prompt.unfiltered.filter(closed_by=None).values_list("kind", "character", "about", "answered"))


def test_an_undone_round_restores_the_sheets_and_comes_out_the_same_again(gunfight):
    gunfight.shoot("Greta", "Matón 1")
    gunfight.shoot("Lourdes", "Matón 2")
    before, asked = sheets(gunfight), owed()
    gunfight.resolve(CRITICAL, GRAZE, HIT)
    after, asked_after = sheets(gunfight), owed()

    gunfight.undo()
    assert sheets(gunfight) == before != after
    assert re.search(r"undoes a step\. Round 1\. [^.]+\. And \d+ more things\.", gunfight.read("Greta"))
    assert (gunfight.asked("declare"), gunfight.asked("resolve")) == (set(), {GM})
    response = gunfight.rebuffed(
        GM, "give_direction", gunfight.fight, "quit", who=gunfight.keys["Greta"], how="fled"
    )
    assert "can no longer be changed" in errors_on(response)
    with rolled_back():
        gunfight.resolve()
        assert (sheets(gunfight), owed()) == (after, asked_after)

    gunfight.direct("reopen")
    assert owed() == asked
    assert "can be declared again, with new dice" in gunfight.read("Greta")
    gunfight.resolve(MISS, MISS, MISS, MISS)
    assert not any(sheet.wounds for sheet in sheets(gunfight))


def test_new_dice_replace_those_of_a_round_whether_or_not_it_was_held(standoff):
    standoff.shoot("Greta", "Matón 1")
    for held in (False, True):
        with rolled_back():
            standoff.resolve(HIT, choice="hold" * held)
            if held:
                standoff.publish()
            standoff.undo(new_dice="on")
            assert standoff.view.locked
            standoff.resolve(MISS)
            assert (standoff.sombra("Matón 1").wounds, standoff.loaded("Greta")) == ((), 29)


def test_undoing_what_was_done_to_a_locked_round_never_earns_new_dice(standoff):
    standoff.shoot("Greta", "Matón 1")
    standoff.resolve(HIT)
    standoff.undo()
    standoff.resolve(choice="hold")
    standoff.undo()
    standoff.place(standoff.keys["Greta"], at=1)
    standoff.undo()
    standoff.resolve()
    assert [wound.damage for wound in standoff.sombra("Matón 1").wounds] == [7]


def test_undoing_a_reopening_brings_back_the_dice_that_it_threw_away(standoff):
    standoff.shoot("Greta", "Matón 1")
    standoff.resolve(HIT)
    standoff.undo()
    standoff.direct("reopen")
    standoff.undo()
    assert standoff.view.locked
    standoff.resolve()
    assert [wound.damage for wound in standoff.sombra("Matón 1").wounds] == [7]


def test_a_run_of_rounds_is_undone_whole_and_keeps_the_dice_of_each(standoff):
    standoff.answer("Lourdes", "declare", stands="on")
    standoff.shoot("Greta", "Matón 1", stands="on")
    before = sheets(standoff)
    standoff.resolve(MISS, MISS, CRITICAL, choice="keep_going")
    after = sheets(standoff)
    standoff.undo()
    assert (sheets(standoff), standoff.view.round) == (before, 1)
    standoff.resolve(choice="keep_going")
    assert sheets(standoff) == after


def test_undoing_a_declaration_or_a_flight_asks_for_it_again(gunfight):
    asked = owed()
    for data in ({"what0": "free:", "text0": "Grito"}, {"choice": "flee"}):
        gunfight.answer("Greta", "declare", **data)
        assert owed() != asked
        gunfight.undo()
        assert owed() == asked


def test_a_wound_hidden_as_it_was_published_stays_hidden_when_it_is_undone_and_published_again(gunfight):
    gunfight.resolve(HIT, MISS, choice="hold")
    gunfight.publish(hide=3)
    felt = gunfight.sombra("Greta").felt
    gunfight.undo()
    gunfight.publish()
    assert gunfight.sombra("Greta").felt == felt
    assert [wound.damage for wound in felt] == [4]
