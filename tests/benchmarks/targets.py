"""What each figure must be. A number of floors is a time over the floor's."""

from dataclasses import dataclass

TIMES_THE_FORUMS, TIMES_SPIRIT = 12, 1
MEDIAN_PAGE_FLOORS, WORST_PAGE_FLOORS, BIG_FIGHT_FLOORS = 2, 4, 15
ON_A_MAP = 2
"""A gunfight's time on a map, over its time on none."""
POSTGRESQL_OVER_SQLITE = 1.5
POSTS_A_QUERY = 25
"""Work on a whole campaign goes by batches: it may make one more query for this many more posts."""
ROUND_KB = 90
FIRST_VISIT_KB, SCRIPT_KB, EDITOR_KB, MAP_SCRIPT_KB, READABLE_SECONDS = 150, 70, 100, 25, 2
AT_REST_MB, AT_MOST_MB, MOVING_MB = 250, 500, 100


@dataclass(frozen=True)
class Case:
    """`work` names a method of `Works`. `growth` limits its time on the larger site, over its own."""

    work: str
    title: str
    floors: float | None = None
    growth: float = 1.2


CASES = [
    Case("first_page", "First page"),
    Case("poll", "Empty poll", floors=0.5),
    Case("poll_after_a_post_elsewhere", "Empty poll, after a post elsewhere", floors=0.5),
    Case("combat_log", "Combat Log", floors=3),
    Case("panel", "GM's panel", floors=3),
    Case("news", "News", floors=3),
    Case("search", "Search for a rare word", floors=3, growth=3),
    Case("search_common", "Search for a word in every post", floors=3, growth=3),
    # These add to the scenes, so they come last.
    Case("last_page", "Last page, with a new post on it", floors=1.5),
    Case("last_page_compressed", "The same, with gzip"),
    Case("reply", "Reply"),
    Case("fight_turn", "Fight turn", floors=3),
    Case("round", "Round of 20 with bursts", floors=15),
]
