"""New requests wait for a slow write, and not for long."""

from types import SimpleNamespace

import pytest

from rolnegro.campaigns.write_path import action
from rolnegro.common.outages import giving_way
from rolnegro.common.outages.giving_way import TOO_SLOW, give_way, having_way
from tests.factories import MemberFactory, by


@pytest.fixture
def clock(monkeypatch):
    """It moves only when somebody sleeps."""
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    clock.sleep = lambda seconds: setattr(clock, "now", clock.now + seconds)
    monkeypatch.setattr(giving_way, "time", clock)
    return clock


def waited(clock, *, after):
    clock.now = after
    give_way()
    return clock.now - after


@pytest.mark.parametrize(("after", "wait"), [(0.01, 0), (0.1, TOO_SLOW - 0.1), (5, 0)])
def test_only_a_slow_write_is_waited_for_and_not_for_ever(clock, after, wait):
    with having_way():
        assert waited(clock, after=after) == pytest.approx(wait, abs=0.006)


def test_an_action_has_way_until_it_ends_even_by_a_refusal(db, clock):
    waits = []

    @action("test.slow")
    def slow(act):
        waits.append(waited(clock, after=0.1))
        raise LookupError

    with pytest.raises(LookupError):
        slow(by(MemberFactory()))

    assert waits[0] > 0
    assert waited(clock, after=0.1) == 0
