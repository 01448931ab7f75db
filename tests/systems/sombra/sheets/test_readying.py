import pytest

from sombra.effects import RepairChange
from sombra.gear import Grip, Repair
from tests.characters.play import play
from tests.factories import by, make_sombra
from tests.play.table import GM, Table, text
from tests.systems.sombra.sheets.table import SHEET, inflict, sombra_of


def ready(table, character, **fields):
    return table.post(table.player, "ready_weapons", character.key, **fields)


def test_a_player_draws_and_reloads(table, gunwoman):
    play(by(table.gm), gunwoman, RepairChange("a", "Old pistol", Repair.WORKING, Repair.JAMMED))
    table.post_twice(table.player, "ready_weapons", gunwoman.key, main="b", off="a", reload=["a", "c"])
    weapons = [(one.grip, one.loaded, one.spare, one.repair) for one in sombra_of(gunwoman).weapons]
    assert weapons == [
        (Grip.OFF, 8, 7, Repair.WORKING),
        (Grip.MAIN, 0, 0, Repair.WORKING),
        (Grip.STOWED, 1, 0, Repair.WORKING),
    ]
    ready(table, gunwoman)
    assert {one.grip for one in sombra_of(gunwoman).weapons} == {Grip.STOWED}


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"main": "c", "off": "a"}, "takes both"),
        ({"main": "b", "off": "b"}, "A hand holds one weapon"),
        ({"main": "z"}, "no longer on offer"),
        ({"main": "a"}, "leave the sheet as it is"),
    ],
)
def test_what_cannot_be_held_is_refused(table, gunwoman, fields, why):
    assert why in text(ready(table, gunwoman, **fields))
    assert sombra_of(gunwoman) == SHEET


def test_someone_who_is_down_readies_nothing(table, gunwoman):
    inflict(table, gunwoman, 15)
    assert "is down" in text(ready(table, gunwoman, main="b"))


def test_a_group_fight_is_no_obstacle(db):
    table = Table(["Greta", "Lourdes"])
    greta = table.campaign.characters.get(name="Greta")
    make_sombra(table.members[GM], greta, SHEET)
    table.start()
    table.do("Greta", "ready_weapons", greta.key, main="b")
    assert sombra_of(greta).carried("b").grip is Grip.MAIN
