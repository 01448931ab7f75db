"""Changing the difficulty after the rolls: a preview first, and never a new die."""

import pytest

from combat.card_rules.consequences import Extent, Lose
from combat.card_rules.rules import when
from combat.card_rules.triggers import OwnTest, RequiredResult
from rolnegro.encounters.models import CombatLogEntry
from rolnegro.scenes.models import Roll
from tests.play.fight_cards import hold
from tests.play.pages import form_on
from tests.play.table import GM, text


@pytest.fixture
def won(turns):
    """By margins of 1 and 0."""
    turns.close_phase(dice=(3, 3))
    return turns


def preview(table, route, *args, **data):
    return table.rebuffed(GM, route, table.fight, *args, status=200, **data)


def confirm(table, shown, route, *args):
    table.do(GM, route, table.fight, *args, **form_on(shown))


def test_nothing_changes_until_the_preview_is_confirmed(won):
    history, rolls = (
        list(CombatLogEntry.unfiltered.order_by("pk").values()),
        list(Roll.unfiltered.order_by("pk").values()),
    )
    shown = preview(won, "add_modifier", label="Suelo mojado", value="+1", reason="Llovía")
    assert all(words in text(shown) for words in ("from 1 to 0", "from 0 to −1", "Mordisco", "Defeat"))

    confirm(won, shown, "add_modifier")

    assert (won.margins, won.hand("Lourdes"), won.view.outcome.ending) == ([0, -1], ["Mordisco"], "defeat")
    assert list(Roll.unfiltered.order_by("pk").values()) == rolls
    assert list(CombatLogEntry.unfiltered.order_by("pk").values())[:-1] == history
    assert "Llovía" in won.read("Greta")

    won.undo()
    assert (won.margins, won.hand("Lourdes"), won.sight.modifiers) == ([1, 0], [], [])


def test_a_rejection_and_a_change_of_column_are_previewed_too(fight):
    key = fight.propose("Greta", "Niebla", "+1")
    fight.do(GM, "rule_on_modifier", fight.fight, key, value="+1")
    fight.close_phase()
    fight.close_phase(dice=(4, 6))
    assert fight.hand("Greta") == ["Mordisco"]

    confirm(fight, preview(fight, "rule_on_modifier", key, reject=""), "rule_on_modifier", key)
    assert (fight.margins, fight.hand("Greta")) == ([0, 2], [])

    confirm(fight, preview(fight, "give_direction", "column", column="escape"), "give_direction", "column")
    assert fight.margins == [1, 3]


def test_a_confirmation_previews_again_if_the_fight_has_moved(turns):
    turns.roll("Greta", 3)
    shown = preview(turns, "add_modifier", label="Suelo mojado", value="+1")
    turns.roll("Lourdes", 3)

    again = preview(turns, "add_modifier", **form_on(shown))
    assert "Mordisco" in text(again)
    confirm(turns, again, "add_modifier")
    assert turns.margins == [0, -1]


def test_a_confirmation_never_does_what_its_preview_did_not_show(won):
    shown = preview(won, "add_modifier", label="Suelo mojado", value="+1")
    preview(won, "add_modifier", **form_on(shown) | {"value": "+5"})

    won.wound("Lourdes", 2)
    assert "Lourdes dies" not in text(shown)
    assert "Lourdes dies" in text(preview(won, "add_modifier", **form_on(shown)))


def test_a_reward_won_by_a_correction_reopens_the_fight(won):
    shown = preview(won, "add_modifier", label="Por la espalda", value="-3", target=won.keys["Greta"])
    confirm(won, shown, "add_modifier")
    assert (won.margins, won.asked("reward")) == ([3, 0], {"Greta"})
    assert "Under way" in won.read("Greta", "encounters")


def test_a_change_that_moves_no_margin_needs_no_preview(turns):
    turns.roll("Greta", 3)
    turns.do(GM, "add_modifier", turns.fight, label="Sin gafas", value="+1", target=turns.keys["Lourdes"])
    turns.roll("Lourdes", 3)
    assert turns.margins == [1, -1]


def test_correcting_away_and_back_gives_a_card_the_face_that_it_rolled(table):
    hold(
        table,
        "Greta",
        "Nervios",
        when(OwnTest(result=RequiredResult.FAILURE), Lose("stability", extent=Extent.DIE)),
    )
    table.start()
    table.spend(0, 0)
    table.roll("Greta", 3, 3)
    for value, stability in (("-1", 4), ("+1", 1)):
        confirm(table, preview(table, "add_modifier", label=f"Niebla {value}", value=value), "add_modifier")
        assert table.sheet("Greta").points("stability") == stability
