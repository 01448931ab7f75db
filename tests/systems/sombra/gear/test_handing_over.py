"""Gear changes hands in a scene, and is never doubled or lost."""

from dataclasses import replace

import pytest

from rolnegro.systems.sombra.gear.models import Handover
from sombra import harm
from sombra.gear import Grip
from sombra.rules import Rules
from sombra.sheets import Mark
from sombra.tables import Location
from tests.play.table import GM, text
from tests.replays import replayed
from tests.systems.sombra.gunfights.table import MISS, SMG, THUGS, GunfightTable


@pytest.fixture
def table(db):
    return replayed(GunfightTable)


def move(table, giver, receiver, *things):
    keys = table.keys | {None: "ground"}
    return {"giver": keys[giver], "receiver": keys[receiver], "things": list(things or ["weapon a"])}


def lying(table):
    return Handover.objects.latest("pk").moved[0].became


def arms(table, name):
    return sorted(one.weapon.name for one in table.sombra(name).weapons)


def undo(table, handover):
    table.do(GM, "undo_handover", handover.key)
    return table.read(GM, "move_gear", table.scene)


def test_a_gun_goes_with_its_rounds_once_whatever_the_taps_and_tabs(table):
    form = move(table, "Greta", "Lourdes")
    for _tap in range(2):
        table.do("Greta", "move_gear", table.scene, **form, form_key="one")
    other_tab = table.rebuffed("Greta", "move_gear", table.scene, **move(table, "Greta", None))
    assert "no longer there. Nothing was moved" in text(other_tab)
    assert (arms(table, "Greta"), arms(table, "Lourdes")) == ([], ["Pistola", "Subfusil"])
    [got] = [one for one in table.sombra("Lourdes").weapons if one.key != "a"]
    assert got == replace(SMG, key=got.key, grip=Grip.STOWED)
    assert "From Greta to Lourdes: Subfusil." in table.read("Lourdes")


def test_of_two_who_reach_for_a_gun_the_first_gets_it(table):
    table.do("Greta", "move_gear", table.scene, **move(table, "Greta", None))
    gun = lying(table)
    assert "Subfusil · 30 loaded, 0 spare" in table.read("Lourdes", "move_gear", table.scene)
    table.do("Lourdes", "move_gear", table.scene, **move(table, None, "Lourdes", gun))
    table.rebuffed("Greta", "move_gear", table.scene, **move(table, None, "Greta", gun))
    assert (arms(table, "Greta"), arms(table, "Lourdes")) == ([], ["Pistola", "Subfusil"])


def test_moves_are_undone_latest_first_and_once(table):
    table.do("Greta", "move_gear", table.scene, **move(table, "Greta", None))
    table.do("Lourdes", "move_gear", table.scene, **move(table, None, "Lourdes", lying(table)))
    left, picked = Handover.objects.order_by("pk")
    assert "Undo the later move first" in undo(table, left)
    undo(table, picked)
    undo(table, left)
    assert "undone already" in undo(table, left)
    assert table.sombra("Greta").weapons == (replace(SMG, grip=Grip.MAIN),)
    assert arms(table, "Lourdes") == ["Pistola"]
    assert "What lies here" not in table.read("Lourdes", "move_gear", table.scene)


def test_a_player_moves_only_their_own(table):
    table.rebuffed("Greta", "move_gear", table.scene, **move(table, "Lourdes", "Greta"))
    table.do("Lourdes", "move_gear", table.scene, **move(table, "Lourdes", None))
    table.rebuffed("Greta", "move_gear", table.scene, **move(table, None, "Lourdes", lying(table)))


def test_only_the_gm_moves_the_gear_of_the_fallen_and_the_dead_get_none(table):
    sheet = table.sombra("Greta")
    dying = harm.after(harm.inflict(sheet, "w", Location.CHEST, 15, Rules(), lethal=True).effects, sheet)
    table.outfit("Greta", dying)
    assert "is down" in text(table.rebuffed("Greta", "move_gear", table.scene, **move(table, "Greta", None)))
    table.change("Greta", marks=(Mark.DEAD,))
    table.rebuffed("Lourdes", "move_gear", table.scene, **move(table, "Lourdes", "Greta"))
    table.do(GM, "move_gear", table.scene, **move(table, "Greta", "Lourdes"))
    assert arms(table, "Lourdes") == ["Pistola", "Subfusil"]


def test_in_a_fight_only_the_gm_moves_gear_and_undoing_the_round_copies_none(table):
    table.start()
    refused = table.rebuffed("Greta", "move_gear", table.scene, **move(table, "Greta", "Lourdes"))
    assert "Greta is in a fight" in text(refused)
    table.declare_for(*THUGS)
    table.shoot("Greta", THUGS[0])
    table.shoot("Lourdes", THUGS[0])
    table.do(GM, "move_gear", table.scene, **move(table, "Greta", "Lourdes"))
    table.do(GM, "resolve_round", table.fight, round="1", choice="keep_going", dice=MISS)
    table.undo()
    assert arms(table, "Greta") == []
    assert sorted(one.loaded for one in table.sombra("Lourdes").weapons) == [8, 30]


def test_someone_unmet_is_not_named(table):
    table.restage(*table.keys)
    table.do(GM, "move_gear", table.scene, **move(table, THUGS[0], THUGS[1]))
    assert "Pistola" not in table.read("Greta")
    table.do(GM, "move_gear", table.scene, **move(table, THUGS[1], None))
    seen = table.read("Greta") + table.read("Greta", "move_gear", table.scene)
    assert ("Someone leaves here" in seen, "Matón" in seen) == (True, False)
