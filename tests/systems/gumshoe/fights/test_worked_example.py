"""The rules' worked example and its variant, played through the pages."""

import re

import pytest

from tests.play.table import GM, Table

pytestmark = pytest.mark.django_db

NAMES = ("Marie Jane", "Lourdes", "Jean Pol", "Greta", "Fabian", "Héctor")


@pytest.fixture
def table():
    table = Table(NAMES)
    table.start(agreed="")
    for name in NAMES:
        table.answer(name, "vote", objective="render_helpless" if name == "Greta" else "break_through")
    dazed = table.propose("Lourdes", "Desorientado", "-2")
    table.do(GM, "rule_on_modifier", table.fight, dazed, value="-2")
    table.do(GM, "add_modifier", table.fight, label="Impredecible", value="+1")
    fog = table.propose("Fabian", "Niebla tóxica", "+2")
    table.do(GM, "rule_on_modifier", table.fight, fog, value="+1", reason="Lleváis máscaras")
    table.spend(3, 3, 2, 2, 1, 1)
    return table


def row(page, heading):
    cells = re.search(rf'<th scope="row">{heading}</th>(.*?)</tr>', page, re.DOTALL)[1]
    return ["".join(cell.split()) for cell in re.findall(r"<td>(.*?)</td>", cells, re.DOTALL)]


def test_the_worked_example(table):
    for who in (GM, "Greta"):
        assert "46114 of the 46656" in table.read(who, "combat_log", table.fight)

    table.roll("Marie Jane", 3, body="Le lanzo la chaqueta al hocico.")
    table.answer("Marie Jane", "toll", point_1="athletics")
    table.roll("Lourdes", 5)
    table.answer("Lourdes", "toll", point_1="health")
    table.roll("Jean Pol", 2)
    table.answer("Jean Pol", "toll", choice="refuse")
    table.roll("Greta", 1)
    table.answer("Greta", "toll", point_1="health")
    table.roll("Fabian", 2)
    table.answer("Fabian", "toll", point_1="fighting")
    table.roll("Héctor", 3)
    table.answer("Héctor", "toll", point_1="athletics")

    page = table.get("Greta", "combat_log", table.fight).text
    assert row(page, "Spend") == ["3", "3", "2", "2", "1", "1"]
    assert [cell.split("<span")[0] for cell in row(page, "Margin")] == ["2", "<u>3</u>", "0", "−1", "−1", "0"]
    assert row(page, "Total")[:5] == ["<s>2</s>", "<s>5</s>", "<s>5</s>", "<s>4</s>", "<s>3</s>"]
    assert row(page, "Total")[5].endswith(">3</strong>")

    scene = table.read("Greta")
    assert "Le lanzo la chaqueta al hocico." in scene
    assert (
        "Victory Final Total: 3. Marie Jane and Lourdes tell how it is won. Lourdes earns a reward." in scene
    )
    assert [table.hand(name) for name in NAMES] == [[], [], ["Mordisco"], ["Mordisco"], ["Mordisco"], []]
    pools = [[table.sheet(name).points(one) for one in ("fighting", "athletics", "health")] for name in NAMES]
    assert pools == [[3, 3, 4], [3, 4, 3], [4, 4, 4], [4, 4, 3], [4, 4, 4], [5, 3, 4]]

    table.answer("Lourdes", "reward", reward="push ")
    assert table.sheet("Lourdes").pushes == 3
    assert table.sight.is_over
    assert "El perro Victory" in table.read("Greta", "encounters")


def test_the_variant_in_which_hector_withdraws(table):
    table.answer("Héctor", "withdraw")
    assert table.sheet("Héctor").points("fighting") == 6
    assert "Target Difficulty 4 Absences" in table.read("Greta", "combat_log", table.fight)

    table.close_phase(dice=(3, 5, 2, 1, 2))

    assert table.view.toll == 2
    assert table.margins == [1, 3, -1, -2, -2]
    assert "Defeat Final Total: −1." in table.read("Greta")
    assert table.sight.is_over
    assert not any(fighter.earned_reward for fighter in table.view.lineup)
    assert [table.hand(name) for name in NAMES] == [[], [], ["Mordisco"], ["Desgarro"], ["Desgarro"], []]
