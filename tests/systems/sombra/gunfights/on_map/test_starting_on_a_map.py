"""Who starts where, in a gunfight on the scene's map."""

from math import dist

from rolnegro.maps.hooks import cover_kinds
from rolnegro.maps.layout import Point
from rolnegro.maps.state import Token
from tests.maps.bank import change_map
from tests.play.pages import errors_on, form_on
from tests.play.table import GM
from tests.systems.sombra.gunfights.on_map.robbery import STANDS, set_the_scene, the_map, tokens
from tests.systems.sombra.gunfights.table import THUGS

PLAYERS = {name: STANDS[name] for name in ("Greta", "Lourdes")}


def test_a_map_offers_the_catalogues_cover(armed):
    key = armed.cover("Mostrador")
    assert (key, "Mostrador") in [(kind.key, kind.name) for kind in cover_kinds(armed.campaign)]


def test_those_with_no_token_need_a_point_and_spread_out_on_its_side_of_the_counter(armed):
    set_the_scene(armed, PLAYERS)
    assert form_on(armed.get(GM, "new_gunfight", armed.scene))["on_map"] == ["on"]
    page = armed.rebuffed(GM, "new_gunfight", armed.scene, **armed.usual_start, on_map="on")
    assert "for those with no token: Matón 1 and Matón 2." in errors_on(page)

    armed.start(on_map="on", second_point="7.5,5")
    stands = tokens(armed)
    assert PLAYERS.items() <= stands.items()
    assert dist(*(stands[name] for name in THUGS)) == 1
    assert all(stands[name][0] > 7 for name in THUGS)
    assert armed.get("Greta", "scene", armed.scene).text.count("<map-viewer") == 1


def test_starting_shows_a_map_in_preparation_but_not_its_hidden_tokens(armed):
    set_the_scene(armed, hidden=["Matón 2"], is_shown=False)
    assert "on_map" not in form_on(armed.get(GM, "new_gunfight", armed.scene))
    armed.start(on_map="on")
    assert the_map(armed).is_shown
    assert armed.seen("Matón 2").hidden
    assert "Matón 2" not in armed.get("Greta", "scene", armed.scene).text
    armed.order("reveal", "Matón 2")
    assert not the_map(armed).token(armed.keys["Matón 2"]).hidden


def test_a_gunfight_can_leave_the_map_alone(armed):
    set_the_scene(armed)
    armed.start()
    assert "10 m apart" in armed.read("Greta")
    assert tokens(armed) == STANDS


def test_a_latecomer_is_placed_and_an_undo_takes_the_token_away(robbery):
    robbery.recruit("El chófer")
    robbery.order("reinforce", "El chófer", side=robbery.side("Ellos").key, point="17,5")
    assert tokens(robbery)["El chófer"] == (17, 5)
    robbery.undo()
    assert tokens(robbery) == STANDS


def test_undoing_a_latecomer_leaves_the_token_that_they_had(robbery):
    waiting = Token(robbery.recruit("El chófer"), Point(17, 5))
    change_map(robbery.members[GM], robbery.scene, tokens=(*the_map(robbery).tokens, waiting))
    before = the_map(robbery)
    robbery.order("reinforce", "El chófer", side=robbery.side("Ellos").key, hidden="on")
    assert the_map(robbery).token(waiting.key).hidden
    robbery.undo()
    assert the_map(robbery) == before
