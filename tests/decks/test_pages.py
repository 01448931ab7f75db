import pytest
from axe_playwright_python.sync_playwright import Axe
from django.db import connection
from django.test.utils import CaptureQueriesContext
from pytest_django.asserts import assertContains

from combat.foes import Threat
from rolnegro.campaigns.models import Role
from tests.decks.table import card, dogs, everything, foe_form, url
from tests.factories import MemberFactory


def test_empty_pages_say_what_to_do(client, db):
    gm = MemberFactory(role=Role.GM)
    client.force_login(gm.user)
    assertContains(client.get(url(gm, "decks")), "This deck is empty")
    assertContains(client.get(url(gm, "bestiary")), "Create a foe, and you can start a fight")


def test_more_foes_cost_the_bestiary_no_more_queries(client, gm, django_assert_num_queries):
    with CaptureQueriesContext(connection) as three_foes:
        client.get(url(gm, "bestiary"))
    count = len(three_foes)
    client.post(url(gm, "new_foe"), foe_form(gm), follow=True)
    with django_assert_num_queries(count):
        assertContains(client.get(url(gm, "bestiary")), "Dockers")


@pytest.fixture
def page(browser, live_server, client, gm):
    """The GM's phone. Any error in its console fails the test."""
    errors = []
    viewport = {"width": 360, "height": 740}
    with browser.new_context(base_url=live_server.url, locale="en-GB", viewport=viewport) as phone:
        phone.add_cookies(
            [{"name": name, "value": c.value, "url": live_server.url} for name, c in client.cookies.items()]
        )
        page = phone.new_page()
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(error.message))
        yield page
    assert errors == []


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name).click()


@pytest.mark.browser
def test_the_pages_are_accessible_and_fit_a_phone(page, gm):
    bite = card(gm, "Infectious Bite")
    for route, *rows in (
        ("decks",),
        ("bestiary",),
        ("edit_card", bite),
        ("delete_card", bite),
        ("edit_foe", dogs(gm)),
    ):
        assert page.goto(url(gm, route, *rows)).ok
        results = Axe().run(page)
        assert not results.violations_count, results.generate_report()
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, route


@pytest.mark.browser
def test_an_editor_saved_untouched_changes_nothing(page, gm):
    before = everything()
    page.goto(url(gm, "edit_foe", gm.campaign.foes.get(name="The Man in the Grey Raincoat")))
    press(page, "Save the foe")
    assert page.get_by_role("status").text_content() == "The foe is saved."
    page.goto(url(gm, "edit_card", card(gm, "A Slug in the Gut")))
    press(page, "Save the card")
    assert page.get_by_role("status").text_content() == "The card is saved."
    assert everything() == before


@pytest.mark.browser
def test_choosing_a_tier_fills_in_numbers_that_can_then_be_changed(page, gm):
    page.goto(url(gm, "edit_foe", dogs(gm)))
    page.get_by_label("Tier").select_option("Overwhelming")
    page.get_by_label("Kill", exact=True).fill("5")
    page.get_by_role("group", name="Minor cards").get_by_label("Shock").select_option("The Shakes")
    press(page, "Save the foe")
    assert dogs(gm).threat == Threat(escape=4, other=7, kill=5, toll=3)
    assert [minor.title for minor in dogs(gm).as_rule().stakes.minor] == ["Infectious Bite", "The Shakes"]
