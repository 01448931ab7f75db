"""Proposing a modifier, and the GM's ruling."""

from rolnegro.encounters.models import DifficultyModifier
from tests.play.pages import errors_on, form_on
from tests.play.table import GM


def rule(table, key, **data):
    table.do(GM, "rule_on_modifier", table.fight, key, **data)


def test_a_proposal_holds_the_spends_open_until_one_click_on_the_panel_accepts_it(fight):
    key = fight.propose("Greta", "Desorientado", "−2", "Le dio la linterna")
    fight.spend(2, 1)
    assert (fight.sight.phase_key, fight.view.difficulty, fight.asked("rule")) == ("spends", 4, {GM})

    rule(fight, key, **form_on(fight.get(GM, "panel"), key))

    assert (fight.sight.phase_key, fight.view.difficulty, fight.asked("rule")) == ("turns", 2, set())
    assert "Le dio la linterna" in fight.log("Lourdes")


def test_a_ruling_changes_rejects_and_can_be_made_again(fight):
    key = fight.propose("Greta", "Niebla", "+2")
    chance = fight.view.chance
    rule(fight, key, value="+1", reason="Lleváis máscaras")
    assert fight.view.difficulty == 5
    assert fight.view.chance < chance

    rule(fight, key, reject="", reason="Se disipa")
    assert (fight.view.difficulty, fight.view.chance) == (4, chance)

    rule(fight, key, value="-3")
    assert fight.view.difficulty == 1
    log = fight.log()
    assert all(words in log for words in ("Lleváis máscaras", "Se disipa", "below 2"))


def test_an_aimed_modifier_touches_one_character(fight):
    fight.do(GM, "add_modifier", fight.fight, label="Sin gafas", value="2", target=fight.keys["Lourdes"])
    fight.close_phase()
    fight.close_phase(dice=(5, 5))
    assert (fight.view.difficulty, fight.margins) == (4, [1, -1])


def test_proposals_close_with_the_spends_and_the_words_are_kept(turns):
    typed = {"label": "Tarde", "value": "-1", "reason": "Se me olvidó"}
    response = turns.rebuffed("Greta", "propose_modifier", turns.fight, **typed)
    assert "closed" in errors_on(response)
    assert typed.items() <= form_on(response).items()
    assert turns.url("propose_modifier", turns.fight) not in turns.get("Greta", "scene", turns.scene).text


def test_a_proposal_left_open_at_the_lock_counts_once_it_is_accepted(fight):
    key = fight.propose("Greta", "Niebla", "-1")
    fight.close_phase()
    assert fight.view.difficulty == 4
    rule(fight, key, value="-1")
    assert (fight.sight.phase_key, fight.view.difficulty) == ("turns", 3)


def test_a_value_is_one_whole_number_within_the_limit(fight):
    fight.propose("Greta", "Niebla", " - 20 ")
    assert DifficultyModifier.unfiltered.get().value == -20
    for value in ("21", "-21", "1.5", "1 2"):
        fight.rebuffed("Greta", "propose_modifier", fight.fight, label="Niebla", value=value)
