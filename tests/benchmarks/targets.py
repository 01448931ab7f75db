"""What is timed, and what each time must be."""

from dataclasses import dataclass

TIMES_THE_FORUMS = 8
FIRST_VISIT_KB, SCRIPT_KB, READABLE_SECONDS = 150, 70, 2
SERVER_MB, MOVING_MB = 250, 100

MEANWHILE = {
    "nothing": "nothing changed",
    "post_elsewhere": "after a post",
    "post_here": "with a new post on it",
}


@dataclass(frozen=True)
class Case:
    """`work` and `meanwhile` name methods of `Works`.

    The limits are its time over the floor's, over the faster forum's, and on the larger site over its own.
    """

    work: str
    name: str
    meanwhile: str | None = None
    floors: float | None = None
    forums: float | None = None
    growth: float = 1.2

    @property
    def title(self):
        return f"{self.name}, {MEANWHILE[self.meanwhile]}" if self.meanwhile else self.name

    def do(self, works):
        work = getattr(works, self.work)
        return work(getattr(works, self.meanwhile)) if self.meanwhile else work()


def _read(work, name, **limits):
    return [Case(work, name, meanwhile, **limits) for meanwhile in ("nothing", "post_elsewhere")]


LAST_PAGE = {"floors": 2, "forums": 1 / TIMES_THE_FORUMS}
CASES = [
    *_read("last_page", "Last page", **LAST_PAGE),
    *_read("last_page_compressed", "Last page with gzip"),
    *_read("first_page", "First page"),
    *_read("poll", "Empty poll", floors=0.5),
    *_read("combat_log", "Combat Log", floors=3),
    *_read("panel", "GM's panel", floors=3),
    *_read("news", "Novedades", floors=3),
    *_read("search", "Search for a rare word", floors=3, growth=3),
    *_read("search_common", "Search for a word in every post", floors=3, growth=3),
    # These add to the scenes, so they come last.
    Case("last_page", "Last page", "post_here", **LAST_PAGE),
    Case("reply", "Reply", forums=1),
    Case("fight_turn", "Fight turn", floors=3),
    Case("round", "Round of 20 with bursts", floors=15),
]
