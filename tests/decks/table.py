"""A stocked campaign, and its forms as a browser would send them."""

from django.urls import reverse

from rolnegro.campaigns.models import Role
from rolnegro.campaigns.rule_systems import stock
from rolnegro.campaigns.write_path import Submission, begin
from rolnegro.common.keys import new_key
from rolnegro.decks.models import Card, Foe, Stake
from tests.factories import MemberFactory


def stocked_gm():
    gm = MemberFactory(role=Role.GM)
    stock(begin(gm.campaign, gm, "campaign.found", Submission(gm)))
    return gm


def url(gm, route, *rows):
    return reverse(route, args=[gm.campaign.key, *(row.key for row in rows)])


def card(gm, title):
    return gm.campaign.cards.get(title=title)


def dogs(gm):
    return gm.campaign.foes.get(name="Scrapyard Dogs")


def card_form(**changes):
    typed = {
        "title": "Black Eye",
        "text": "It shows.",
        "kind": "injury",
        "severity": "minor",
        "counts_as": "1",
    }
    return {"form_key": new_key()} | typed | changes


def foe_form(gm, **changes):
    typed = {
        "name": "Dockers",
        "description": "They carry hooks.",
        "tier": "superior",
        "minor_injury": card(gm, "Split Lip").key,
        "major_injury": card(gm, "Broken Ribs").key,
    }
    return {"form_key": new_key()} | typed | changes


def everything():
    return [list(model.objects.order_by("pk").values()) for model in (Card, Foe, Stake)]
