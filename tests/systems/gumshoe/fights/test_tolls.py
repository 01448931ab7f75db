"""Settling the Toll."""

from tests.play.pages import errors_on, form_on
from tests.play.table import Table, text


def pools(table, name="Greta"):
    return [table.sheet(name).points(one) for one in ("athletics", "fighting", "health")]


def after_a_roll(face, toll, **points):
    """Greta, alone and with no spend, succeeds with a 4."""
    table = Table(("Greta",), toll=toll)
    table.start()
    table.spend(0)
    if points:
        table.set_pools("Greta", **points)
    table.roll("Greta", face)
    return table


def test_the_form_as_drawn_pays_from_the_fullest_pools(db):
    table = after_a_roll(4, toll=4)
    prompt = table.prompt("Greta", "toll")
    table.do("Greta", "prompt", prompt, **form_on(table.get("Greta", "prompt", prompt)))
    assert (pools(table), table.hand("Greta"), table.sight.is_over) == ([3, 3, 4], [], True)


def test_any_mix_will_do_as_long_as_each_pool_can_pay(db):
    table = after_a_roll(4, toll=2, health=1)
    prompt = table.prompt("Greta", "toll")
    over = table.rebuffed("Greta", "prompt", prompt, point_1="health", point_2="health", body="Sangro.")
    assert "the pool has 1" in errors_on(over)
    assert form_on(over)["body"] == "Sangro."
    table.rebuffed("Greta", "prompt", prompt, point_1="health", point_2="stability")
    table.rebuffed("Greta", "prompt", prompt, point_1="health")

    table.answer("Greta", "toll", point_1="health", point_2="athletics")
    assert pools(table) == [3, 6, 0]


def test_a_success_may_take_the_minor_card_instead_and_is_warned_if_it_kills(db):
    table = after_a_roll(4, toll=1)
    table.wound("Greta", 2)
    page = text(table.get("Greta", "prompt", table.prompt("Greta", "toll")))
    assert "Mordisco" in page
    assert "Greta will die." in page

    table.answer("Greta", "toll", choice="refuse", point_1="health")
    assert (pools(table), table.hand("Greta")[-1], table.sheet("Greta").fate) == (
        [4, 6, 4],
        "Mordisco",
        "dead",
    )


def test_a_failure_must_pay_and_takes_no_second_card(db):
    table = after_a_roll(3, toll=1)
    table.rebuffed("Greta", "prompt", table.prompt("Greta", "toll"), choice="refuse")
    table.answer("Greta", "toll", point_1="fighting")
    assert (pools(table), table.hand("Greta")) == ([4, 5, 4], ["Mordisco"])


def test_a_toll_that_leaves_no_choice_is_not_asked(db):
    unable = after_a_roll(4, toll=2, athletics=0, fighting=0, health=1)
    assert (pools(unable), unable.hand("Greta"), unable.asked("toll")) == ([0, 0, 1], ["Mordisco"], set())
    drained = after_a_roll(3, toll=2, athletics=0, fighting=0, health=1)
    assert (pools(drained), drained.hand("Greta"), drained.asked("toll")) == ([0, 0, 0], ["Mordisco"], set())
    free = after_a_roll(4, toll=0)
    assert (pools(free), free.hand("Greta"), free.asked("toll")) == ([4, 6, 4], [], set())


def test_pools_emptied_while_the_toll_waits_leave_a_way_on(turns):
    turns.roll("Greta", 3)
    turns.roll("Lourdes", 2)
    for name in turns.names:
        turns.set_pools(name, athletics=0, fighting=0, health=0)

    turns.rebuffed("Greta", "prompt", turns.prompt("Greta", "toll"), point_1="health")
    turns.answer("Greta", "toll", choice="refuse")
    turns.answer("Lourdes", "toll", point_1="health")
    assert (turns.sight.is_over, turns.hand("Greta"), turns.hand("Lourdes")) == (
        True,
        ["Mordisco"],
        ["Mordisco"],
    )


def test_a_campaign_may_spare_failures_the_toll(table):
    table.configure(toll_after_failure=False)
    table.start()
    table.close_phase()
    table.close_phase(dice=(3, 4))
    assert (pools(table, "Greta"), pools(table, "Lourdes")) == ([4, 6, 4], [4, 5, 4])
