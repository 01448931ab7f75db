from fractions import Fraction
from itertools import product

import pytest

from combat import tolls
from combat.card_rules.consequences import Ban, Extent, Forbid, Gain, Leave, Lose, Modify, RaiseToll, Shed
from combat.card_rules.rules import when, while_held
from combat.card_rules.triggers import RECEIPT, OwnTest, RequiredResult
from combat.cards import Card, Harm, HouseRules, Limits, Severity
from combat.fight import commands as c
from combat.fight.state import Ending
from combat.foe_strength import nearest_tier
from combat.foes import TIERS, Column, Threat
from combat.forecasts import Forecast, SpendingHabit, forecast
from combat.objectives import Objective
from combat.sheets import Fate
from tests.combat.table import BITE, HAUNTED, LIMP, MAULED, RATTLED, SCAR, Table, dog, sheet

OBJECTIVES = {Column.ESCAPE: Objective.ESCAPE, Column.OTHER: Objective.BLOCK, Column.KILL: Objective.KILL}


def shock(*rules, **more):
    return Card("Shock", (Harm.SHOCK,), Severity.MINOR, rules=rules, **more)


FROZEN = shock(while_held(Forbid(Ban.TESTS)))
TIMID = shock(while_held(Forbid(Ban.SPENDS)))
WEARY = shock(while_held(RaiseToll(2)))
GRAZE = Card("Graze", (Harm.INJURY,), Severity.MINOR, nonlethal=True)

MATCHES = {
    "modifiers, bans and a Toll too dear": (
        dog(toll=2),
        1,
        [(sheet(LIMP, SCAR, fighting=3, athletics=0, health=1), (0, 1, 3)), (sheet(TIMID), (0, 0, 0))],
    ),
    "a raised Toll, and two cards at once": (
        dog(toll=0, minor=(GRAZE, RATTLED), major=(MAULED, HAUNTED)),
        -1,
        [
            (sheet(WEARY, RATTLED, fighting=2, athletics=0, health=0), (0, 1, 2)),
            (sheet(SCAR, SCAR, fighting=1), (0, 0, 1)),
        ],
    ),
    "cards that answer the roll, or deal another": (
        dog(minor=(shock(when(RECEIPT, Gain("Bite")), linked=(BITE,)),), major=(HAUNTED,)),
        0,
        [
            (
                sheet(RATTLED, shock(when(OwnTest(result=RequiredResult.FAILURE, by=2), Shed())), fighting=2),
                (0, 1, 2),
            ),
            (
                sheet(
                    SCAR,
                    SCAR,
                    shock(when(OwnTest(), Lose("health", extent=Extent.ALL))),
                    fighting=1,
                    athletics=0,
                ),
                (0, 0, 1),
            ),
        ],
    ),
}


def played(sheets, spends, foe, column, modifier, faces):
    """Whether a real fight is won, and whether it loses someone."""
    table = Table(foe=foe, objective=OBJECTIVES[column], **sheets)
    table.modify(everyone=modifier).spend(**spends)
    for who, face in zip(sheets, faces, strict=True):
        table.do(c.Roll(who), face)
        if table.fight.fighter(who).owes_toll:
            toll = table.fight.toll + sum(one.value for one in table.fight.fighter(who).turn.toll_raises)
            table.do(c.SettleToll(who, tolls.from_fullest(toll, table.sheets[who])))
    won = table.fight.outcome.ending is Ending.VICTORY
    return won, any(table.fate(who) is not Fate.IN_PLAY for who in sheets)


@pytest.mark.parametrize(("foe", "modifier", "party"), MATCHES.values(), ids=MATCHES)
def test_a_forecast_is_the_share_of_all_real_fights(foe, modifier, party):
    sheets = {f"fighter{number}": one for number, (one, _) in enumerate(party)}
    losses = set()
    for column, (place, habit) in product(Column, enumerate(SpendingHabit)):
        spends = {who: by_habit[place] for who, (_, by_habit) in zip(sheets, party, strict=True)}
        fights = [
            played(sheets, spends, foe, column, modifier, faces) for faces in product(range(1, 7), repeat=2)
        ]
        counted = Forecast(*(Fraction(sum(outcomes), 36) for outcomes in zip(*fights, strict=True)))
        assert forecast(list(sheets.values()), foe, habit, HouseRules(), modifier)[column] == counted
        losses.add(counted.loss)
    assert len(losses) > 2


def odds(*party, foe=None, house=None):
    return forecast(party, foe or dog(), SpendingHabit.NOTHING, house or HouseRules())[Column.OTHER]


def test_those_who_cannot_fight_are_left_out_at_no_cost():
    alone = Forecast(Fraction(1, 2), Fraction(0))
    assert odds(sheet(), sheet(FROZEN, SCAR, SCAR), sheet(fate=Fate.DEAD)) == odds(sheet()) == alone
    with pytest.raises(ValueError, match="at least one fighter"):
        odds(sheet(FROZEN))


def test_the_campaigns_limits_say_which_card_is_final():
    assert odds(sheet(SCAR, SCAR)).loss == Fraction(1, 2)
    assert odds(sheet(SCAR, SCAR), house=HouseRules(Limits(injury=4))).loss == 0


def test_a_card_that_takes_its_holder_on_receipt_is_a_loss():
    assert odds(sheet(), foe=dog(major=(shock(when(RECEIPT, Leave(dies=False))),))).loss == Fraction(1, 3)


def test_a_situational_modifier_is_not_counted():
    assert odds(sheet(shock(while_held(Modify(-2, situation="In the dark"))))) == odds(sheet())


def test_a_foe_belongs_to_the_nearest_tier_and_between_two_to_the_worse():
    assert [nearest_tier(threat) for threat in TIERS.values()] == list(TIERS)
    assert nearest_tier(Threat(3, 4, 3, toll=0)) == "outmatched"
    assert nearest_tier(Threat(3, 4, 4, toll=0)) == "even"
    assert nearest_tier(Threat(20, 20, 20, toll=20)) == "unthinkable"
