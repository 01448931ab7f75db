import re

import pytest
from django.http import Http404

from combat.cards import Severity, Stakes
from combat.foes import TIERS
from rolnegro.common.routes import of_features
from rolnegro.decks import queries
from rolnegro.decks.models import Card, CardKind
from rolnegro.systems.gumshoe.cards.editor.actions import CardDraft, delete_card, save_card
from rolnegro.systems.gumshoe.foes.actions import FoeDraft, delete_foe, save_foe
from tests.decks.table import card, card_form, dogs, everything, foe_form, url
from tests.factories import MemberFactory, by

EDITORS = [
    route
    for one in of_features()
    for route in one.campaign
    if re.match("decks/(?!spreadsheets|sombra)", str(route.pattern))
]
ROUTES = [route.name for route in EDITORS]
KEYED = [route.name for route in EDITORS if route.pattern.converters]


def address(gm, route, owner=None):
    """The route in the GM's campaign, for a card, foe or hazard of `owner`."""
    if route not in KEYED:
        return url(gm, route)
    owner = owner or gm
    if "hazard" in route:
        return url(gm, route, queries.hazards(owner).first())
    return url(gm, route, dogs(owner) if "foe" in route else card(owner, "Left for Dead"))


def valid(gm):
    return card_form() | foe_form(gm)


@pytest.mark.parametrize("route", ROUTES)
def test_a_get_shows_the_page_and_changes_nothing(client, gm, route):
    before = everything()
    assert client.get(address(gm, route), valid(gm)).status_code == 200
    assert everything() == before


def test_only_a_gm_of_the_campaign_comes_in(client, gm, intruder):
    client.force_login(intruder.user)
    before = everything()
    for route in ROUTES:
        assert client.get(address(gm, route)).status_code == 404, route
        assert client.post(address(gm, route), valid(gm)).status_code == 404, route
    assert everything() == before


def test_a_visitor_is_asked_to_sign_in(client, gm):
    client.logout()
    for route in ROUTES:
        assert client.get(address(gm, route)).url.startswith("/accounts/login/"), route


@pytest.mark.parametrize("route", KEYED)
def test_what_is_missing_or_another_campaigns_is_not_found(client, gm, other_gm, route):
    before = everything()
    for page in (address(gm, route, other_gm), url(gm, route, Card(key="nothing"))):
        assert client.get(page).status_code == 404
        assert client.post(page, valid(gm)).status_code == 404
    assert everything() == before


def test_the_queries_are_empty_for_anyone_else(intruder):
    assert not queries.cards(intruder)
    assert not queries.foes(intruder)
    assert queries.killing_stakes(intruder) == Stakes()


def test_the_actions_check_rights_themselves(gm):
    player, before = MemberFactory(campaign=gm.campaign), everything()
    slots = [card(gm, "Split Lip").key], [card(gm, "Broken Ribs").key]
    for write, argument in (
        (save_card, CardDraft("Black Eye", CardKind.INJURY, Severity.MINOR)),
        (delete_card, card(gm, "Left for Dead").key),
        (save_foe, FoeDraft("Dockers", TIERS["weak"], *slots)),
        (delete_foe, dogs(gm).key),
    ):
        with pytest.raises(Http404):
            write(by(player), argument)
    assert everything() == before
