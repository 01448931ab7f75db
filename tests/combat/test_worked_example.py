"""The table's worked example, number for number: six characters, a war dog and a toxic fog."""

from fractions import Fraction

import combat
from combat.fight import commands as c
from combat.fight.state import Ending, Modifier, Outcome, Phase, RewardKind
from combat.objectives import Objective
from tests.combat.table import BITE, MAULED, Table

SPENDS = {"marie_jane": 3, "lourdes": 3, "jean_pol": 2, "greta": 2, "fabian": 1, "hector": 1}


def ready_to_roll():
    table = Table(*SPENDS, objective=None).vote(**dict.fromkeys(SPENDS, Objective.BREAK_THROUGH))
    disoriented, unpredictable = Modifier("Disoriented", -2), Modifier("Unpredictable", +1)
    table.do(c.SetModifiers((disoriented, unpredictable, Modifier("Toxic fog", +2))))
    table.do(c.SetModifiers((disoriented, unpredictable, Modifier("Toxic fog", +1))))
    return table.spend(**SPENDS)


def toll_pools(table):
    return [tuple(table.points(who, pool) for pool in ("athletics", "fighting", "health")) for who in SPENDS]


def test_by_arithmetic_alone():
    assert combat.resolve(difficulty=4, spends=[3, 3, 2, 2, 1, 1], dice=[3, 5, 2, 1, 2, 3]) == combat.Result(
        margins=(2, 3, 0, -1, -1, 0),
        totals=(2, 5, 5, 4, 3, 3),
        rewards=(False, True, False, False, False, False),
        total=3,
        victory=True,
    )
    assert combat.odds(difficulty=4, spends=[3, 3, 2, 2, 1, 1]) == Fraction(46114, 46656)


def test_without_hector_by_arithmetic_alone():
    assert combat.resolve(
        difficulty=4, spends=[3, 3, 2, 2, 1], dice=[3, 5, 2, 1, 2], absent=1
    ) == combat.Result(
        margins=(1, 3, -1, -2, -2), totals=(1, 4, 3, 1, -1), rewards=(False,) * 5, total=-1, victory=False
    )


def test_played_at_the_table():
    table = ready_to_roll()
    before = table.view()
    assert (before.base, before.difficulty, before.toll, before.chance) == (4, 4, 1, Fraction(46114, 46656))
    assert [fighter.key for fighter in before.lineup] == list(SPENDS)

    table.roll(marie_jane=3).pay("marie_jane", athletics=1)
    table.roll(lourdes=5).pay("lourdes", health=1)
    table.roll(jean_pol=2).refuse_toll("jean_pol")
    table.roll(greta=1).pay("greta", health=1)
    table.roll(fabian=2).pay("fabian", fighting=1)
    table.roll(hector=3).pay("hector", athletics=1)

    assert [table.score(who).result for who in SPENDS] == [6, 8, 4, 3, 3, 4]
    assert table.margins == [2, 3, 0, -1, -1, 0]
    assert [table.score(who).total for who in SPENDS] == [2, 5, 5, 4, 3, 3]
    assert [who for who in SPENDS if table.score(who).earns_reward] == ["lourdes"]
    assert toll_pools(table) == [(5, 3, 6), (6, 3, 5), (6, 4, 6), (6, 4, 5), (6, 4, 6), (5, 5, 6)]
    assert [table.cards(who) for who in SPENDS] == [[], [], [BITE], [BITE], [BITE], []]
    assert table.fight.outcome == Outcome(Ending.VICTORY, 3, narrators=("marie_jane", "lourdes"))
    assert table.waiting == [("reward", "lourdes")]

    table.choose("lourdes", RewardKind.PUSH)
    assert [table.sheets[who].pushes for who in SPENDS] == [2, 3, 2, 2, 2, 2]
    assert table.fight.phase is Phase.OVER


def test_played_after_hector_backs_out():
    table = ready_to_roll()
    table.do(c.StayOut("hector"))
    before = table.view()
    assert (before.difficulty, before.absent, before.toll) == (4, 1, 2)
    assert before.chance == combat.odds(difficulty=4, spends=[3, 3, 2, 2, 1], absent=1)

    table.roll(marie_jane=3).pay("marie_jane", athletics=2)
    table.roll(lourdes=5).pay("lourdes", health=2)
    table.roll(jean_pol=2).pay("jean_pol", athletics=1, health=1)
    table.roll(greta=1).pay("greta", health=2)
    table.roll(fabian=2).pay("fabian", fighting=2)

    assert table.margins == [1, 3, -1, -2, -2]
    assert toll_pools(table) == [(4, 3, 6), (6, 3, 4), (5, 4, 5), (6, 4, 4), (6, 3, 6), (6, 6, 6)]
    assert [table.cards(who) for who in SPENDS] == [[], [], [BITE], [MAULED], [MAULED], []]
    assert table.fight.outcome == Outcome(Ending.DEFEAT, -1)
    assert table.fight.phase is Phase.OVER
    assert {one.pushes for one in table.sheets.values()} == {2}
