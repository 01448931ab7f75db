"""Telling a post that was seen before, though it was edited since, from one that only says the same."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from rolnegro.common.folding import folded
from rolnegro.common.richtext.plain import to_text
from rolnegro.transfer.threads.reading.values import OldPost


def fingerprint(post: OldPost) -> str:
    """A post's digest, the same for its text and its saved page in any zone. It is stored, so it must not change."""
    return fingerprint_from(folded(post.author), content_of(post))


def content_of(post: OldPost) -> str:
    """All that a fingerprint covers but the name."""
    rolls = (line for roll in post.rolls for line in roll.lines)
    parts = (post.written.isoformat(), str(post.gm_only), to_text(post.body), to_text(post.notes), *rolls)
    return "\0".join("".join(part.split()) for part in parts)


def fingerprint_from(folded_name: str, content: str) -> str:
    return hashlib.sha256(f"{''.join(folded_name.split())}\0{content}".encode()).hexdigest()[:32]


@dataclass(frozen=True)
class PostIdentity:
    """What recognises a post. Only a saved page gives a `source_id`. The `name` is folded, or None if unknown."""

    fingerprint: str
    source_id: str
    written: datetime
    name: str | None

    @classmethod
    def of(cls, post: OldPost) -> "PostIdentity":
        return cls(fingerprint(post), post.source_id, post.written, folded(post.author))

    def may_be(self, other: "PostIdentity") -> bool:
        """Whether two could be one post. Nobody can edit a post's time, and two ids are two posts."""
        return self.written == other.written and not (self.source_id and other.source_id)

    def is_named_as(self, other: "PostIdentity") -> bool:
        return self.name in {None, other.name}


Pairs = dict[int, int]
"""For the place of a post in a copy, its place among the known."""


class KnownPosts:
    """The posts met so far, in their order."""

    def __init__(self, identities: Iterable[PostIdentity] = ()) -> None:
        self.identities: list[PostIdentity] = []
        self.by_id: dict[str, int] = {}
        self._by_fingerprint: dict[str, list[int]] = defaultdict(list)
        for identity in identities:
            self.add(identity)

    def add(self, identity: PostIdentity) -> None:
        self._by_fingerprint[identity.fingerprint].append(len(self.identities))
        if identity.source_id:
            self.by_id[identity.source_id] = len(self.identities)
        self.identities.append(identity)

    def pair(self, copy: Sequence[PostIdentity]) -> Pairs:
        """Pairs a copy's posts with the known: by id, by fingerprint, and then by neighbours. Twins are two posts."""
        pairs = {at: self.by_id[one.source_id] for at, one in enumerate(copy) if one.source_id in self.by_id}
        self._pair_identical(copy, pairs)
        self.pair_neighbours(copy, pairs)
        return pairs

    def pair_neighbours(self, copy: Sequence[PostIdentity], pairs: Pairs) -> None:
        """Adds to `pairs` the posts next to them that have the same name and minute, whatever their words."""
        for step in (1, -1):
            self._pair_edited(copy, pairs, step)

    def _pair_identical(self, copy: Sequence[PostIdentity], pairs: Pairs) -> None:
        taken = set(pairs.values())
        twins = {one.fingerprint: iter(self._by_fingerprint.get(one.fingerprint, ())) for one in copy}
        for at, one in enumerate(copy):
            if at in pairs:
                continue
            for place in twins[one.fingerprint]:
                if place not in taken and not (one.source_id and self.identities[place].source_id):
                    pairs[at] = place
                    break

    def _pair_edited(self, copy: Sequence[PostIdentity], pairs: Pairs, step: int) -> None:
        """Pairs posts that follow a paired neighbour.

        Without one, two of the same name and minute may just be on either side of a page break.
        """
        taken = set(pairs.values())
        for at in range(len(copy))[::step]:
            if at in pairs or at - step not in pairs:
                continue
            place = pairs[at - step] + step
            if place in taken or not 0 <= place < len(self.identities):
                continue
            if self.identities[place].may_be(copy[at]) and self.identities[place].is_named_as(copy[at]):
                pairs[at] = place
                taken.add(place)
