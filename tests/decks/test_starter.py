from django.utils import translation

from combat.cards import Harm, Severity
from combat.foes import TIERS
from rolnegro.decks import queries
from tests.decks.table import stocked_gm


def test_three_foes_of_different_tiers_are_ready_to_fight(gm, other_gm):
    foes = [foe.as_rule() for foe in queries.foes(gm)]
    assert len(foes) == len({foe.threat for foe in foes} & set(TIERS.values())) == 3
    assert all(foe.stakes.minor and foe.stakes.major for foe in foes)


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
