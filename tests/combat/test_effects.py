from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from combat import effects as e
from combat.cards import HeldCard, HouseRules
from combat.hands.playing import Play
from combat.sheets import Fate, Pool, Sheet
from tests.combat.table import BITE, RATTLED, SCAR, refusal, sheet

COPIES = st.sampled_from([HeldCard(key, BITE) for key in "abc"])
AMOUNTS = st.integers(-7, 7)
FATES = st.sampled_from(Fate)
POOLS = st.builds(lambda points, room: Pool(points, points + room), st.integers(0, 4), st.integers(0, 4))
SHEETS = st.builds(
    Sheet,
    st.fixed_dictionaries({"health": POOLS}),
    st.integers(0, 3),
    st.lists(COPIES, unique=True, max_size=2).map(tuple),
    FATES,
)
EFFECTS = st.one_of(
    st.builds(e.PoolChange, st.just("health"), AMOUNTS),
    st.builds(e.RatingChange, st.just("health"), AMOUNTS),
    st.builds(e.PushChange, AMOUNTS),
    st.builds(e.Deal, COPIES),
    st.builds(e.Discard, COPIES),
    st.builds(e.FateChange, FATES, FATES),
)


def after(effects, before):
    for effect in effects:
        before = e.applied(effect, before)
    return before


@given(SHEETS, st.lists(EFFECTS, min_size=4, max_size=8))
def test_what_fits_keeps_a_sheet_legal_and_its_inverses_restore_it(start, wanted):
    now, done = start, []
    for effect in wanted:
        if part := e.fitted(effect, now):
            now = e.applied(part, now)
            done.append(part)
        assert 0 <= now.points("health") <= now.pool("health").rating
        assert now.pushes >= 0
        assert len(set(now.hand)) == len(now.hand)
    restored = after(map(e.inverse, reversed(done)), now)
    assert set(restored.hand) == set(start.hand)
    assert replace(restored, hand=()) == replace(start, hand=())


@pytest.mark.parametrize(
    ("effect", "part"),
    [
        (e.PoolChange("stability", 9), e.PoolChange("stability", 4)),
        (e.PoolChange("stability", -9), e.PoolChange("stability", -2)),
        (e.PoolChange("driving", 1), None),
        (e.RatingChange("stability", -9), e.RatingChange("stability", -4)),
        (e.PushChange(-3), e.PushChange(-2)),
        (e.Deal(HeldCard("old-0", SCAR)), None),
        (e.Discard(HeldCard("another copy", SCAR)), None),
        (e.FateChange(Fate.DEAD, Fate.IN_PLAY), None),
    ],
)
def test_an_effect_that_does_not_fit_whole_is_refused(effect, part):
    assert e.fitted(effect, sheet(SCAR)) == part
    with refusal("does_not_fit"):
        e.applied(effect, sheet(SCAR))


@given(POOLS, POOLS)
def test_a_pool_can_be_set_to_any_legal_value(old, wanted):
    before = Sheet({"health": old})
    assert after(e.setting_pool("health", wanted, before), before).pool("health") == wanted


@pytest.mark.parametrize("wanted", [Pool(7, 6), Pool(-1, 6)])
def test_a_pool_cannot_be_set_outside_its_rating(wanted):
    with refusal("pool_over_rating"):
        e.setting_pool("health", wanted, sheet())


@pytest.mark.parametrize(
    ("before", "cards", "fate"),
    [
        pytest.param(sheet(), (BITE, BITE), Fate.IN_PLAY, id="one card twice"),
        pytest.param(sheet(SCAR), (BITE, BITE), Fate.DEAD, id="each counts for the next"),
        pytest.param(sheet(SCAR, SCAR, RATTLED, RATTLED), (BITE, RATTLED), Fate.DEAD, id="the worse stands"),
        pytest.param(sheet(RATTLED, RATTLED), (RATTLED,), Fate.OUT, id="a final Shock"),
    ],
)
def test_outside_a_fight_a_final_card_takes_effect_at_once(before, cards, fate):
    play = Play(before, HouseRules(), None, "new-")
    for card in cards:
        play.deal(card)
    dealt = after(play.effects, before)
    assert (len(dealt.hand), dealt.fate) == (len(before.hand) + len(cards), fate)
