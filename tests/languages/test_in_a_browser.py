import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE, answered
from tests.browser.writer import Writer
from tests.languages.tongues import readers_of, with_languages
from tests.play.table import GM

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]


def test_the_gm_says_something_in_russian_and_previews_it_as_each_reader(person):
    table = with_languages()
    gm = person(table.client(GM), screen=PHONE)
    gm.visit(table.url("languages"))
    gm.page.goto(table.url("scene", table.scene))
    writer = Writer(gm.page)
    writer.type("Carraspea.\nTovarich.")
    writer.select("Tovarich", "Tovarich.")
    writer.use("In a language")
    writer.box.get_by_role("combobox", name="Language").select_option(label="Russian")

    gm.press("Preview the post")
    gm.press("Lourdes")
    passage = gm.page.locator("#proof .passage")
    assert passage.inner_text() == "Something is said in Russian."
    gm.press("Greta")
    expect(passage).to_contain_text("Tovarich.")

    with answered(gm.page):
        gm.page.locator("#composer .button--primary").click()
    assert readers_of(table, "Tovarich.") == {GM, "Greta"}
