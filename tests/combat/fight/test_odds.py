"""The odds that a fight shows, against playing out every roll through the engine."""

from copy import copy
from fractions import Fraction

import pytest

from combat.chances import RollOdds
from combat.fight import commands as c
from combat.fight.state import Phase
from combat.fight.view import choices
from tests.combat.table import LIMP, Table, sheet


def fork(table):
    other = copy(table)
    other.sheets, other.events = dict(table.sheets), []
    return other


def every_ending(table):
    if table.fight.phase is Phase.SPENDS:
        table = fork(table)
        table.do(c.ClosePhase())
    if not table.fight.yet_to_roll:
        return [table]
    who = table.fight.yet_to_roll[0].key
    return [end for face in range(1, 7) for end in every_ending(fork(table).roll(**{who: face}))]


def share(happened):
    happened = list(happened)
    return Fraction(sum(happened), len(happened))


def undeclared():
    return Table(ana=sheet(fighting=4), ben=sheet(LIMP))


def aimed_modifiers():
    return undeclared().modify(everyone=+1, ana=-2).spend(ana=3)


def short_handed():
    table = Table("cleo", "dan", ana=sheet(fighting=1), ben=sheet(LIMP, fighting=0))
    table.do(c.StayOut("cleo"))
    table.do(c.StayOut("dan"))
    return table


def thinking_of_joining():
    table = undeclared()
    table.do(c.StayOut("ana"))
    return table


def refilled_after_declaring():
    absent = [f"coward{number}" for number in range(7)]
    table = Table("ana", "ben", *absent).spend(ana=3).elsewhere("ana", fighting=6).modify(everyone=-1)
    for who in absent:
        table.do(c.StayOut(who))
    return table


def locked():
    return short_handed().spend(ana=0, ben=0)


def under_way():
    return locked().roll(ben=6).elsewhere("ana", fighting=6)


@pytest.mark.parametrize(
    "situation",
    [
        undeclared,
        aimed_modifiers,
        short_handed,
        thinking_of_joining,
        refilled_after_declaring,
        locked,
        under_way,
    ],
)
def test_the_odds_agree_with_playing_every_roll(situation):
    table = situation()
    assert table.view(*table.sheets).chance == share(end.fight.total >= 0 for end in every_ending(table))
    offered = choices(table.fight, "ana", table.sheets).spend_odds
    assert offered
    for prospect in offered:
        declared = fork(table).spend(ana=prospect.spend) if table.fight.phase is Phase.SPENDS else table
        endings = every_ending(declared)
        margins = [end.score("ana").raw_margin for end in endings]
        assert prospect.victory == share(end.fight.total >= 0 for end in endings)
        assert {prospect.extra} == {end.score("ana").extra for end in endings}
        assert prospect.own == RollOdds(
            success=share(margin >= 0 for margin in margins),
            minor=share(margin == -1 for margin in margins),
            major=share(margin <= -2 for margin in margins),
            reward=share(margin > 3 for margin in margins),
        )


def test_every_spend_that_the_pool_allows_is_offered():
    assert [one.spend for one in aimed_modifiers().choices("ana").spend_odds] == [0, 1, 2, 3, 4]


def test_a_sheet_that_the_reader_cannot_see_is_taken_to_be_unhurt_and_able_to_pay():
    unhurt = short_handed().elsewhere("ben", hand=(), fighting=6)
    assert short_handed().view("ana").chance == unhurt.view("ana", "ben").chance
    assert short_handed().view("ana").chance > short_handed().view("ana", "ben").chance


def test_there_are_no_odds_before_the_objective_or_after_the_last_die():
    assert Table("ana", objective=None).view().chance is None
    assert Table("ana").spend(ana=0).roll(ana=4).view().chance is None
