"""The GM closes a phase rather than wait."""

from tests.play.pages import errors_on, form_on
from tests.play.table import GM


def test_the_panels_button_carries_a_silent_table_to_the_end(table):
    def click(*dice):
        form = form_on(table.get(GM, "direct_encounter", table.fight), "close-phase")
        table.do(GM, "close_phase", table.fight, dice=dice, **form)

    table.start(agreed="")
    table.answer("Greta", "vote", objective="escape")
    click()
    assert table.view.objective == "escape"

    table.answer("Greta", "spend", spend=3)
    click()
    assert [fighter.spend for fighter in table.view.lineup] == [3, 0]

    table.roll("Lourdes", 3)
    click(6)
    assert (table.margins, table.hand("Lourdes"), table.sheet("Lourdes").points("fighting")) == (
        [0, 3],
        [],
        5,
    )

    click()
    assert (table.sight.is_over, table.sheet("Greta").pushes) == (True, 3)

    click()
    assert table.sight.prompts == []


def test_closing_a_vote_with_no_votes_leaves_the_choice_to_the_gm(table):
    table.start(agreed="")
    table.close_phase()
    table.answer(GM, "break_tie", objective="topple")
    assert table.view.objective == "topple"


def test_a_stale_click_never_closes_the_next_phase(turns):
    for stage in ("vote", "spends", "rewards", "over"):
        assert "already ended" in errors_on(turns.rebuffed(GM, "close_phase", turns.fight, stage=stage))
    assert turns.get(GM, "close_phase", turns.fight).status_code == 405
