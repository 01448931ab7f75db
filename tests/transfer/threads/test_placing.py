from datetime import UTC, datetime, timedelta

from hypothesis import given
from hypothesis import strategies as st

from rolnegro.transfer.threads.placing import merged_order


def dated(*minutes, first=0):
    start = datetime(2024, 3, 7, tzinfo=UTC)
    return [(pk, start + timedelta(minutes=minute)) for pk, minute in enumerate(minutes, first)]


def test_a_minute_that_a_page_break_cuts_keeps_its_order_whichever_page_comes_first():
    earlier, later = dated(1, 2), dated(2, 3, first=2)
    assert merged_order(earlier, later) == merged_order(later, earlier) == [0, 1, 2, 3]


def test_a_scene_that_is_out_of_order_gets_a_post_after_the_last_that_is_earlier():
    assert merged_order(dated(90, 1, 3), dated(2, first=3)) == [0, 1, 3, 2]


@given(st.lists(st.tuples(st.integers(0, 5), st.booleans())))
def test_a_whole_copy_fills_every_gap_that_an_earlier_one_left(posts):
    thread = dated(*sorted(minute for minute, _had in posts))
    had = [post for post, (_minute, was_copied) in zip(thread, posts, strict=True) if was_copied]
    assert merged_order(had, thread) == list(range(len(thread)))
