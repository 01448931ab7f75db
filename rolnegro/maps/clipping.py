"""Cutting a layout down to what lies in the cleared areas."""

from dataclasses import replace

from rolnegro.maps.layout import Cover, Door, Layout, Point, Polygon, Wall


def is_cleared(point: Point, cleared: tuple[Polygon, ...]) -> bool:
    return any(_is_inside(point, outline) for outline in cleared)


def clipped(layout: Layout, cleared: tuple[Polygon, ...]) -> Layout:
    def is_seen(mark: Wall | Door | Cover) -> bool:
        return any(_is_inside(mark.start, one) and _is_inside(mark.end, one) for one in cleared)

    return replace(
        layout,
        walls=tuple(filter(is_seen, layout.walls)),
        doors=tuple(filter(is_seen, layout.doors)),
        cover=tuple(filter(is_seen, layout.cover)),
        places=tuple(place for place in layout.places if is_cleared(place.at, cleared)),
    )


def _is_inside(point: Point, outline: Polygon) -> bool:
    crossings = sum(
        (a.y > point.y) != (b.y > point.y) and point.x < a.x + (point.y - a.y) * (b.x - a.x) / (b.y - a.y)
        for a, b in zip(outline, outline[1:] + outline[:1], strict=True)
    )
    return crossings % 2 == 1
