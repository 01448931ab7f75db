from functools import reduce

import pytest

from combat.advancement import raising
from combat.effects import applied
from combat.sheets import Pool, Sheet
from combat.taking_back import reversal


@pytest.mark.parametrize("pool", [Pool(0, 0), Pool(0, 4), Pool(3, 4), Pool(4, 4)])
def test_a_raise_adds_to_the_pool_and_is_taken_back_whole_however_full_it_was(pool):
    before = Sheet({"health": pool})
    effects = raising("health", 2, before)
    after = reduce(lambda sheet, one: applied(one, sheet), effects, before)
    assert after.pool("health") == Pool(pool.points + 2, pool.rating + 2)
    undone = reversal(effects, effects, after)
    assert (undone.sheet, undone.misfits) == (before, set())
