import pytest
from django.db import connection
from django.db.models import Q
from django.test.utils import CaptureQueriesContext
from pytest_django.asserts import assertContains

from combat.foes import Threat
from rolnegro.campaigns.models import Role
from tests.browser.people import PHONE
from tests.decks.table import card, dogs, everything, foe_form, url
from tests.factories import MemberFactory


def test_empty_pages_say_what_to_do(client, db):
    gm = MemberFactory(role=Role.GM)
    client.force_login(gm.user)
    assertContains(client.get(url(gm, "decks")), "This deck is empty")
    assertContains(client.get(url(gm, "bestiary")), "Create a foe, and you can start a fight")


def test_more_foes_cost_the_bestiary_no_more_queries(client, gm, django_assert_num_queries):
    with CaptureQueriesContext(connection) as starter_foes:
        client.get(url(gm, "bestiary"))
    count = len(starter_foes)
    client.post(url(gm, "new_foe"), foe_form(gm), follow=True)
    with django_assert_num_queries(count):
        assertContains(client.get(url(gm, "bestiary")), "Dockers")


@pytest.fixture
def phone(person, client, gm):
    return person(client, screen=PHONE)


@pytest.fixture
def page(phone):
    return phone.page


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name).click()


def thin_out(gm):
    """Auditing a page takes time for each card on it, and they are all drawn alike."""
    campaign = gm.campaign
    campaign.foes.exclude(pk=dogs(gm).pk).delete()
    campaign.hazards.exclude(name="A Live Wire").delete()
    in_use = Q(foes__isnull=False) | Q(hazards__isnull=False) | ~Q(code="")
    kept = [one.to_deal() for one in campaign.cards.filter(in_use)]
    campaign.cards.exclude(title__in=[one.title for first in kept for one in (first, *first.linked)]).delete()


@pytest.mark.browser
def test_the_pages_are_accessible_and_fit_a_phone(phone, gm):
    thin_out(gm)
    bite = card(gm, "Infectious Bite")
    for route, *rows in (
        ("decks",),
        ("bestiary",),
        ("edit_card", bite),
        ("delete_card", bite),
        ("edit_foe", dogs(gm)),
    ):
        phone.visit(url(gm, route, *rows))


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
    page.get_by_role("group", name="Minor cards").get_by_role("combobox", name="Shock").select_option(
        "The Shakes"
    )
    press(page, "Save the foe")
    assert dogs(gm).threat == Threat(escape=4, other=7, kill=5, toll=3)
    assert [minor.title for minor in dogs(gm).as_rule().stakes.minor] == ["Infectious Bite", "The Shakes"]
