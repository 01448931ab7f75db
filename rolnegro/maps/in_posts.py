"""The map that a post shows, as it was then and as its reader saw it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db.models import F, Prefetch
from django.http import Http404

from rolnegro.characters.audiences import Reader
from rolnegro.maps.models import MapChange, Version
from rolnegro.maps.queries import knows_of, shown_to, tokens_shown
from rolnegro.maps.view import MapView
from rolnegro.scenes.access import Access
from rolnegro.scenes.models import Post, Scene
from rolnegro.scenes.posts.paging import find_whole_post


@dataclass(frozen=True)
class PostedMap:
    """`moved` has the names of the tokens that the reader saw move, come or go."""

    access: Access
    post: Post
    version: Version
    moved: list[str]

    @cached_property
    def view(self) -> MapView:
        """It takes work, which a scene's page leaves until its fold is opened."""
        view = shown_to(self.access, self.version, self.post.key)
        assert view is not None
        return view


def prefetches(scenes: Sequence[Scene]) -> list[Prefetch[Any]]:
    """A post that was moved from another scene shows no map: its new readers were never shown that one."""
    if not any(scene.has_map for scene in scenes):
        return []
    changes = MapChange.objects.filter(after__map__scene=F("post__scene")).select_related(
        "before", "after__map"
    )
    return [Prefetch("unfiltered_map_change", changes, "map_change")]


def posted_map(access: Access, post: Post) -> PostedMap | None:
    """What a post that was loaded for this reader shows them, with no query of its own."""
    change: MapChange | None = getattr(post, "map_change", None)
    if change is None or post.removed or not knows_of(access.reader, change.after.unfiltered_state):
        return None
    if change.before is None:
        return PostedMap(access, post, change.after, [])
    before, after = (set(tokens_shown(access, one.unfiltered_state)) for one in (change.before, change.after))
    moved = sorted({token.name for token in before ^ after})
    return PostedMap(access, post, change.after, moved) if moved else None


def find_posted_map(reader: Reader, post_key: str) -> PostedMap:
    """A post's map, or a 404, which is the same if it has none and if the reader saw nothing of it."""
    post, access = find_whole_post(reader, post_key)
    if (found := posted_map(access, post)) is None:
        raise Http404
    return found
