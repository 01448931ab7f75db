"""The GM takes a step back."""

from rolnegro.characters.models import Cause, LedgerLine
from rolnegro.encounters.models import CombatLogEntry
from rolnegro.scenes.models import Roll
from tests.play.pages import errors_on, form_on, poll, posts_on
from tests.play.table import GM, text


def faces():
    """Of each roll, and whether it stands."""
    return [(roll.faces[0][1], roll.voided_by is None) for roll in Roll.unfiltered.order_by("pk")]


def test_an_undone_roll_stays_in_sight_as_void_and_comes_up_the_same(turns):
    turns.roll("Greta", 1, body="Tropiezo.")
    history, page = (
        list(CombatLogEntry.unfiltered.order_by("pk").values()),
        turns.get("Lourdes", "scene", turns.scene),
    )

    turns.do(GM, "undo", turns.fight, **form_on(turns.get(GM, "direct_encounter", turns.fight), "undo"))

    assert (turns.hand("Greta"), turns.asked("toll"), turns.asked("roll")) == ([], set(), set(turns.names))
    assert list(CombatLogEntry.unfiltered.order_by("pk").values())[:-1] == history
    refreshed = poll(turns.client("Lourdes"), page)
    assert Roll.unfiltered.get().post.key in posts_on(refreshed)
    assert ("Void" in text(page), "Void" in text(refreshed)) == (False, True)

    turns.roll("Lourdes", 5)
    turns.roll("Greta")
    turns.undo()
    turns.roll("Greta", by=GM)
    assert faces() == [(1, False), (5, True), (1, False), (1, True)]


def test_rolls_made_by_closing_the_phase_go_together_and_keep_their_faces(turns):
    turns.close_phase(dice=(2, 5))
    turns.undo()
    assert (turns.margins, turns.sight.is_over) == ([], False)
    turns.roll("Lourdes")
    turns.close_phase()
    assert faces() == [(2, False), (5, False), (5, True), (2, True)]


def test_the_gm_can_order_new_dice_for_one_roll(turns):
    turns.roll("Greta", 1)
    turns.roll("Lourdes", 2)
    turns.undo()
    turns.undo(new_dice="on", reason="Dado mal leído")
    turns.roll("Greta", 6)
    turns.roll("Lourdes")

    assert faces()[2:] == [(6, True), (2, True)]
    page = turns.read("Lourdes")
    assert "anew" in page
    assert "Dado mal leído" in page


def test_reopened_spends_bring_new_dice(turns):
    turns.roll("Greta", 1)
    turns.undo()
    turns.undo()
    turns.answer("Lourdes", "spend", spend=1)
    turns.roll("Greta", 4)
    assert faces() == [(1, False), (4, True)]


def test_forms_from_before_the_undo_are_stale(turns):
    turns.roll("Greta", 3)
    toll, entry = turns.prompt("Greta", "toll"), turns.sight.undoable.key
    turns.undo()

    turns.rebuffed("Greta", "prompt", toll, point_1="health", status=409)
    again = turns.rebuffed(GM, "undo", turns.fight, entry=entry, reason="Me equivoqué")
    assert "Nothing was undone" in errors_on(again)
    assert form_on(again)["reason"] == "Me equivoqué"


def test_an_undone_proposal_cannot_be_ruled_on_nor_the_start_undone(fight):
    key = fight.propose("Greta", "Linterna", "-1")
    fight.undo()
    assert "undone" in errors_on(fight.rebuffed(GM, "rule_on_modifier", fight.fight, key, value="-1"))
    fight.rebuffed(GM, "undo", fight.fight, entry=CombatLogEntry.unfiltered.earliest("pk").key)


def test_another_scenes_spending_survives(fight):
    greta = fight.keys["Greta"]
    fight.answer("Greta", "spend", spend=3)
    elsewhere = fight.do(GM, "new_scene", title="El puente", cast=[greta]).url.split("/")[-2]
    fight.do("Greta", "roll_test", elsewhere, who=greta, ability="fighting", difficulty=4, spend=2, dice=[1])
    fight.undo()
    assert (fight.sheet("Greta").points("fighting"), faces()) == (4, [(1, True)])


def test_a_reversal_that_no_longer_fits_changes_nothing_and_offers_a_logged_correction(fight):
    fight.answer("Greta", "spend", spend=3)
    fight.set_pools("Greta", fighting=5)

    offer = fight.rebuffed(
        GM, "undo", fight.fight, entry=fight.sight.undoable.key, reason="Error", status=200
    )
    assert "Fighting −3" in text(offer)
    fight.do(GM, "undo", fight.fight, correct="", **form_on(offer))

    line = LedgerLine.unfiltered.latest("pk")
    assert (line.effect.by, line.after, line.cause, line.reason) == (1, 6, Cause.CORRECTION, "Error")
    assert fight.view.lineup[0].spend is None
    assert "corrected" in fight.log("Lourdes")


def test_no_correction_is_logged_if_the_reversal_fits_after_all(fight):
    fight.answer("Greta", "spend", spend=3)
    fight.undo(correct="")
    assert LedgerLine.unfiltered.latest("pk").cause == Cause.UNDO
    assert "corrected" not in fight.log()
