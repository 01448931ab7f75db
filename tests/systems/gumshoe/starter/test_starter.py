import pytest
from django.utils import translation

from combat.abilities import DEFAULTS
from combat.ability_tests import HAZARD_DIFFICULTIES
from combat.card_rules.checks import check_card, check_deck
from combat.cards import Harm, Severity
from combat.foes import TIERS
from rolnegro.campaigns.models import Role
from rolnegro.campaigns.write_path import Submission, begin
from rolnegro.common.folding import folded
from rolnegro.decks import queries
from rolnegro.decks.card_slots import slotted
from rolnegro.decks.models import MAX_NAME_LENGTH
from rolnegro.systems.gumshoe.starter import deck
from rolnegro.systems.gumshoe.starter.foes import foes
from rolnegro.systems.gumshoe.starter.hazards import hazards
from rolnegro.systems.gumshoe.system import gumshoe_rules
from tests.decks.table import stocked_gm
from tests.factories import MemberFactory


@pytest.mark.parametrize("language", ["en", "es"])
def test_what_is_stocked_passes_the_editors_checks(db, language):
    with translation.override(language):
        campaign = stocked_gm().campaign
        cards, dealers = deck.cards(), [*foes(), *hazards()]
    stored = {card.title: card.as_rule() for card in campaign.cards.all()}
    assert stored == {draft.title: draft.as_rule() for draft in cards}
    check_deck(stored)
    for card in stored.values():
        check_card(card, gumshoe_rules(campaign).all_abilities)
    for names in ([card.title for card in cards], [dealer.name for dealer in dealers]):
        assert len(set(map(folded, names))) == len(names)
        assert max(map(len, names)) <= MAX_NAME_LENGTH
    keys = dict(campaign.cards.values_list("title", "key"))
    rows = {
        row.name: row for kind in (campaign.foes, campaign.hazards) for row in kind.prefetch_related("cards")
    }
    for dealer in dealers:
        minor, major = ([keys[title] for title in slot] for slot in (dealer.minor, dealer.major))
        assert set(slotted(campaign, minor, major)) == set(rows[dealer.name].cards.all())


def test_there_is_enough_to_play_with():
    assert len(deck.cards()) >= 64
    assert min(len(foes()), len(hazards())) >= 16
    assert {foe.threat for foe in foes()} == set(TIERS.values())
    assert {hazard.difficulty for hazard in hazards()} == set(HAZARD_DIFFICULTIES)
    assert {hazard.ability for hazard in hazards()} <= set(DEFAULTS)


def test_every_card_can_come_into_play():
    cards = {draft.title: draft.as_rule() for draft in deck.cards()}
    dealt = {*deck.codes(), *(title for one in (*foes(), *hazards()) for title in (*one.minor, *one.major))}
    reached = {later.title for title in dealt for later in cards[title].linked_to(cards).linked}
    assert dealt | reached == set(cards)


def test_stocking_takes_one_insert_for_each_table(db, django_assert_max_num_queries):
    gm = MemberFactory(role=Role.GM)
    act = begin(gm.campaign, gm, "campaign.found", Submission(gm))
    with django_assert_max_num_queries(5):
        deck.stock(act)


def test_the_killing_stakes_are_two_shocks(gm, other_gm):
    stakes = queries.killing_stakes(gm)
    assert [(card.title, card.harms) for card in stakes.minor] == [
        ("You Have Crossed a Red Line", (Harm.SHOCK,))
    ]
    assert [(card.title, card.harms) for card in stakes.major] == [("Out of Control", (Harm.SHOCK,))]


def test_in_spanish_the_cards_have_the_names_that_the_rules_give_them(db):
    with translation.override("es"):
        gm = stocked_gm()
    stakes = queries.killing_stakes(gm)
    assert [card.title for card in stakes.minor + stakes.major] == [
        "Has cruzado una línea roja",
        "Fuera de control",
    ]
    bite = queries.cards(gm).get(title="Mordisco infeccioso").as_rule()
    assert (bite.harms, bite.severity) == ((Harm.INJURY,), Severity.MINOR)
