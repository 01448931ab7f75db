"""The rules for new characters and for the GM's edits, without the site."""

from functools import reduce

import pytest
from hypothesis import given
from hypothesis import strategies as st

from combat.cards import HouseRules
from combat.effects import applied
from combat.hands.occasions import refill
from combat.hands.playing import Play
from combat.new_characters import overspent, starting
from combat.sheet_edits import Change, SheetEdit, editing, is_stale
from combat.sheets import Pool, Sheet

pools = st.integers(0, 12).flatmap(lambda rating: st.builds(Pool, st.integers(0, rating), st.just(rating)))


def after(effects, sheet):
    return reduce(lambda sheet, effect: applied(effect, sheet), effects, sheet)


@pytest.mark.parametrize(("budget", "over"), [(None, 0), (11, 0), (10, 0), (9, 1), (1, 9)])
def test_the_budget_is_a_ceiling_on_the_sum_of_the_ratings(budget, over):
    assert overspent({"fighting": 6, "health": 4}, budget) == over


@given(st.dictionaries(st.sampled_from(["fighting", "health", "stealth"]), st.integers(1, 99)))
def test_a_character_starts_with_full_pools_and_two_pushes(ratings):
    full = {ability: Pool(rating, rating) for ability, rating in ratings.items()}
    assert after(starting(ratings), Sheet()) == Sheet(full, pushes=2)


@given(pools, pools, pools)
def test_an_edit_leads_from_any_pool_to_any_other_and_touches_no_more(now, wanted, bystander):
    sheet = Sheet({"health": now, "stealth": bystander})
    edit = SheetEdit(
        {"health": Change(now.points, wanted.points)}, {"health": Change(now.rating, wanted.rating)}
    )
    assert after(editing(edit, sheet), sheet) == Sheet({"health": wanted, "stealth": bystander})


@given(pools, pools)
def test_an_edit_is_stale_only_if_its_own_value_moved(seen, now):
    sheet = Sheet({"health": now})
    assert is_stale(SheetEdit(points={"health": Change(seen.points, 0)}), sheet) == (
        seen.points != now.points
    )
    assert is_stale(SheetEdit(ratings={"health": Change(seen.rating, 0)}), sheet) == (
        seen.rating != now.rating
    )


def test_discarding_a_card_that_has_gone_is_stale():
    assert is_stale(SheetEdit(discards=("gone",)), Sheet())


@pytest.mark.parametrize(("rating", "left"), [(2, Pool(2, 2)), (5, Pool(4, 5)), (9, Pool(4, 9))])
def test_a_new_rating_caps_the_pool_and_never_fills_it(rating, left):
    sheet = Sheet({"health": Pool(4, 6)})
    assert (
        after(editing(SheetEdit(ratings={"health": Change(6, rating)}), sheet), sheet).pool("health") == left
    )


@given(pools)
def test_a_refill_stops_at_the_rating(pool):
    sheet = Sheet({"health": pool})
    play = Play(sheet, HouseRules(), None, "")
    refill(play, ("health", "stealth"))
    assert after(play.effects, sheet) == Sheet({"health": Pool(pool.rating, pool.rating)})
