"""The three orders of action, and the strict one."""

from tests.play.pages import errors_on, form_on


def lineup(table):
    return [fighter.name for fighter in table.view.lineup]


def test_the_order_sets_the_columns_and_anyone_may_roll_first(turns):
    assert (lineup(turns), turns.asked("order")) == (["Greta", "Lourdes"], set())
    turns.direct("order", order="lowest_first")
    assert lineup(turns) == ["Lourdes", "Greta"]
    turns.roll("Greta", 3)
    assert lineup(turns) == ["Greta", "Lourdes"]


def test_in_a_free_order_the_group_sets_its_own(turns):
    turns.direct("order", order="free")
    prompt, greta, lourdes = turns.prompt("Lourdes", "order"), *turns.keys.values()
    offered = form_on(turns.get("Lourdes", "prompt", prompt))
    assert (offered["place_1"], offered["place_2"]) == (greta, lourdes)

    twice = turns.rebuffed("Lourdes", "prompt", prompt, place_1=lourdes, place_2=lourdes)
    assert "different place" in errors_on(twice)
    turns.do("Lourdes", "prompt", prompt, place_1=lourdes, place_2=greta)
    assert lineup(turns) == ["Lourdes", "Greta"]


def test_a_strict_order_asks_one_at_a_time(table):
    table.configure(strict_order=True)
    table.start()
    table.spend(2, 1)
    assert table.asked("roll") == {"Greta"}

    overtaken = table.prompt("Greta", "roll")
    table.direct("order", order="lowest_first")
    table.rebuffed("Greta", "prompt", overtaken, status=409)

    table.roll("Lourdes", 3)
    assert table.asked("roll") == {"Greta"}
