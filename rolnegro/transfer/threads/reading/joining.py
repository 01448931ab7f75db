"""Pages that may overlap, and may come in any order, as one thread."""

import heapq
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from django.utils.translation import gettext as _

from rolnegro.common.richtext.plain import to_marked_text
from rolnegro.transfer.threads.reading.repeats import KnownPosts, PostIdentity
from rolnegro.transfer.threads.reading.values import OldPost, Remark, Thread


def joined(pages: Sequence[tuple[str, Thread]]) -> Thread:
    """Merges pages by date, each in its own order. Each comes with the name of its file."""
    whole = Thread()
    for file, page in pages:
        whole.title = whole.title or page.title
        if page.title not in {"", whole.title}:
            message = _("This page is from another scene. Its posts go with the rest.")
            whole.remarks.append(Remark(1, message, page.title[:200], file))
        whole.remarks += (replace(one, file=file) for one in sorted(page.remarks, key=lambda one: one.line))
    copies = [(file, copy) for file, page in pages for copy in _copies_in(page.posts)]
    whole.posts = _without_repeats(sorted(copies, key=lambda one: one[1][0].written), whole.remarks)
    return whole


def _copies_in(posts: Sequence[OldPost]) -> list[list[OldPost]]:
    """Splits posts into copies. Where time goes back, and a name and minute come again, another has begun."""
    turns = [at for at in range(1, len(posts)) if posts[at].written < posts[at - 1].written]
    copies: list[list[OldPost]] = []
    met: set[object] = set()
    for start, end in pairwise([0, *turns, len(posts)] if posts else []):
        headings = {(post.author, post.written) for post in posts[start:end]}
        if not copies or headings & met:
            copies.append([])
            met = set()
        copies[-1] += posts[start:end]
        met |= headings
    return copies


def _without_repeats(copies: Iterable[tuple[str, list[OldPost]]], remarks: list[Remark]) -> list[OldPost]:
    """The posts of all the copies, each once. Of two wordings of a post, the later copy's stays."""
    known, posts, added = KnownPosts(), list[OldPost](), list[range]()
    for file, copy in copies:
        identities, first = [PostIdentity.of(post) for post in copy], len(posts)
        pairs = known.pair(identities)
        for at, post in enumerate(copy):
            if (place := pairs.get(at, known.by_id.get(post.source_id))) is None:
                known.add(identities[at])
                posts.append(post)
            elif PostIdentity.of(earlier := posts[place]).fingerprint != identities[at].fingerprint:
                message = _("This post comes twice, with different words. The words shown here are left out.")
                remarks.append(Remark(post.line, message, to_marked_text(earlier.body + earlier.notes), file))
                posts[place] = replace(post, doubtful=post.doubtful or earlier.stays_private)
        added.append(range(first, len(posts)))
    return [posts[place] for place in heapq.merge(*added, key=lambda place: posts[place].written)]
