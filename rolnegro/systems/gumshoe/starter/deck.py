"""Stocking the cards, and the foes and hazards that deal them.

Nothing is checked on the way in: the tests put all of it through the editors' own checks.
"""

from django.utils.translation import gettext as _

from rolnegro.campaigns.write_path import Act
from rolnegro.decks.models import Card, CardCode, Foe, Hazard, HazardStake, Stake
from rolnegro.systems.gumshoe.cards.editor.actions import CardDraft, fill_card
from rolnegro.systems.gumshoe.foes.actions import fill_foe
from rolnegro.systems.gumshoe.hazards.actions import fill_hazard
from rolnegro.systems.gumshoe.starter import (
    major_injuries,
    major_shocks,
    minor_injuries,
    minor_shocks,
    ordeals,
    recoveries,
)
from rolnegro.systems.gumshoe.starter.foes import foes
from rolnegro.systems.gumshoe.starter.hazards import hazards


def cards() -> list[CardDraft]:
    parts = (minor_injuries, major_injuries, minor_shocks, major_shocks, ordeals, recoveries)
    return [card for part in parts for card in part.cards()]


def codes() -> dict[str, CardCode]:
    """The codes of the cards that the rules themselves deal, by title."""
    return {
        _("You Have Crossed a Red Line"): CardCode.KILLING_MINOR,
        _("Out of Control"): CardCode.KILLING_MAJOR,
    }


def stock(act: Act) -> None:
    campaign, coded = act.campaign, codes()
    deck = {
        one.title: fill_card(Card(campaign=campaign, code=coded.get(one.title, "")), one) for one in cards()
    }
    bestiary = [(fill_foe(Foe(campaign=campaign), one), (*one.minor, *one.major)) for one in foes()]
    dangers = [(fill_hazard(Hazard(campaign=campaign), one), (*one.minor, *one.major)) for one in hazards()]
    Card.objects.bulk_create(deck.values())
    Foe.objects.bulk_create(foe for foe, titles in bestiary)
    Hazard.objects.bulk_create(hazard for hazard, titles in dangers)
    Stake.objects.bulk_create(
        Stake(foe=foe, card=deck[title]) for foe, titles in bestiary for title in titles
    )
    HazardStake.objects.bulk_create(
        HazardStake(hazard=hazard, card=deck[title]) for hazard, titles in dangers for title in titles
    )
