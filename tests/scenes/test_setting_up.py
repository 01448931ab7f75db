"""Opening a scene, and changing its title and cast."""

from rolnegro.campaigns.models import Role
from rolnegro.characters.models import Character
from rolnegro.scenes.models import Scene
from tests.play.pages import errors_on, form_on
from tests.play.table import GM


def test_a_scene_opens_for_its_cast_with_the_directors_post(table):
    offered = form_on(table.get(GM, "new_scene"))
    assert offered["cast"] == list(table.keys.values())

    response = table.do(GM, "new_scene", title="El sótano", cast=[table.keys["Greta"]], body="Huele a cal.")

    key = Scene.objects.get(title="El sótano").key
    assert response.url == table.url("scene", key)
    assert "Huele a cal." in table.read("Greta", "scene", key)
    assert table.get("Lourdes", "scene", key).status_code == 404


def test_a_scene_can_be_open_to_all_players_and_to_spectators(table):
    table.seat("Vip", Role.SPECTATOR)
    table.post(GM, "Amanece.")
    assert table.get("Vip", "scene", table.scene).status_code == 404

    table.restage(open_to_members="on", open_to_spectators="on")
    table.post("Lourdes", "Sigo aquí.")

    assert "Amanece." in table.read("Vip")
    assert "Sigo aquí." in table.read("Greta")


def test_a_draft_cannot_be_cast(table):
    Character.objects.filter(name="Greta").update(status=Character.Status.DRAFT)
    response = table.rebuffed(GM, "new_scene", title="El sótano", cast=[table.keys["Greta"]], body="Cal.")
    assert "no longer on offer" in errors_on(response)
    assert form_on(response)["body"] == "Cal."


def test_saving_the_form_as_it_comes_changes_nobodys_place(table):
    places = list(Scene.objects.get(key=table.scene).places.order_by("pk").values())
    table.do(GM, "edit_scene", table.scene, **form_on(table.get(GM, "edit_scene", table.scene)))
    assert list(Scene.objects.get(key=table.scene).places.order_by("pk").values()) == places


def test_whoever_leaves_keeps_what_they_read_and_whoever_joins_gets_the_past_only_if_given(table):
    table.post(GM, "Antes.")
    table.restage("Greta")
    table.post(GM, "Durante.")

    page = table.read("Lourdes")
    assert "Antes." in page
    assert "Durante." not in page
    lost = table.rebuffed(
        "Lourdes", "new_post", table.scene, speaker=table.keys["Lourdes"], body="¿Hola?", reach="everyone"
    )
    assert form_on(lost)["body"] == "¿Hola?"

    table.restage("Greta", "Lourdes")
    table.post(GM, "Después.")
    page = table.read("Lourdes")
    assert [word in page for word in ("Antes.", "Durante.", "Después.")] == [True, False, True]

    table.restage("Greta")
    table.restage("Greta", "Lourdes", past="yes")
    assert "Durante." in table.read("Lourdes")


def test_whoever_leaves_a_fight_sees_it_as_it_stood_and_the_gm_plays_on(turns):
    roll = turns.prompt("Lourdes", "roll")
    turns.restage("Greta")
    turns.roll("Greta", 5)

    assert "rolls a 5" not in turns.log("Lourdes")
    turns.rebuffed("Lourdes", "prompt", roll, status=404)
    turns.roll("Lourdes", 3, by=GM)
    assert turns.margins == [3, 0]


def test_an_invitation_from_a_fight_that_one_can_no_longer_read_is_not_shown(table):
    table.restage(open_to_members="on")
    table.start()
    table.close_phase()
    table.close_phase(dice=(5, 5))
    assert "Greta" in table.asked("narrate")

    table.restage("Greta", "Lourdes")

    assert "El perro" not in table.read("Greta")


def test_someone_taken_out_of_the_cast_while_writing_is_told_so_and_keeps_their_text(table):
    table.restage("Lourdes")
    sent = {"body": "Abro la puerta.", "speaker": table.keys["Greta"], "reach": "everyone"}

    refused = table.rebuffed("Greta", "new_post", table.scene, **sent)

    assert "You no longer have a character in this scene" in errors_on(refused)
    assert ("Abro la puerta." in refused.text, "Choose again" in refused.text) == (True, False)


def test_the_first_players_to_join_get_the_opening_only_once_the_gm_has_chosen(table):
    table.do(GM, "new_scene", title="El banco", cast=[], body="Son las nueve.")
    key = Scene.objects.get(title="El banco").key
    form = form_on(table.get(GM, "edit_scene", key))
    table.do(GM, "edit_scene", key, **form | {"title": "La caja"})

    form["cast"] = [table.keys["Greta"]]
    assert "No player has read this scene yet" in errors_on(table.rebuffed(GM, "edit_scene", key, **form))
    table.do(GM, "edit_scene", key, **form, past="yes")
    assert "Son las nueve." in table.read("Greta", "scene", key)
