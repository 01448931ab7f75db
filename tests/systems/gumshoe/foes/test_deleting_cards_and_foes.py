import pytest
from pytest_django.asserts import assertContains

from combat.card_rules.consequences import Trade
from combat.card_rules.rules import when
from combat.card_rules.triggers import RECEIPT
from tests.decks.table import everything, url
from tests.decks.writing import bare_gm, foe_dealing, killing_card, write


@pytest.fixture
def gm(db, client):
    return bare_gm(client)


def test_a_card_is_deleted_and_the_second_click_is_no_error(client, gm):
    page = url(gm, "delete_card", write(gm, "Bite"))
    for _ in range(2):
        assert client.post(page, {"form_key": "once"}).url == url(gm, "decks")
    assert not gm.campaign.cards.exists()


def test_a_foe_is_deleted_and_the_second_click_is_no_error(client, gm):
    page = url(gm, "delete_foe", foe_dealing(gm, "Dogs", write(gm, "Bite")))
    for _ in range(2):
        assert client.post(page, {"form_key": "once"}).url == url(gm, "bestiary")
    assert not gm.campaign.foes.exists()
    assert gm.campaign.cards.filter(title="Bite").exists()


def test_a_card_stays_until_nothing_deals_it(client, gm):
    bite = write(gm, "Bite")
    page = url(gm, "delete_card", bite)
    dogs, scratch = foe_dealing(gm, "Dogs", bite), write(gm, "Scratch", when(RECEIPT, Trade("Bite")))
    assertContains(client.post(page), "deal this card: Dogs, Scratch.", status_code=422)
    client.post(url(gm, "delete_foe", dogs))
    assertContains(client.post(page), "deals this card: Scratch.", status_code=422)
    client.post(url(gm, "delete_card", scratch))
    assert client.post(page).status_code == 302
    assert not gm.campaign.cards.exists()


def test_a_killing_card_stays(client, gm):
    page = url(gm, "delete_card", killing_card(gm))
    before = everything()
    assertContains(client.post(page), "not delete it", status_code=422)
    assert everything() == before


def test_a_campaign_takes_its_decks_with_it(gm):
    foe_dealing(gm, "Dogs", write(gm, "Bite"))
    gm.campaign.delete()
    assert everything() == [[], [], []]
