"""What being in a chase or a gunfight keeps somebody from."""

import pytest

from rolnegro.common.refusals import Refused
from rolnegro.encounters import history
from rolnegro.systems.sombra.gunfights.actions import Party, start_gunfight
from rolnegro.systems.sombra.medicine.actions import examine_patient, treat_wound
from sombra.gunfight.positions import Position, Side
from tests.factories import by
from tests.play.pages import errors_on, form_on
from tests.play.table import GM, text
from tests.sombra.examples import hurt
from tests.systems.sombra.chases.table import GOOD
from tests.systems.sombra.gunfights.table import THUGS, GunfightTable

IMPOSSIBLE = "Nobody can be in a gunfight and a chase at once"


def seat(table, name, car, where):
    form = {"query": {"about": table.keys[name]}, "car": table.car(car).key, "seat": where, "rounds": 1}
    return table.send(GM, "give_direction", table.fight, "seat", **form)


def shooting(table, first="Lourdes", second=THUGS[1]):
    """The form that starts a gunfight between these two."""
    members = {"first_members": [table.keys[first]], "second_members": [table.keys[second]]}
    return GunfightTable.usual_start.fget(table) | members


def test_a_medic_in_a_chase_reaches_only_those_in_the_same_vehicle(chase):
    for name in ("Greta", THUGS[0]):
        chase.outfit(name, hurt(chase.sombra(name), 6))
    page = chase.read("Lourdes", "tend", chase.scene)
    assert ("Treat Greta" in page, f"Treat {THUGS[0]}" in page) == (True, False)
    assert "Out of reach while the chase goes on: Matón 1 and Matón 2." in page

    at_the_bedside = by(chase.members["Lourdes"]), chase.scene, chase.keys["Lourdes"], chase.keys[THUGS[0]]
    for tend, *wound in ((treat_wound, "a"), (examine_patient,)):
        with pytest.raises(Refused, match="not in the same moving vehicle"):
            tend(*at_the_bedside, *wound)
    care = {"medic": chase.keys["Lourdes"], "care": f"{chase.keys['Greta']} a", "grades": 0}
    chase.do("Lourdes", "tend", chase.scene, dice=GOOD, **care)


def test_from_the_roadside_only_others_who_are_out_of_the_chase_are_in_reach(chase):
    seat(chase, "Lourdes", "Seat", "on_foot")
    seat(chase, THUGS[1], "Packard", "on_foot")
    assert "goes on: Greta and Matón 1." in chase.read("Lourdes", "tend", chase.scene)
    chase.do(GM, "end_encounter", chase.fight, costs="keep")
    assert "Out of reach" not in chase.read("Lourdes", "tend", chase.scene)


def test_those_in_a_chase_cannot_start_a_gunfight(chase):
    response = chase.rebuffed(GM, "new_gunfight", chase.scene, **shooting(chase))
    assert f"{IMPOSSIBLE}, so this leaves out Greta, Lourdes, Matón 1 and Matón 2." in text(response)
    parties = [Party(Side(name, name, Position()), [chase.keys[name]]) for name in ("Greta", THUGS[0])]
    with pytest.raises(Refused, match="Greta must leave “La Nacional” first"):
        start_gunfight(by(chase.members[GM]), chase.scene, "Tiros", parties)


def test_those_in_a_gunfight_cannot_start_a_chase(motorists):
    motorists.do(GM, "new_gunfight", motorists.scene, **shooting(motorists))
    response = motorists.rebuffed(
        GM, "new_chase", motorists.scene, **motorists.usual_start | {"driver0": motorists.keys["Lourdes"]}
    )
    assert f"{IMPOSSIBLE}, so this leaves out Lourdes and Matón 2." in text(response)
    assert f"rides_{motorists.keys['Lourdes']}" not in form_on(response)


def test_those_left_on_the_road_can_fight_but_cannot_then_be_put_back_in_the_chase(chase):
    seat(chase, "Lourdes", "Seat", "on_foot")
    seat(chase, THUGS[1], "Packard", "on_foot")
    chase.do(GM, "new_gunfight", chase.scene, **shooting(chase))
    assert "Lourdes must leave “La gasolinera” first" in errors_on(
        seat(chase, "Lourdes", "Seat", "passenger")
    )


def test_the_end_of_a_chase_cannot_be_undone_under_the_gunfight_that_followed(chase):
    chase.do(GM, "end_encounter", chase.fight, costs="keep")
    chase.do(GM, "new_gunfight", chase.scene, **shooting(chase))
    entry = history.undoable(chase.sight.encounter).key
    assert IMPOSSIBLE in text(chase.rebuffed(GM, "undo", chase.fight, entry=entry))
