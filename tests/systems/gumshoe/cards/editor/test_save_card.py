import pytest
from pytest_django.asserts import assertContains, assertNotContains

from combat.card_rules import consequences as c
from combat.card_rules import triggers as t
from combat.card_rules.rules import when, while_held
from combat.cards import Card, Harm, Severity
from rolnegro.decks import queries
from rolnegro.decks.models import CardKind
from tests.decks.table import card, everything, url
from tests.decks.writing import bare_gm, card_form, foe_dealing, killing_card, write

PENALTY = {"r1-trigger": "receipt", "r1-e1-effect": "modify", "r1-e1-value": "−2"}


@pytest.fixture
def gm(db, client):
    return bare_gm(client)


def test_it_works_and_a_double_submit_makes_one_card(client, gm):
    typed = card_form(
        kind="both", severity="major", counts_as="2", continuity="on", nonlethal="on", **PENALTY
    )
    responses = [client.post(url(gm, "new_card"), typed) for _ in range(2)]
    saved = gm.campaign.cards.get()
    assert {response.url for response in responses} == {f"{url(gm, 'decks')}#card-{saved.key}"}
    rules = (while_held(c.Modify(-2)),)
    assert saved.as_rule() == Card(
        "Black Eye", tuple(Harm), Severity.MAJOR, "It shows.", rules, 2, True, True
    )


def test_a_card_is_in_the_decks_of_its_kind(client, gm):
    for kind in CardKind:
        write(gm, kind, kind=kind)
    for deck, titles in (("decks", ["both", "injury"]), ("shock_deck", ["both", "shock"])):
        assert [one.title for one in client.get(url(gm, deck)).context["found"]] == titles


def test_the_filter_reads_titles_texts_and_rules_without_accents(client, gm):
    write(gm, "Quemazón", text="It stings.")
    write(gm, "Gash", when(t.AllyTest("first_aid"), c.Shed()), severity=Severity.MAJOR)
    for query, titles in (("QUEMAZON", ["Quemazón"]), ("stings", ["Quemazón"]), ("aid gash", ["Gash"])):
        assert [one.title for one in client.get(url(gm, "decks"), {"q": query}).context["found"]] == titles
    assertContains(client.get(url(gm, "decks"), {"q": "owl"}), "No card in this deck mentions “owl”.")


def test_a_preview_words_the_rules_and_neither_saves_nor_complains(client, gm):
    typed = card_form(title="", **PENALTY)
    live = client.post(url(gm, "new_card"), typed | {"preview": "live"})
    assertContains(live, "−2 to all your tests.", count=2)
    assertNotContains(live, "<input")
    page = client.post(url(gm, "new_card"), typed | {"preview": "add:story"})
    assertContains(page, 'name="r2-event"')
    assertNotContains(page, "errorlist")
    assert not gm.campaign.cards.exists()


def test_a_new_title_reaches_foes_and_the_cards_that_lead_to_it(client, gm):
    bite = write(gm, "Bite")
    write(gm, "Scratch", when(t.RECEIPT, c.Trade("Bite")))
    dogs = foe_dealing(gm, "Dogs", bite)
    client.post(url(gm, "edit_card", bite), card_form(kind="shock"))
    assert dogs.as_rule().stakes.minor == (Card("Black Eye", (Harm.SHOCK,), Severity.MINOR, "It shows."),)
    assert card(gm, "Scratch").as_rule().leads_to == ("Black Eye",)


def test_bad_input_is_named_and_keeps_what_was_typed(client, gm):
    write(gm, "Bite")
    before = everything()
    for field, value, message in (
        ("title", " ", "required"),
        ("title", "x" * 81, "at most 80"),
        ("title", "bíte", "already has “Bite”"),
        ("text", "It shows." + "x" * 1000, "The limit is 1000"),
        ("kind", "curse", "valid choice"),
        ("severity", "", "required"),
        ("counts_as", "3", "valid choice"),
    ):
        response = client.post(url(gm, "new_card"), card_form(**{field: value}, **PENALTY))
        assertContains(response, "It shows.", status_code=422)
        assertContains(response, 'value="−2"', status_code=422)
        assert message in response.context["form"].errors[field][0]
    assert everything() == before


def test_a_loop_of_trades_is_refused_at_the_effect_that_closes_it(client, gm):
    fever = write(gm, "Fever")
    write(gm, "Scar")
    write(gm, "Bite", when(t.RECEIPT, c.Trade("Fever")))
    before = everything()
    rule = {"r1-trigger": "interval", "r1-e1-effect": "gain", "r1-e1-title": "Scar"}
    rule |= {"r1-e2-effect": "trade", "r1-e2-title": "Bite"}
    response = client.post(url(gm, "edit_card", fever), card_form(**rule))
    assertContains(response, "Bite → Black Eye", status_code=422)
    assert [list(line.errors) for line in response.context["form"].rules[0].lines] == [[], ["title"]]
    assert everything() == before


def test_markup_stays_text(client, gm):
    typed = card_form(title="<i>Eye", text="<u>ow", **PENALTY) | {"r1-e1-situation": "<u>wet"}
    for sent in (typed | {"preview": "live"}, typed):
        response = client.post(url(gm, "new_card"), sent, follow=True)
        assertContains(response, "&lt;i&gt;Eye")
        assertNotContains(response, "<u>")


def test_a_change_that_would_break_a_foes_slot_is_refused(client, gm):
    graze = write(gm, "Graze")
    foe_dealing(gm, "Gunman", graze, write(gm, "Fright", kind=CardKind.SHOCK))
    before = everything()
    for change in ({"severity": "major"}, {"kind": "shock"}, {"kind": "both"}):
        response = client.post(url(gm, "edit_card", graze), card_form(**change))
        assertContains(response, "that deals it: Gunman.", status_code=422)
        assertContains(response, "It shows.", status_code=422)
    assert everything() == before


def test_a_killing_card_can_be_renamed_but_keeps_its_kind_and_severity(client, gm):
    page = url(gm, "edit_card", killing_card(gm))
    before = everything()
    for kind, severity in (("injury", "major"), ("shock", "minor")):
        response = client.post(page, card_form(kind=kind, severity=severity))
        assertContains(response, "cannot change", status_code=422)
    assert everything() == before
    client.post(page, card_form(kind="shock", severity="major"))
    assert [major.title for major in queries.killing_stakes(gm).major] == ["Black Eye"]
