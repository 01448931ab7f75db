"""The GM starts a fight."""

from combat.foes import Threat
from combat.sheets import Named
from rolnegro.characters.models import StoredSheet
from rolnegro.decks.models import Card
from rolnegro.encounters.actions import opening
from rolnegro.encounters.models import Encounter
from rolnegro.systems.gumshoe.foes.actions import FoeDraft, delete_foe, save_foe
from tests.factories import by, make_character
from tests.play.pages import errors_on, form_on
from tests.play.table import GM, text


def unstarted(table, **data):
    usual = {"foe": table.foe, "foe_objective": "kill", "order": "free", "body": "Ladra."}
    return table.rebuffed(GM, "new_fight", table.scene, **usual, **data)


def test_the_form_as_drawn_calls_every_player_to_a_vote(table):
    offered = form_on(table.get(GM, "new_fight", table.scene))
    table.do(GM, "new_fight", table.scene, **offered | {"foe": table.foe, "body": "Algo ladra."})

    assert table.asked("vote") == {"Greta", "Lourdes"}
    assert "Algo ladra." in table.read("Greta")
    assert "El perro" in table.read("Greta", "encounters")
    assert "vote" in table.read("Greta", "campaign")


def test_an_agreed_objective_skips_the_vote_and_someone_left_out_costs_nothing(table):
    table.start(agreed="kill", fighters=[table.keys["Greta"]])
    assert (table.asked("vote"), table.asked("spend")) == (set(), {"Greta"})
    assert (table.view.difficulty, table.view.toll) == (5, 1)


def test_a_player_has_one_vote_and_the_gms_characters_none(table):
    gm = table.members[GM]
    table.keys["Eco"] = make_character(gm, table.members["Greta"], "Eco").key
    table.keys["Sereno"] = make_character(gm, None, "Sereno").key
    table.restage("Greta", "Lourdes", "Eco")
    table.start(agreed="")
    assert table.asked("vote") == {"Greta", "Lourdes"}
    shared = {one.name: one.shares_vote_with for one in table.view.fighters.values() if one.shares_vote_with}
    assert shared == {"Greta": (table.keys["Eco"],), "Eco": (table.keys["Greta"],)}


def test_someone_with_no_ratings_is_named_to_the_gm_and_offered_no_test(table):
    assert "having no ratings" not in table.read(GM, "new_fight", table.scene)
    assert "Roll a test" in table.read("Lourdes")
    StoredSheet.unfiltered.filter(character__key=table.keys["Lourdes"]).delete()
    assert "Left out for having no ratings: Lourdes." in table.read(GM, "new_fight", table.scene)
    assert not any(offer in table.read("Lourdes") for offer in ("Roll a test", "Spend a Push"))


def test_the_foe_is_copied_in_with_its_suggested_modifiers(table):
    gm = table.members[GM]
    minor, major = (Card.objects.get(title=title).key for title in ("Mordisco", "Desgarro"))
    draft = FoeDraft("Jauría", Threat(3, 4, 5, 0), [minor], [major], suggested_modifiers=(Named("Rabia", 2),))
    foe = save_foe(by(gm), draft)
    assert "suggested_modifiers" not in form_on(table.get(GM, "new_fight", table.scene))
    table.start(foe=foe)
    assert table.view.difficulty == 4

    table.start(foe=foe, suggested_modifiers="on")
    delete_foe(by(gm), foe)
    Card.objects.filter(key=major).update(title="Otra")
    table.do(GM, "add_modifier", table.fight, label="Cojea", value="-1")
    table.close_phase()
    table.close_phase(dice=(1, 5))

    assert (table.margins, table.hand("Greta")) == ([-4, 0], ["Desgarro"])
    assert "Rabia" in table.log("Greta")


def test_the_dead_and_those_elsewhere_cannot_be_called(table):
    table.wound("Greta", 3)
    table.restage("Greta")
    for key in table.keys.values():
        response = unstarted(table, fighters=[key])
        assert "no longer" in errors_on(response)
        assert form_on(response)["body"] == "Ladra."
    assert not Encounter.objects.exists()


def test_too_many_participants_are_refused_by_the_number(table, monkeypatch):
    assert opening.MAX_PARTICIPANTS == 60
    monkeypatch.setattr(opening, "MAX_PARTICIPANTS", 1)
    assert "at most 1" in errors_on(unstarted(table, fighters=list(table.keys.values())))


def test_each_foe_shows_the_chance_of_those_who_are_ticked(table):
    def preview(**ticked):
        return text(table.send(GM, "new_fight", table.scene, preview="odds", foe=table.foe, **ticked))

    table.set_pools("Greta", fighting=3)
    alone = preview(fighters=[table.keys["Greta"]], agreed="kill")
    assert (
        "Kill 5 · Toll 1 50% If they spend Nothing Half All Escape 67% 83% 100% Other 50% 67% 100%" in alone
    )
    assert "spends half of the Fighting" in alone
    assert "If they spend" not in preview(agreed="nonsense")
