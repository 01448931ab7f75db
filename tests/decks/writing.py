"""Cards and foes that a test makes for itself, in a campaign that has no others."""

from combat.cards import Severity
from rolnegro.campaigns.models import Role
from rolnegro.common.keys import new_key
from rolnegro.decks.models import CardKind, Stake
from rolnegro.systems.gumshoe.cards.editor.actions import CardDraft, save_card
from tests.factories import MemberFactory, by


def bare_gm(client):
    gm = MemberFactory(role=Role.GM)
    client.force_login(gm.user)
    return gm


def write(gm, title, *rules, kind=CardKind.INJURY, severity=Severity.MINOR, text=""):
    key = save_card(by(gm), CardDraft(title, kind, severity, text, rules))
    return gm.campaign.cards.get(key=key)


def killing_card(gm):
    return gm.campaign.cards.create(title="Remorse", kind="shock", severity="major", code="killing_major")


def foe_dealing(gm, name, *cards):
    foe = gm.campaign.foes.create(name=name, escape=3, other=4, kill=5, toll=1)
    Stake.objects.bulk_create(Stake(foe=foe, card=card) for card in cards)
    return foe


def card_form(**changes):
    typed = {
        "title": "Black Eye",
        "text": "It shows.",
        "kind": "injury",
        "severity": "minor",
        "counts_as": "1",
    }
    return {"form_key": new_key()} | typed | changes
