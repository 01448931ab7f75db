"""The GM's hand on a chase: drivers, vehicles, undoing, and what comes after."""

from rolnegro.encounters.models import Encounter
from rolnegro.scenes.models import Prompt
from tests.access.visits import rolled_back
from tests.play.pages import errors_on, form_on
from tests.play.table import GM
from tests.systems.sombra.chases.table import GOOD, POOR
from tests.systems.sombra.gunfights.table import FUMBLE, GRAZE, MISS, THUGS


def sheets(table):
    return [table.sombra(name) for name in table.keys]


def owed():
    return set(Prompt.unfiltered.filter(closed_by=None).values_list("kind", "character", "about", "answered"))


def test_a_vehicle_whose_driver_is_down_is_taken_over_or_stops(chase):
    chase.direct("scrape", victim=chase.keys["Greta"], damage_type="III", dice=POOR)
    assert "Nobody is driving Seat" in chase.read(GM)
    assert chase.asked("plan") == {"Lourdes"}
    chase.rebuffed(GM, "prompt", chase.prompt(GM, "driverless"), driver=chase.keys["Greta"])
    for leave_it in (lambda: chase.answer(GM, "driverless", driver=""), chase.resolve):
        with rolled_back():
            leave_it()
            assert (chase.car("Seat").status, chase.sight.is_over, owed()) == ("stopped", True, set())

    chase.answer(GM, "driverless", driver=chase.keys["Lourdes"])
    page = chase.read("Lourdes")
    assert "Lourdes takes the wheel of Seat." in page
    assert "How much do you risk?" in page


def test_a_vehicle_is_adjusted_only_in_what_the_gm_changed_and_can_be_restarted(chase):
    drawn_earlier = chase.adjustment("Packard")
    chase.resolve(GOOD, POOR, onward="on")
    chase.do(GM, "give_direction", chase.fight, "vehicle", **drawn_earlier | {"burst_tyres": 1})
    assert (chase.car("Packard").gap, chase.car("Packard").burst_tyres) == (2, 1)
    assert "from 0 to 40 hit points" in errors_on(chase.adjust("Packard", hit_points=41))

    assert chase.adjust("Packard", hit_points=0).status_code == 302
    assert (chase.car("Packard").status, chase.sight.is_over) == ("wrecked", True)
    assert "Packard is scrap. Clean away: Seat." in chase.read("Greta")
    assert "no hit points left" in errors_on(chase.adjust("Packard", status="running"))
    assert "from 0 to 5 ranges" in errors_on(chase.adjust("Packard", status="running", hit_points=9, gap=6))

    assert chase.adjust("Packard", status="running", hit_points=9, gap=4).status_code == 302
    assert "Packard is moving again. Packard is after Seat, 400 m behind." in chase.read("Greta")
    assert (chase.sight.is_over, chase.asked("plan")) == (False, {"Greta", "Lourdes"})


def test_an_undone_cycle_restores_everything_and_comes_out_the_same_again(chase):
    def table():
        return sheets(chase), chase.view.cars, chase.sight.phase_key

    chase.declare("Greta", manoeuvre=f"rear_ram {chase.car('Packard').key}")
    chase.declare("Lourdes", what0="shoot:a", target0=chase.car("Packard").key)
    before, asked = table(), owed()
    chase.resolve(POOR, GOOD, MISS, MISS, GOOD, POOR, GRAZE, GRAZE, GRAZE, onward="on")
    after = table()
    assert (chase.car("Packard").status, chase.sight.is_over) == ("crashed", True)
    assert chase.sombra("Matón 1").wounds

    chase.undo()
    assert table() == before
    assert (chase.asked("plan"), chase.asked("drive_on")) == (set(), {GM})
    with rolled_back():
        chase.resolve(onward="on")
        assert (table(), owed()) == (after, set())
    with rolled_back():
        chase.resolve()
        assert (chase.car("Packard").gap, chase.asked("plan")) == (0, set())
        chase.resolve(onward="on")
        assert table() == after

    chase.direct("reopen")
    assert (table(), owed()) == (before, asked)
    chase.resolve(GOOD, POOR, onward="on")
    assert chase.car("Packard").gap == 2


def test_it_carries_on_as_a_gunfight_with_the_same_people_wounds_and_ammunition(chase):
    chase.recruit("El mirón")
    chase.declare("Lourdes", what0="shoot:a", target0=chase.car("Packard").key)
    chase.resolve(POOR, GOOD, MISS, MISS, onward="on")
    chase.resolve(GOOD, FUMBLE, GRAZE, GRAZE, GRAZE)
    left = sheets(chase)
    address = f"{chase.url('new_gunfight', chase.scene)}?after={chase.fight}"
    assert f'href="{address}"' in chase.get(GM, "direct_encounter", chase.fight).text

    chase.do(GM, "new_gunfight", chase.scene, **form_on(chase.client(GM).get(address)))
    chase.fight = Encounter.objects.latest("pk").key
    sides = [{one.name for one in seen.members} for seen in chase.view.sides]
    assert (chase.view.title, sides) == ("La Nacional", [set(chase.names), set(THUGS)])
    assert sheets(chase) == left
    assert (chase.loaded("Lourdes"), len(chase.sombra("Matón 1").wounds)) == (7, 1)
