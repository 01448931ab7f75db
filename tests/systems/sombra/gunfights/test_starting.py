"""The GM starts a gunfight."""

from rolnegro.encounters.actions import opening
from rolnegro.encounters.models import Encounter
from sombra.sheets import Mark, Sheet
from tests.play.pages import errors_on, form_on
from tests.play.table import GM
from tests.systems.sombra.gunfights.table import SNIPER, THUGS


def unstarted(table, **data):
    response = table.rebuffed(GM, "new_gunfight", table.scene, **table.usual_start | data, body="Frenazos.")
    assert form_on(response)["body"] == "Frenazos."
    assert not Encounter.objects.exists()
    return errors_on(response)


def test_the_form_needs_only_the_opposition_and_asks_each_player_to_declare(armed):
    form = form_on(armed.get(GM, "new_gunfight", armed.scene))
    thugs = [armed.keys[name] for name in THUGS]
    armed.do(GM, "new_gunfight", armed.scene, **form | {"second_members": thugs, "body": "Frenazos."})

    page = armed.read("Greta")
    assert "Frenazos." in page
    assert "The group: Greta and Lourdes. The opposition: Matón 1 and Matón 2." in page
    assert "Matón 1 10 m" in page
    assert armed.asked("declare") == {"Greta", "Lourdes"}


def test_cover_surprise_and_hiding_are_set_at_the_start(armed):
    shelter = {"second_cover": armed.cover(), "second_in_cover": "on"}
    armed.start(first_surprised="on", hidden=[armed.keys["Matón 2"]], **shelter)

    assert [armed.seen(name).surprised for name in ("Greta", "Matón 1")] == [True, False]
    assert [armed.seen(name).hidden for name in THUGS] == [False, True]
    assert "well covered (Muro)" in armed.read("Greta")
    assert "Matón 2" not in armed.read("Greta")
    assert "Secret Matón 2 joins the fight" in armed.read(GM)


def test_sides_that_make_no_sense_are_refused(armed, monkeypatch):
    greta, bystander = armed.keys["Greta"], armed.recruit(SNIPER)
    assert "both sides" in unstarted(armed, second_members=[greta])
    assert "must be on one of the sides" in unstarted(armed, hidden=[bystander])
    assert "no longer on offer" in unstarted(armed, hidden=[greta])
    assert "Tick at least one" in unstarted(armed, second_members=[])
    monkeypatch.setattr(opening, "MAX_PARTICIPANTS", 3)
    assert "at most 3" in unstarted(armed)


def test_only_someone_present_with_a_sheet_and_on_their_feet_can_fight(armed):
    armed.change("Matón 1", marks=(Mark.KNOCKED_OUT,))
    armed.outfit("Matón 2", Sheet())
    armed.restage("Greta")
    usable = {"first_members": [armed.keys["Greta"]]}
    for name in (*THUGS, "Lourdes"):
        assert "no longer on offer" in unstarted(armed, **usable, second_members=[armed.keys[name]])


def test_the_campaign_must_use_the_rules(armed):
    armed.configure(rule_systems=["group_fights"])
    assert "does not use Sistema Sombra" in unstarted(armed)
