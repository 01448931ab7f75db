"""Whom each name in a thread stands for."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from rolnegro.characters.models import Character
from rolnegro.common.folding import folded
from rolnegro.scenes.models import Post
from rolnegro.transfer.threads.queries import DIRECTOR, NEW, ImportedPost
from rolnegro.transfer.threads.reading.repeats import PostIdentity, content_of, fingerprint_from
from rolnegro.transfer.threads.reading.values import OldPost
from rolnegro.transfer.threads.storing import shown_rolls

MOST_TRIED = 2000

_DIRECTORS = {"", "director", "directora", "narrador", "narradora", "moderador", "master", "dj", "mj"}


def names_in(posts: Iterable[OldPost]) -> dict[str, int]:
    """Each name in its first spelling, with its number of posts."""
    spellings: dict[str, str] = {}
    counts: Counter[str] = Counter()
    for name, count in Counter(post.author for post in posts).items():
        counts[spellings.setdefault(folded(name), name)] += count
    return counts


def guess_speaker(name: str, among: Iterable[Character], earlier: Mapping[str, str]) -> str:
    """Whom a name probably stands for: the same as `earlier`, or else the character who has it.

    Case and accents count only where they tell two characters apart.
    """
    if folded(name) in earlier:
        return earlier[folded(name)]
    alike = sorted(
        (one for one in among if folded(one.name) == folded(name)), key=lambda one: one.name != name
    )
    if alike:
        return alike[0].key
    return DIRECTOR if folded(name) in _DIRECTORS else NEW


def remembered_speakers(rows: Sequence[ImportedPost], copy: Sequence[PostIdentity]) -> dict[str, str]:
    """For each folded name, who speaks most of its posts in the latest import that had it, as they stand now.

    Posts whose speaker was corrected alone count only if the name has no others.
    """
    recovered = _recovered([row for row in rows if row.identity.name is None], copy)
    counts = Counter(
        ((not row.corrected_alone, row.action), recovered.get(row.post, row.identity.name), row.speaker)
        for row in rows
    )
    ranked = sorted(counts, key=lambda one: (one[0], counts[one]))
    return {name: speaker for _weight, name, speaker in ranked if name is not None}


def counterparts(pairs: Iterable[tuple[PostIdentity, ImportedPost]]) -> dict[str, ImportedPost]:
    """For each folded name of a copy, one of its posts with the name and speaker that most of them have here."""
    alike = defaultdict(list)
    for identity, row in pairs:
        alike[identity.name, row.identity.name, row.speaker].append(row)
    return {
        name: rows[0] for (name, *_here), rows in sorted(alike.items(), key=lambda one: len(one[1])) if name
    }


def _recovered(rows: Sequence[ImportedPost], copy: Sequence[PostIdentity]) -> dict[int, str | None]:
    """The names of posts that were stored without one, by id. Only the right name gives a post's fingerprint."""
    by_fingerprint = {one.fingerprint: one.name for one in copy}
    found = {row.post: by_fingerprint.get(row.identity.fingerprint) for row in rows}
    names = {one.name or "" for one in copy}
    tried = [row for row in rows if found[row.post] is None][-MOST_TRIED:]
    stored = Post.unfiltered.only("body", "notes", "stored_notice").in_bulk([row.post for row in tried])
    for row in tried:
        post = stored[row.post]
        content = content_of(
            OldPost("", row.identity.written, row.private, post.body, post.notes, shown_rolls(post))
        )
        found[row.post] = next(
            (one for one in names if fingerprint_from(one, content) == row.identity.fingerprint), None
        )
    return found
