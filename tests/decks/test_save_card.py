import pytest
from pytest_django.asserts import assertContains, assertNotContains

from combat.cards import Card, Harm, Severity
from rolnegro.decks import queries
from tests.decks.table import card, card_form, dogs, everything, url


def test_it_works(client, gm):
    typed = card_form(kind="both", severity="major", modifier="−2", counts_as="2")
    response = client.post(url(gm, "new_card"), typed)
    saved = card(gm, "Black Eye")
    assert response.url == f"{url(gm, 'decks')}#card-{saved.key}"
    assert saved.as_rule() == Card("Black Eye", (Harm.INJURY, Harm.SHOCK), Severity.MAJOR, "It shows.", -2, 2)


@pytest.mark.parametrize(
    ("kind", "decks"), [("injury", {"decks"}), ("shock", {"shock_deck"}), ("both", {"decks", "shock_deck"})]
)
def test_a_card_is_in_the_decks_of_its_kind(client, gm, kind, decks):
    assertContains(client.post(url(gm, "new_card"), card_form(kind=kind), follow=True), "Black Eye")
    assert {
        deck for deck in ("decks", "shock_deck") if "Black Eye" in client.get(url(gm, deck)).text
    } == decks


def test_a_foe_deals_the_card_as_it_was_last_written(client, gm):
    client.post(url(gm, "edit_card", card(gm, "Infectious Bite")), card_form(kind="shock"))
    assert dogs(gm).as_rule().stakes.minor == (Card("Black Eye", (Harm.SHOCK,), Severity.MINOR, "It shows."),)


def test_a_double_submit_makes_one_card(client, gm):
    typed = card_form()
    first, second = (client.post(url(gm, "new_card"), typed) for _ in range(2))
    assert first.url == second.url
    assert gm.campaign.cards.filter(title="Black Eye").count() == 1


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [
        ("title", " ", "required"),
        ("title", "x" * 81, "at most 80"),
        ("text", "It shows." + "x" * 1000, "The limit is 1000"),
        ("kind", "curse", "valid choice"),
        ("severity", "", "required"),
        ("modifier", "a bit", "whole number"),
        ("modifier", "-99999", "-20"),
        ("counts_as", "3", "valid choice"),
    ],
)
def test_bad_input_is_named_and_keeps_the_text(client, gm, field, value, message):
    before = everything()
    response = client.post(url(gm, "new_card"), card_form(**{field: value}))
    assertContains(response, "It shows.", status_code=422)
    assert message in response.context["form"].errors[field][0]
    assert everything() == before


def test_markup_stays_text(client, gm):
    response = client.post(url(gm, "new_card"), card_form(title="<i>Eye", text="<u>ow"), follow=True)
    assertContains(response, "&lt;i&gt;Eye")
    assertNotContains(response, "<u>")


@pytest.mark.parametrize(
    ("title", "change", "foe"),
    [
        ("Infectious Bite", {"severity": "major"}, "Scrapyard Dogs"),
        ("Grazed by a Bullet", {"kind": "shock"}, "The Man in the Grey Raincoat"),
        ("Grazed by a Bullet", {"kind": "both"}, "The Man in the Grey Raincoat"),
    ],
)
def test_a_change_that_would_break_a_foes_slot_is_refused(client, gm, title, change, foe):
    before = everything()
    response = client.post(url(gm, "edit_card", card(gm, title)), card_form(**change))
    assertContains(response, f"a foe that deals it: {foe}.", status_code=422)
    assertContains(response, "It shows.", status_code=422)
    assert everything() == before


def test_a_killing_card_is_found_under_its_new_name(client, gm):
    client.post(url(gm, "edit_card", card(gm, "Out of Control")), card_form(kind="shock", severity="major"))
    assert [major.title for major in queries.killing_stakes(gm).major] == ["Black Eye"]


@pytest.mark.parametrize(("kind", "severity"), [("injury", "major"), ("shock", "minor")])
def test_a_killing_card_keeps_its_kind_and_severity(client, gm, kind, severity):
    before = everything()
    page = url(gm, "edit_card", card(gm, "Out of Control"))
    assertContains(
        client.post(page, card_form(kind=kind, severity=severity)), "cannot change", status_code=422
    )
    assert everything() == before
