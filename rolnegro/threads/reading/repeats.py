"""Telling a post that was seen before from one that only says the same."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator

from rolnegro.folding import folded
from rolnegro.richtext import to_text
from rolnegro.threads.reading.values import OldPost


def fingerprint(post: OldPost) -> str:
    """The same for a post's text and its saved page, whatever zone is chosen."""
    rolls = (line for roll in post.rolls for line in roll.lines)
    parts = (
        folded(post.author),
        post.written.isoformat(),
        str(post.gm_only),
        to_text(post.body),
        to_text(post.notes),
        *rolls,
    )
    return hashlib.sha256("\0".join("".join(part.split()) for part in parts).encode()).hexdigest()[:32]


class Seen:
    """Posts met so far, each as its fingerprint and the id that its page gave it, if any."""

    def __init__(self, known: Iterable[tuple[str, str]] = ()) -> None:
        self._ids: set[str] = set()
        self._alike: Counter[str] = Counter()
        self._without_id: Counter[str] = Counter()
        for mark, source_id in known:
            self._keep(mark, source_id)

    def new_among(self, posts: Iterable[OldPost], *, may_overlap: bool = True) -> Iterator[OldPost]:
        """Twins on one page are two posts. Where time goes back, the copy has begun to repeat itself."""
        here: Counter[str] = Counter()
        last = None
        for post in posts:
            if may_overlap and last and post.written < last:
                here.clear()
            mark, last = fingerprint(post), post.written
            here[mark] += 1
            if post.source_id in self._ids:
                continue
            if post.source_id and self._without_id[mark]:
                self._without_id[mark] -= 1
                self._ids.add(post.source_id)
            elif post.source_id or here[mark] > self._alike[mark]:
                self._keep(mark, post.source_id)
                yield post

    def _keep(self, mark: str, source_id: str) -> None:
        self._alike[mark] += 1
        if source_id:
            self._ids.add(source_id)
        else:
            self._without_id[mark] += 1
