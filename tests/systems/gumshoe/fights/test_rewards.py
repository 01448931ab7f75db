"""Choosing a reward, the GM's consent, and a death that waits for both."""

import pytest

from tests.play.table import GM


@pytest.fixture
def dying(turns):
    """Greta has a reward, and Lourdes her third Injury."""
    turns.wound("Lourdes", 2)
    turns.close_phase(dice=(6, 2))
    assert (turns.sheet("Lourdes").fate, turns.sight.phase_key) == ("dying", "rewards")
    return turns


def offer_rescue(table):
    table.answer("Greta", "reward", reward=f"rescue {table.keys['Lourdes']}")


def test_a_refill_is_of_an_ability_that_pays_no_toll(turns):
    turns.set_pools("Greta", stability=1)
    turns.close_phase(dice=(6, 3))
    assert turns.asked("reward") == {"Greta"}
    for reward in ("refill fighting", "redirect ", f"rescue {turns.keys['Lourdes']}"):
        turns.rebuffed("Greta", "prompt", turns.prompt("Greta", "reward"), reward=reward)

    turns.answer("Greta", "reward", reward="refill stability")
    assert (turns.sheet("Greta").points("stability"), turns.sheet("Greta").pushes) == (4, 2)
    assert turns.sight.is_over


def test_a_rescue_with_consent_cancels_the_injury(dying):
    offer_rescue(dying)
    assert dying.sheet("Lourdes").fate == "dying"
    dying.answer(GM, "consent")
    assert (dying.sheet("Lourdes").fate, dying.hand("Lourdes")) == ("in_play", ["Rasguño"] * 2)
    assert dying.sheet("Greta").pushes == 2


def test_without_consent_the_push_is_kept_and_the_dead_get_a_last_breath(dying):
    offer_rescue(dying)
    dying.answer(GM, "consent", choice="decline")
    assert (dying.sheet("Lourdes").fate, dying.sheet("Greta").pushes) == ("dead", 3)
    assert "last breath" in dying.read("Lourdes")
    dying.answer("Lourdes", "narrate", body="Seguid sin mí.")


def test_only_the_dead_characters_player_is_invited_to_draft_another(dying):
    invitation = "Your character is dead. Draft another"
    offer_rescue(dying)
    assert invitation not in dying.read("Lourdes")
    dying.answer(GM, "consent", choice="decline")
    assert [who for who in (GM, *dying.names) if invitation in dying.read(who)] == ["Lourdes"]


def test_only_the_two_buttons_answer_an_offer(dying):
    offer_rescue(dying)
    dying.rebuffed(GM, "prompt", dying.prompt(GM, "consent"), choice="no")


def test_consent_to_one_offer_is_not_consent_to_the_next(turns):
    turns.wound("Lourdes", 2)
    turns.do(GM, "add_modifier", turns.fight, label="A ciegas", value="3", target=turns.keys["Lourdes"])
    turns.close_phase(dice=(6, 1))
    offer_rescue(turns)
    stale = turns.prompt(GM, "consent")
    turns.answer("Greta", "reward", reward="redirect ")

    turns.rebuffed(GM, "prompt", stale, status=409)
    turns.answer(GM, "consent")
    assert (turns.view.outcome.ending, turns.view.outcome.total) == ("defeat", -2)
    assert (turns.sheet("Lourdes").fate, turns.sheet("Greta").pushes) == ("dead", 2)
