"""A map as the rules take it: its floor, and what each character knows of that."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache

from rolnegro.encounters.models import Encounter
from rolnegro.maps import layout as marks
from rolnegro.maps.areas import Area
from rolnegro.maps.clipping import clipped, is_cleared
from rolnegro.maps.models import Version
from rolnegro.maps.state import MapState
from rolnegro.systems.sombra.catalogue.map_cover import unfiltered_cover
from sombra.floor.plan import Barrier, Door, Floor
from sombra.floor.shapes import Line, Point
from sombra.gear import Cover
from sombra.gunfight.terrain import Fog, Terrain

PLAIN_COVER = Cover("", 5)
"""What a piece of cover counts as if it has no kind, or one that has left the catalogue."""
UNKNOWN = Terrain(fog=Fog(lambda _point, _characters: True, lambda _key: Floor()))
"""For a fight whose map has not been read: it gives nothing away."""

Kinds = tuple[tuple[str, Cover], ...]


def on_the_floor(point: marks.Point) -> Point:
    return Point(point.x, point.y)


def on_the_sheet(point: Point) -> marks.Point:
    return marks.Point(point.x, point.y)


def version_under(encounter: Encounter, map_key: str, until: int | None = None) -> Version | None:
    """The map that a gunfight is on: as it is, or as it was when the sequence `until` was reached."""
    versions = Version.unfiltered.filter(map__scene=encounter.scene_id, map__key=map_key)
    if until is not None:
        versions = versions.filter(action__sequence__lte=until)
    return versions.select_related("map").order_by("-pk").first()


def terrain_of(version: Version, campaign_id: int) -> Terrain:
    state = version.unfiltered_state
    wanted = {piece.kind for piece in state.layout.cover if piece.kind}
    rows = unfiltered_cover(campaign_id) if wanted else []
    kinds = tuple((row.key, row.as_rule()) for row in rows if row.key in wanted)
    fog = state.is_shown, state.has_fog, state.clearings
    return _terrain(
        _Ground((version.map_id, version.layout_id, frozenset(state.open_doors), fog), kinds, state)
    )


def terrain_shown(layout: marks.Layout) -> Terrain:
    """The floor of a reader's view of a map, so that a way across it tells of no wall that they cannot see."""
    return _terrain(_Ground(layout, (), MapState(layout, is_shown=True)))


@dataclass(frozen=True)
class _Ground:
    """A map apart from its tokens. Its `identity` spares comparing a thousand walls."""

    identity: object
    kinds: Kinds
    state: MapState = field(compare=False)


@lru_cache(maxsize=16)
def _terrain(ground: _Ground) -> Terrain:
    """Kept from one request to the next, and with it the floor's indexes and the ways found across it."""
    state, kinds = ground.state, dict(ground.kinds)
    floor = _floor(state.layout, kinds)
    if state.is_shown and not state.has_fog:
        return Terrain(floor)

    @cache
    def cleared(characters: frozenset[str]) -> Area:
        return (state.is_shown and state.cleared_for(characters)) or ()

    @cache
    def floor_within(area: Area) -> Floor:
        return _floor(clipped(state.layout, area), kinds)

    @cache
    def known_floor(key: str) -> Floor:
        return floor_within(cleared(frozenset([key])))

    def covers(point: Point, characters: Collection[str]) -> bool:
        return not is_cleared(on_the_sheet(point), cleared(frozenset(characters)))

    return Terrain(floor, Fog(covers, known_floor))


def _floor(layout: marks.Layout, kinds: dict[str, Cover]) -> Floor:
    return Floor(
        walls=tuple(map(_line, layout.walls)),
        doors=tuple(Door(door.key, _line(door), closed=not door.is_open) for door in layout.doors),
        barriers=tuple(
            Barrier(_line(piece), replace(kinds.get(piece.kind, PLAIN_COVER), name=piece.name))
            for piece in layout.cover
        ),
        size=(layout.width, layout.height),
    )


def _line(mark: marks.Wall | marks.Door | marks.Cover) -> Line:
    return mark.start.x, mark.start.y, mark.end.x, mark.end.y
