import pytest

from combat.fight import commands as c
from combat.fight.events import TollPaid, TollRefused
from combat.fight.state import Settings
from combat.margins import Lead
from combat.sheets import Named
from tests.combat.table import BITE, HAUNTED, LIMP, MAULED, RATTLED, Table, dog, payment, sheet

SUCCESS, MISS_BY_1, MISS_BY_2 = 4, 3, 2


def rolled(die, ana=None, *, toll=2, after_failure=True, **cards):
    settings = Settings(toll_after_failure=after_failure)
    table = Table(ana=ana or sheet(), foe=dog(toll=toll, **cards), settings=settings)
    return table.spend(ana=0).roll(ana=die)


def test_a_margin_is_the_die_plus_the_spend_plus_cards_less_the_difficulty():
    score = Table(ana=sheet(LIMP)).modify(everyone=+1).spend(ana=3).roll(ana=5).score("ana")
    assert (score.result, score.difficulty, score.margin) == (7, 5, 2)
    assert (score.card_modifiers, score.modifiers) == ((Named("Limp", -1),), (Named("Fog", 1),))


def test_a_fighter_rolls_once():
    Table("ana", "ben").spend(ana=0, ben=0).roll(ana=1).refuses("already_rolled", c.Roll("ana"))


def test_after_a_success_the_toll_is_paid_from_any_mix_and_brings_no_card():
    table = rolled(SUCCESS, toll=4).pay("ana", athletics=1, fighting=1, health=2)
    assert table.sheets["ana"] == sheet(athletics=5, fighting=5, health=4)
    table.refuses("no_toll_owed", c.SettleToll("ana", payment(health=4)))


def test_or_none_of_it_is_paid_for_the_minor_card():
    table = rolled(SUCCESS).refuse_toll("ana")
    assert (table.sheets["ana"].pools, table.cards("ana"), table.margins) == (sheet().pools, [BITE], [0])


def test_who_cannot_pay_it_all_takes_the_minor_card_and_keeps_their_points():
    table = rolled(SUCCESS, sheet(athletics=0, fighting=0, health=1))
    assert (table.points("ana", "health"), table.cards("ana")) == (1, [BITE])
    assert table.told(TollRefused) == [TollRefused("Ana", unable=True)]


@pytest.mark.parametrize(
    ("offer", "code"),
    [
        (payment(), "wrong_toll"),
        (payment(health=1), "wrong_toll"),
        (payment(health=3), "wrong_toll"),
        (payment(stability=2), "not_a_toll_pool"),
        (payment(athletics=1) * 2, "not_a_toll_pool"),
        (payment(athletics=2), "overspend"),
        (payment(health=3, fighting=-1), "negative_spend"),
    ],
)
def test_a_payment_is_exact_and_from_the_three_pools(offer, code):
    rolled(SUCCESS, sheet(athletics=1)).refuses(code, c.SettleToll("ana", offer))


def test_a_toll_of_0_asks_nothing():
    table = rolled(SUCCESS, toll=0)
    assert (table.waiting, table.sheets["ana"]) == ([], sheet())


@pytest.mark.parametrize(("die", "card"), [(MISS_BY_1, BITE), (MISS_BY_2, MAULED), (1, MAULED)])
def test_a_failure_deals_its_card_and_the_toll_is_paid_too(die, card):
    table = rolled(die)
    table.refuses("toll_not_refusable", c.SettleToll("ana", None))
    table.pay("ana", health=2)
    assert (table.points("ana", "health"), table.cards("ana"), table.margins) == (4, [card], [die - 4])


def test_after_a_failure_an_unpaid_toll_never_brings_a_second_card():
    table = rolled(MISS_BY_2, sheet(athletics=0, fighting=0, health=1))
    assert (table.points("ana", "health"), table.cards("ana")) == (0, [MAULED])
    assert table.told(TollPaid) == [TollPaid("Ana", payment(health=1), unpaid=1)]


def test_a_campaign_can_waive_the_toll_after_a_failure_only():
    table = rolled(MISS_BY_1, after_failure=False)
    assert (table.waiting, table.sheets["ana"].pools, table.cards("ana")) == ([], sheet().pools, [BITE])
    assert rolled(SUCCESS, after_failure=False).waiting == [("toll", "ana")]


@pytest.mark.parametrize(("die", "cards"), [(MISS_BY_1, [RATTLED]), (MISS_BY_2, [MAULED, HAUNTED])])
def test_a_slot_holds_an_injury_a_shock_or_both(die, cards):
    assert rolled(die, minor=(RATTLED,), major=(MAULED, HAUNTED)).cards("ana") == cards


def test_the_log_marks_a_reduced_margin_and_says_who_leads():
    table = Table("ana", "ben", "cleo").spend(ana=2, ben=0, cleo=0).roll(ana=6, ben=1, cleo=3)
    assert [
        (turn.score.margin, turn.score.earns_reward, turn.score.total, turn.score.lead)
        for _, turn in table.fight.turns
    ] == [(3, True, 3, Lead.GROUP), (-3, False, 0, Lead.BY_A_HAIR), (-1, False, -1, Lead.FOE)]
