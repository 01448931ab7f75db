"""Filing a theory with one thumb, and finding it on the board."""

import pytest
from playwright.sync_api import expect

from rolnegro.case.models import Kind
from tests.browser.people import PHONE, answered
from tests.case.table import CaseTable
from tests.case.theories.writing import known
from tests.play.table import GM

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]


def test_a_theory_keeps_its_words_and_ticks_through_a_reload_and_hangs_on_the_board(person):
    table = CaseTable()
    tomb = known(table, "El panteón", kind=Kind.PLACE)
    *_, last = (known(table, f"Suceso {number}", kind=Kind.EVENT) for number in range(9))
    table.link(tomb, last)
    greta = person(table.client("Greta"), screen=PHONE, scheme="dark", language="es")
    page = greta.page

    greta.visit(last.get_absolute_url())
    greta.follow("Start a theory from this")
    greta.fill(title="Fue el hijo")
    expect(page.get_by_label("El panteón")).to_have_count(0)
    greta.fill(find="panteon")
    page.get_by_label("El panteón").check()
    greta.fill(find="suceso 3")
    expect(page.locator(".picker li")).to_have_count(3)
    page.reload()
    expect(page.get_by_label("El panteón")).to_be_checked()
    expect(page.get_by_label("Suceso 8")).to_be_checked()
    greta.press("Save the theory")

    greta.follow("See it on the board")
    expect(page.locator(".pinned:visible")).to_have_count(3)
    with answered(page):
        page.locator(".pinned:visible", has_text="El panteón").click()
    greta.sees("Fue el hijo")
    greta.visit(table.url("case_timeline"))


def test_the_gms_tabs_share_one_row_on_the_narrowest_phone(person):
    table = CaseTable()
    table.prepare("La carta")
    gm = person(table.client(GM), screen=PHONE, language="es")
    gm.page.set_viewport_size({"width": 320, "height": 640})
    gm.visit(table.url("case_board"))
    tabs = gm.page.locator(".case-tabs")
    assert tabs.evaluate("row => row.scrollWidth <= row.clientWidth")
    tops = tabs.get_by_role("link").evaluate_all("links => links.map((link) => link.offsetTop)")
    assert (len(tops), len(set(tops))) == (5, 1)
