"""What a copy of a thread has that the campaign lacks."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from difflib import SequenceMatcher
from itertools import islice
from statistics import mode
from zoneinfo import ZoneInfo

from rolnegro.campaigns.models import Campaign
from rolnegro.common.richtext.plain import to_text
from rolnegro.scenes.models import Post, Revision
from rolnegro.transfer.threads import queries
from rolnegro.transfer.threads.changes import ChangedPost, changes_in
from rolnegro.transfer.threads.names import counterparts, remembered_speakers
from rolnegro.transfer.threads.queries import ImportedPost
from rolnegro.transfer.threads.reading.repeats import KnownPosts, Pairs, PostIdentity
from rolnegro.transfer.threads.reading.values import OldPost

MOST_TRIED = 10
"""How many posts of one minute are tried as another wording of a post."""


@dataclass(frozen=True)
class Comparison:
    """A copy set against the campaign. `known` has the id of each post that is here already, by its place in the copy.

    `speakers` has what each folded name stood for last time, and `scene` the key of the one with most of the `known`.
    """

    known: Mapping[int, int]
    changes: list[ChangedPost]
    speakers: Mapping[str, str]
    scene: str


def compare(campaign: Campaign, posts: Sequence[OldPost], zone: ZoneInfo) -> Comparison:
    rows, copy = queries.imported(campaign, zone), [PostIdentity.of(post) for post in posts]
    known = KnownPosts(row.identity for row in rows)
    pairs = known.pair(copy)
    speakers = remembered_speakers(rows, copy)
    pairs |= _reworded(rows, posts, copy, pairs, speakers)
    # A character who is renamed on the old site has the new name on every post there.
    former = counterparts((copy[at], rows[place]) for at, place in pairs.items())
    known.pair_neighbours([_as_it_was(one, former) for one in copy], pairs)
    pairs = dict(sorted(pairs.items()))
    return Comparison(
        known={at: rows[place].post for at, place in pairs.items()},
        changes=changes_in((at, posts[at], rows[place]) for at, place in pairs.items()),
        speakers={name: row.speaker for name, row in former.items()} | speakers,
        scene=mode(rows[place].scene for place in pairs.values()) if pairs else "",
    )


def _as_it_was(identity: PostIdentity, former: Mapping[str, ImportedPost]) -> PostIdentity:
    row = former.get(identity.name or "")
    return replace(identity, name=row.identity.name) if row else identity


def _reworded(
    rows: Sequence[ImportedPost],
    posts: Sequence[OldPost],
    copy: Sequence[PostIdentity],
    pairs: Pairs,
    speakers: Mapping[str, str],
) -> Pairs:
    """Pairs the posts that have no neighbour to tell them by, by their minute and their words, now or earlier.

    Under the same name they need only be alike. Under another, as when a character is renamed, they must be the same.
    """
    unpaired = [at for at in range(len(copy)) if at not in pairs]
    minutes, taken = {copy[at].written for at in unpaired}, set(pairs.values())
    free: dict[datetime, list[int]] = defaultdict(list)
    for place, row in enumerate(rows):
        if place not in taken and row.identity.written in minutes:
            free[row.identity.written].append(place)
    ids = [rows[place].post for places in free.values() for place in places]
    stored = Post.unfiltered.only("body", "notes").prefetch_related("unfiltered_revisions").in_bulk(ids)

    def is_the_same(at: int, row: ImportedPost) -> bool:
        versions: list[OldPost | Post | Revision] = [
            posts[at],
            stored[row.post],
            *stored[row.post].unfiltered_revisions.all(),
        ]
        words, *held = (" ".join(to_text(one.body + one.notes).split()) for one in versions)
        # Where no name was stored, the post's speaker stands in for it.
        expected = speakers.get(copy[at].name or "", row.speaker)
        if row.identity.name == copy[at].name or (row.identity.name is None and expected == row.speaker):
            return any(_are_alike(words, one) for one in held)
        return bool(words) and words in held

    found = {}
    for at in unpaired:
        for place in islice(free[copy[at].written], MOST_TRIED):
            if rows[place].identity.may_be(copy[at]) and is_the_same(at, rows[place]):
                found[at] = place
                free[copy[at].written].remove(place)
                break
    return found


def _are_alike(one: str, other: str) -> bool:
    """Whether most of the shorter one's opening is in the other's, in pieces longer than a syllable."""
    one, other = one[:300], other[:300]
    pieces = SequenceMatcher(None, one, other, autojunk=False).get_matching_blocks()
    return sum(piece.size for piece in pieces if piece.size > 3) > 0.6 * min(len(one), len(other))
