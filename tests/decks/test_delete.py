import pytest
from pytest_django.asserts import assertContains

from tests.decks.table import card, dogs, everything, foe_form, url


def test_a_card_is_deleted_and_the_second_click_is_no_error(client, gm):
    page = url(gm, "delete_card", card(gm, "Left for Dead"))
    for _ in range(2):
        assert client.post(page, {"form_key": "once"}).url == url(gm, "decks")
    assert not gm.campaign.cards.filter(title="Left for Dead").exists()


def test_a_foe_is_deleted_and_the_second_click_is_no_error(client, gm):
    page = url(gm, "delete_foe", dogs(gm))
    for _ in range(2):
        assert client.post(page, {"form_key": "once"}).url == url(gm, "bestiary")
    assert not gm.campaign.foes.filter(name="Scrapyard Dogs").exists()
    assert gm.campaign.cards.filter(title="Infectious Bite").exists()


def test_a_card_stays_until_no_foe_deals_it(client, gm):
    bite = card(gm, "Infectious Bite")
    page = url(gm, "delete_card", bite)
    client.post(url(gm, "new_foe"), foe_form(gm, minor_injury=bite.key))
    assertContains(
        client.post(page), "Several foes deal this card: Dockers, Scrapyard Dogs.", status_code=422
    )
    client.post(url(gm, "delete_foe", dogs(gm)))
    assertContains(client.post(page), "A foe deals this card: Dockers.", status_code=422)
    client.post(url(gm, "edit_foe", gm.campaign.foes.get(name="Dockers")), foe_form(gm))
    assert client.post(page).status_code == 302
    assert not gm.campaign.cards.filter(pk=bite.pk).exists()


@pytest.mark.parametrize("title", ["You Have Crossed a Red Line", "Out of Control"])
def test_a_killing_card_stays(client, gm, title):
    before = everything()
    assertContains(client.post(url(gm, "delete_card", card(gm, title))), "not delete it", status_code=422)
    assert everything() == before


def test_a_campaign_takes_its_decks_with_it(gm):
    gm.campaign.delete()
    assert everything() == [[], [], []]
