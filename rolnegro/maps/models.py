from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import ClassVar, Self

from django.db import models

from rolnegro.campaigns.models import Action, AppendOnly
from rolnegro.common.keys import Keyed
from rolnegro.common.stored_json import Format
from rolnegro.maps.layout import Layout
from rolnegro.maps.state import Clearing, MapState, Token
from rolnegro.scenes.models import Post, Scene


@dataclass(frozen=True)
class Changing:
    """The part of a `MapState` that play changes, and that each version therefore stores for itself."""

    tokens: tuple[Token, ...]
    clearings: tuple[Clearing, ...]
    open_doors: tuple[str, ...]
    has_fog: bool
    is_shown: bool


LAYOUT = Format[Layout](Layout)
CHANGING = Format[Changing](Changing)


class Map(Keyed):
    """A scene has one map at most. One that was `removed` stays, for the posts that show it."""

    scene = models.ForeignKey(Scene, models.CASCADE, related_name="unfiltered_maps")
    title = models.CharField(max_length=120)
    removed = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["scene"], condition=models.Q(removed=False), name="one_map_a_scene"
            )
        ]

    def __str__(self) -> str:
        return self.title


class StoredLayout(Keyed, AppendOnly):
    """A layout with its doors closed, which many versions share. Its key is never shown."""

    map = models.ForeignKey(Map, models.CASCADE, related_name="+")
    stored = models.JSONField()

    def __str__(self) -> str:
        return f"layout {self.key}"


class Version(AppendOnly):
    """A map as one action left it. The latest is the map as it is."""

    map = models.ForeignKey(Map, models.CASCADE, related_name="unfiltered_versions")
    action = models.ForeignKey(Action, models.RESTRICT, related_name="+")
    layout = models.ForeignKey(StoredLayout, models.RESTRICT, to_field="key", related_name="+")
    stored = models.JSONField()

    unfiltered: ClassVar[models.Manager[Self]] = models.Manager()

    def __str__(self) -> str:
        return f"a version of {self.map}"

    @cached_property
    def unfiltered_state(self) -> MapState:
        now = CHANGING.load(self.stored)
        layout = _layout(self.layout_id, self.map_id)
        state = MapState(layout, now.tokens, now.clearings, now.has_fog, now.is_shown)
        return state.with_open_doors(set(now.open_doors))


@lru_cache(maxsize=32)
def _layout(key: str, _map_id: int) -> Layout:
    """A layout never changes, so each worker reads its thousand walls once. An import may reuse a key, but no id."""
    return LAYOUT.load(StoredLayout.objects.get(key=key).stored)


class MapChange(models.Model):
    """The map that a post shows. With a version `before`, the post moved tokens.

    A reader who saw none of them move must not learn that this row exists, so it is no `Attachment`.
    """

    post = models.OneToOneField(Post, models.CASCADE, related_name="unfiltered_map_change")
    before = models.ForeignKey(Version, models.RESTRICT, null=True, related_name="+")
    after = models.ForeignKey(Version, models.RESTRICT, related_name="+")

    def __str__(self) -> str:
        return f"the map of {self.post}"
