"""Whom each name in a thread stands for."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from rolnegro.characters.models import Character
from rolnegro.folding import folded
from rolnegro.scenes.models import Post
from rolnegro.threads.queries import DIRECTOR, NEW, Imported
from rolnegro.threads.reading.repeats import Trace, content_of, signed
from rolnegro.threads.reading.values import OldPost
from rolnegro.threads.storing import shown_rolls

MOST_TRIED = 2000

_DIRECTORS = {"", "director", "directora", "narrador", "narradora", "moderador", "master", "dj", "mj"}


def names_in(posts: Iterable[OldPost]) -> dict[str, int]:
    """Each name in its first spelling, with its number of posts."""
    spellings: dict[str, str] = {}
    counts: Counter[str] = Counter()
    for name, count in Counter(post.author for post in posts).items():
        counts[spellings.setdefault(folded(name), name)] += count
    return counts


def match(name: str, among: Iterable[Character], earlier: Mapping[str, str]) -> str:
    """What it stood for `earlier`. Or else blind to case and accents, unless they tell two characters apart."""
    if folded(name) in earlier:
        return earlier[folded(name)]
    alike = sorted(
        (one for one in among if folded(one.name) == folded(name)), key=lambda one: one.name != name
    )
    if alike:
        return alike[0].key
    return DIRECTOR if folded(name) in _DIRECTORS else NEW


def remembered(rows: Sequence[Imported], copy: Sequence[Trace]) -> dict[str, str]:
    """For each folded name, who speaks most of its posts in the latest import that had it, as they stand now."""
    recovered = _recovered([row for row in rows if row.trace.name is None], copy)
    counts = Counter((row.action, recovered.get(row.post, row.trace.name), row.speaker) for row in rows)
    ranked = sorted(counts, key=lambda one: (one[0], counts[one]))
    return {name: speaker for _action, name, speaker in ranked if name is not None}


def _recovered(rows: Sequence[Imported], copy: Sequence[Trace]) -> dict[int, str | None]:
    """The names of posts that were stored without one, by id. Only the right name gives a post's fingerprint."""
    by_fingerprint = {one.fingerprint: one.name for one in copy}
    found = {row.post: by_fingerprint.get(row.trace.fingerprint) for row in rows}
    names = {one.name or "" for one in copy}
    tried = [row for row in rows if found[row.post] is None][-MOST_TRIED:]
    stored = Post.objects.only("body", "notes", "stored_notice").in_bulk([row.post for row in tried])
    for row in tried:
        post = stored[row.post]
        content = content_of(
            OldPost("", row.trace.written, row.private, post.body, post.notes, shown_rolls(post))
        )
        found[row.post] = next((one for one in names if signed(one, content) == row.trace.fingerprint), None)
    return found
