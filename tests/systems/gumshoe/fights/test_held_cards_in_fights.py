from combat.card_rules.consequences import Modify
from combat.card_rules.rules import while_held
from tests.play.fight_cards import COSTLY_TESTS, GLARE, hold, hold_a_dazzling_card
from tests.play.table import GM


def test_what_a_held_card_does_reaches_only_its_holder_and_the_gm(table):
    hold(table, "Greta", "Pánico secreto", COSTLY_TESTS)
    table.start()
    table.spend(0, 0)
    table.roll("Greta", 4)

    assert table.sheet("Greta").points("stability") == 3
    for who, knows in [("Greta", True), (GM, True), ("Lourdes", False)]:
        for page in (table.get(who, "scene", table.scene), table.get(who, "combat_log", table.fight)):
            assert page.status_code == 200
            assert ("“Pánico secreto”: " in page.text) is knows, who
            assert ("Pánico secreto" in page.text) is knows, who


def test_the_gm_says_which_situations_hold_at_the_start_and_later(table):
    assert GLARE not in table.read(GM, "new_fight", table.scene)
    hold_a_dazzling_card(table, "Greta")
    hold(table, "Lourdes", "Miope", while_held(Modify(-1, situation=GLARE)))
    assert GLARE in table.read(GM, "new_fight", table.scene)
    table.start(situations=[GLARE])
    assert "Deslumbrado +1 to your Toll" in table.read("Greta")
    table.spend(0, 0)
    table.roll("Greta", 6)

    assert "Situations that cards name" in table.read(GM, "direct_encounter", table.fight)
    assert GLARE in table.read(GM, "give_direction", table.fight, "situations")
    table.rebuffed(GM, "give_direction", table.fight, "situations", situations=["bajo el agua"])
    table.direct("situations")
    table.roll("Lourdes", 6)

    assert table.margins == [0, 2]
    assert "The Toll for Greta is 2 (Deslumbrado +1)." in table.log("Lourdes")
