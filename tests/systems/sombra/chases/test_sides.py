"""Sides in a chase, through the pages."""

from rolnegro.encounters.models import CombatLogEntry, Encounter
from tests.play.pages import errors_on, form_on
from tests.play.table import GM
from tests.systems.sombra.chases.table import GOOD
from tests.systems.sombra.gunfights.on_map.robbery import set_the_scene
from tests.systems.sombra.gunfights.table import THUGS


def in_three_cars(table, **data):
    """Lourdes follows Greta in a car of her own."""
    lourdes = table.keys["Lourdes"]
    third = {"vehicle2": table.saloon, "name2": "Dodge", "driver2": lourdes, "quarry2": "0", "gap2": 1}
    table.start(**third | {f"rides_{lourdes}": ""} | data)


def as_a_gunfight(table):
    table.do(GM, "end_encounter", table.fight, costs="keep")
    address = f"{table.url('new_gunfight', table.scene)}?after={table.fight}"
    form = form_on(table.client(GM).get(address))
    table.do(GM, "new_gunfight", table.scene, query={"after": table.fight}, **form)
    table.fight = Encounter.objects.latest("pk").key
    return {seen.side.name: {one.name for one in seen.members} for seen in table.view.sides}


def test_a_party_in_two_cars_stays_together_in_the_gunfight(motorists):
    in_three_cars(motorists)
    page = motorists.read("Greta")
    assert all(one in page for one in ("Seat The group", "Dodge The group", "Packard The opposition"))
    assert as_a_gunfight(motorists) == {"The group": {"Greta", "Lourdes"}, "The opposition": set(THUGS)}


def test_three_sides_carry_on_as_three(motorists):
    in_three_cars(motorists, side2="3")
    sides = {"The group": {"Greta"}, "The opposition": set(THUGS), "Side 3": {"Lourdes"}}
    assert as_a_gunfight(motorists) == sides


def test_the_gm_changes_the_side_of_a_vehicle_or_of_one_person(chase):
    assert chase.adjust("Packard", side="1").status_code == 302
    assert "Packard changes sides: The group." in chase.read("Greta")
    about = {"about": chase.keys["Matón 2"]}
    form = form_on(chase.get(GM, "give_direction", chase.fight, "seat", **about))
    chase.do(GM, "give_direction", chase.fight, "seat", query=about, **form | {"side": "2"})
    assert [one.name for one in chase.view.riders.values() if one.side != "1"] == ["Matón 2"]


def test_a_passenger_is_not_offered_cover(chase):
    page = chase.read("Lourdes")
    assert ("Hold fire" in page, "Take cover" in page) == (True, False)


def test_a_chase_that_was_stored_with_sides_by_pursuit_plays_on_with_the_players_together(motorists):
    in_three_cars(motorists)
    entry = CombatLogEntry.unfiltered.get()
    fight, (seat, packard, _dodge) = entry.state["data"]["fight"], motorists.view.cars
    for side, key in zip(fight["sides"], (seat, packard), strict=True):
        side["key"] = key
    for who in fight["combatants"]:
        who["side"] = seat if who["name"] == "Greta" else packard
    CombatLogEntry.unfiltered.update(state=entry.state)

    motorists.resolve(GOOD, GOOD, GOOD)
    motorists.undo()
    assert as_a_gunfight(motorists) == {"The group": {"Greta", "Lourdes"}, "The opposition": set(THUGS)}


def test_a_second_getaway_car_that_the_gm_drives_is_not_taken_for_a_rival(motorists):
    driver = motorists.keys["Matón 2"]
    van = {"vehicle2": motorists.saloon, "name2": "Ebro", "driver2": driver, f"rides_{driver}": ""}
    page = motorists.rebuffed(GM, "new_chase", motorists.scene, **motorists.usual_start | van)
    assert "Choose its side." in errors_on(page)
    motorists.start(**van, side2="1")
    assert "Ebro The group" in motorists.read("Greta")


def test_a_gunfight_after_a_chase_is_not_put_on_the_map_that_was_left_behind(motorists):
    set_the_scene(motorists)
    motorists.start()
    as_a_gunfight(motorists)
    assert not motorists.view.map_key
