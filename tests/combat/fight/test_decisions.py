from combat.fight import commands as c
from combat.fight.decisions import Decision, closing, decisions
from combat.fight.state import RewardKind
from combat.sheets import Fate
from tests.combat.table import SCAR, Table, dog, payment, sheet


def test_a_declared_spend_stays_open_to_change():
    table = Table("ana", "ben").spend(ana=1)
    assert decisions(table.fight) == (Decision("spend", "ana", answered=True), Decision("spend", "ben"))


def test_a_changed_offer_is_a_new_decision_for_the_gm():
    table = Table("ana", ben=sheet(SCAR, SCAR), foe=dog(toll=0)).modify(ben=+2)
    table.spend(ana=2, ben=0).roll(ana=6, ben=1)

    def asked_of_the_gm(*offer):
        return [one for one in decisions(table.choose("ana", *offer).fight) if one.kind == "consent"]

    assert asked_of_the_gm(RewardKind.RESCUE, "ben") != asked_of_the_gm(RewardKind.REDIRECT)


def test_closing_pays_a_toll_if_it_can_and_takes_the_card_only_if_it_must():
    table = Table(ana=sheet(athletics=0, fighting=0)).spend(ana=0).roll(ana=4)
    assert closing(table.fight, table.sheets) == c.SettleToll("ana", payment(health=1))
    table.elsewhere("ana", health=0)
    assert closing(table.fight, table.sheets) == c.SettleToll("ana", None)


def test_closing_rolls_in_order_and_excuses_the_fallen():
    table = Table("ana", "ben").spend(ana=0, ben=1)
    table.refuses("wrong_phase", c.ClosePhase())
    assert closing(table.fight, table.sheets) == c.Roll("ben")
    table.elsewhere("ben", fate=Fate.DEAD)
    assert closing(table.fight, table.sheets) == c.Excuse("ben")
