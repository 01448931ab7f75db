"""Clearing an area and covering it again. A map keeps one clearing for everyone, and one for each character."""

from collections.abc import Collection
from dataclasses import replace

from rolnegro.maps.areas import Area, joined, rectangle, shared, without
from rolnegro.maps.layout import Layout, Point
from rolnegro.maps.state import Clearing, MapState

MOST_CORNERS = 10_000
"""Of all a map's clearings together."""

_EVERYONE = ""


def whole(layout: Layout) -> Area:
    return rectangle(Point(0, 0), Point(layout.width, layout.height))


def cleared(state: MapState, area: Area, characters: Collection[str] = ()) -> MapState:
    """With an area cleared for the characters who have these keys, or with none for everyone."""
    areas = _by_character(state)
    for key in characters or [_EVERYONE]:
        areas[key] = joined((areas.get(key, ()), area))
    return _with(state, areas)


def covered(state: MapState, area: Area, characters: Collection[str] = ()) -> MapState:
    """With an area covered for everyone, or for some characters, who still see what is clear for everyone."""
    areas = _by_character(state)
    for key in characters or list(areas):
        areas[key] = without(areas.get(key, ()), area)
    return _with(state, areas)


def corners(state: MapState) -> int:
    return sum(len(outline) for one in state.clearings for outline in one.area)


def _by_character(state: MapState) -> dict[str, Area]:
    if not state.has_fog:
        return {_EVERYONE: whole(state.layout)}
    areas: dict[str, Area] = {}
    for one in state.clearings:
        for key in one.characters or [_EVERYONE]:
            areas[key] = joined((areas.get(key, ()), one.area))
    return areas


def _with(state: MapState, areas: dict[str, Area]) -> MapState:
    """Characters who see the same share a clearing. A map that everyone sees whole has no fog."""
    sheet = whole(state.layout)
    areas = {key: shared(area, sheet) for key, area in areas.items()}
    common = areas.pop(_EVERYONE, ())
    if not without(sheet, common):
        return replace(state, has_fog=False, clearings=())
    sharing: dict[Area, tuple[str, ...]] = {}
    for key, area in sorted(areas.items()):
        if without(area, common):
            sharing[area] = (*sharing.get(area, ()), key)
    clearings = [Clearing(common), *(Clearing(area, keys) for area, keys in sharing.items())]
    return replace(state, has_fog=True, clearings=tuple(one for one in clearings if one.area))
