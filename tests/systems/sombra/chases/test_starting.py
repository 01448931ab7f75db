"""The GM sets a chase up."""

from rolnegro.encounters.models import Encounter
from rolnegro.systems.sombra.catalogue.queries import vehicles
from tests.play.pages import errors_on, form_on
from tests.play.table import GM
from tests.play.tour import PROSE


def test_vehicles_are_added_up_to_twelve_and_removed_down_to_two_keeping_what_was_typed(motorists):
    def press(button, form):
        response = motorists.rebuffed(GM, "new_chase", motorists.scene, status=200, **form, preview=button)
        assert not errors_on(response)
        return response, form_on(response)

    def count(form):
        return sum(name.startswith("vehicle") for name in form)

    typed = {name: str(value) for name, value in motorists.usual_start.items()} | {"body": PROSE}
    _page, form = press("more", typed)
    assert (count(form), form["quarry2"], form["gap2"]) == (3, "0", "2")
    assert typed.items() <= form.items()

    form |= {f"vehicle{place}": motorists.saloon for place in range(2, 11)}
    for _ in range(2):
        page, form = press("more", form)
        assert (count(form), 'value="more"' in page.text) == (12, False)
    _page, form = press("fewer", form)
    assert (count(form), form["vehicle10"]) == (11, motorists.saloon)

    for _ in range(2):
        page, form = press("fewer", typed | {"vehicle2": ""} if count(form) > 2 else form)
        assert (count(form), 'value="fewer"' in page.text) == (2, False)
    assert typed.items() <= form.items()
    motorists.do(GM, "new_chase", motorists.scene, **form)
    assert "Packard is after Seat, 100 m behind." in motorists.read("Greta")


def test_a_bad_set_up_is_refused_with_its_reason(motorists):
    keys, bike = motorists.keys, vehicles(motorists.members[GM]).get(name="Motorbike").key
    for mistake, reason in [
        ({"quarry1": ""}, "At least one vehicle must pursue another."),
        ({"gap1": 6}, "The gap of Packard must be from 0 to 5 ranges"),
        ({"driver1": keys["Greta"]}, "Greta cannot be in two places at once."),
        ({f"rides_{keys['Greta']}": 1}, "Greta cannot be in two places at once."),
        ({"vehicle0": bike, f"rides_{keys['Matón 2']}": 0}, "Too many people for Seat"),
        ({"driver1": ""}, "Choose one."),
    ]:
        form = motorists.usual_start | mistake
        response = motorists.rebuffed(GM, "new_chase", motorists.scene, **form, body=PROSE)
        assert reason in errors_on(response)
        assert (form_on(response)["body"], form_on(response)["name1"]) == (PROSE, "Packard")
    assert not Encounter.objects.exists()

    motorists.start(name0="", name1="")
    assert [seen.car.name for seen in motorists.view.cars.values()] == ["Saloon 1", "Saloon 2"]


def test_a_form_that_lacks_the_players_leads_to_what_keeps_them_out(motorists):
    motorists.start()
    form, end = (
        motorists.url("new_gunfight", motorists.scene),
        motorists.url("end_encounter", motorists.fight),
    )
    assert f'href="{end}?next={form}"' in motorists.client(GM).get(form).text
    assert motorists.do(GM, "end_encounter", motorists.fight, query={"next": form}, costs="keep").url == form

    cast = motorists.url("edit_scene", motorists.scene)
    assert cast not in motorists.client(GM).get(form).text
    motorists.restage()
    assert cast in motorists.get(GM, "new_chase", motorists.scene).text
