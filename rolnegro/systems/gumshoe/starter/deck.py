"""Stocking the cards, and the foes and hazards that deal them.

Nothing is checked on the way in: the tests put all of it through the editors' own checks.
"""

from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Campaign
from rolnegro.campaigns.write_path import Act
from rolnegro.decks.models import MODIFIERS, Card, CardCode, Foe, Hazard, HazardStake, Stake
from rolnegro.systems.gumshoe.cards.editor.actions import CardDraft, fill_card
from rolnegro.systems.gumshoe.foes.actions import FoeDraft
from rolnegro.systems.gumshoe.hazards.actions import HazardDraft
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
    """By title."""
    return {
        _("You Have Crossed a Red Line"): CardCode.KILLING_MINOR,
        _("Out of Control"): CardCode.KILLING_MAJOR,
    }


def stock(act: Act) -> None:
    campaign, coded = act.campaign, codes()
    deck = {
        one.title: fill_card(Card(campaign=campaign, code=coded.get(one.title, "")), one) for one in cards()
    }
    bestiary = [(_foe(campaign, one), (*one.minor, *one.major)) for one in foes()]
    dangers = [(_hazard(campaign, one), (*one.minor, *one.major)) for one in hazards()]
    Card.objects.bulk_create(deck.values())
    Foe.objects.bulk_create(foe for foe, titles in bestiary)
    Hazard.objects.bulk_create(hazard for hazard, titles in dangers)
    Stake.objects.bulk_create(
        Stake(foe=foe, card=deck[title]) for foe, titles in bestiary for title in titles
    )
    HazardStake.objects.bulk_create(
        HazardStake(hazard=hazard, card=deck[title]) for hazard, titles in dangers for title in titles
    )


def _foe(campaign: Campaign, draft: FoeDraft) -> Foe:
    return Foe(
        campaign=campaign,
        name=draft.name,
        description=draft.description,
        numbers=draft.numbers,
        escape=draft.threat.escape,
        other=draft.threat.other,
        kill=draft.threat.kill,
        toll=draft.threat.toll,
        never_surrenders=draft.never_surrenders,
        intelligent=draft.intelligent,
        stored_modifiers=MODIFIERS.dump(draft.suggested_modifiers),
    )


def _hazard(campaign: Campaign, draft: HazardDraft) -> Hazard:
    return Hazard(
        campaign=campaign,
        name=draft.name,
        description=draft.description,
        ability=draft.ability,
        difficulty=draft.difficulty,
    )
