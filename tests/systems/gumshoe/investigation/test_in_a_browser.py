import pytest

from rolnegro.characters.models import Character
from sombra.sheets import Sheet
from tests.browser.people import PHONE, answered
from tests.case.leads import hide, known, teach
from tests.factories import make_sombra
from tests.play.table import GM, Table
from tests.systems.sombra.table import SCORES

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]

ROWS_OF_TABS = """() => new Set(
  [...document.querySelectorAll("#composer .box-tools > details > summary, #composer .box-tools > button")]
    .map((tab) => Math.round(tab.getBoundingClientRect().top))
).size"""


def test_on_a_phone_a_player_asks_the_gm_delivers_and_a_push_buys_more(person):
    table = Table()
    for name in table.names:
        teach(table, name, "Medicina forense", "Teología", "Bajos fondos")
    make_sombra(table.members[GM], Character.objects.get(name="Lourdes"), Sheet(SCORES))
    hide(table, "La herida del costado", "Medicina forense", sells=1, is_core=True)
    hide(table, "El casquillo", "Balística")
    scene = table.url("scene", table.scene)
    greta, lourdes, gm = (
        person(table.client(who), screen=PHONE, language="es") for who in (*table.names, GM)
    )

    lourdes.visit(scene)
    assert lourdes.page.evaluate(ROWS_OF_TABS) == 1
    lourdes.unfold("Ability")
    lourdes.page.wait_for_selector("[name=trait]")
    lourdes.page.wait_for_selector("[name=investigate]")
    lourdes.check()

    greta.visit(scene)
    assert greta.page.evaluate(ROWS_OF_TABS) == 1
    greta.unfold("Inquire")
    greta.pick("investigate", "Medicina forense")
    greta.check()
    with answered(greta.page):
        greta.page.locator("#composer .button--primary").click()

    gm.visit(table.url("case_unfound"))
    gm.visit(scene)
    for button in ("Entregar", "Ofrecer por un Impulso"):
        with answered(gm.page):
            gm.page.get_by_role("button", name=button).first.click()
        gm.check()
    greta.sees("Con un Impulso sacarías más de Medicina forense")
    greta.check()
    greta.press("Spend a Push")
    assert [position for _title, position in known(table, "Lourdes")] == [0, 1]
