"""A scene's map, from one of the demo's drawings."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import pairwise

from rolnegro.campaigns.write_path import Act, action
from rolnegro.common.keys import new_key
from rolnegro.demo.steps.pictures import drawing_file
from rolnegro.demo.table import DemoTable
from rolnegro.maps import layout as marks
from rolnegro.maps.areas import rectangle
from rolnegro.maps.fog.clearing import cleared
from rolnegro.maps.layout import Point
from rolnegro.maps.pictures.actions import add_from_file
from rolnegro.maps.state import MapState, Token
from rolnegro.maps.versions import unfiltered_version, write_version
from rolnegro.systems.sombra.catalogue import models
from rolnegro.systems.sombra.catalogue.actions import save_gear
from sombra.gear import Cover

At = tuple[float, float]


@dataclass(frozen=True)
class FloorPlan:
    """The GM uploads a drawing `width` metres wide, marks it, and adds its cover to the catalogue.

    Each wall runs through its points. The fog is `clear` of some rectangles, given by two corners.
    """

    title: str
    drawing: str
    width: float
    walls: tuple[tuple[At, ...], ...]
    open_doors: tuple[tuple[At, At], ...]
    closed_doors: tuple[tuple[At, At], ...]
    cover: Mapping[Cover, tuple[At, At]]
    places: Mapping[str, At]
    tokens: Mapping[str, At]
    clear: tuple[tuple[At, At], ...]

    def perform(self, table: DemoTable) -> None:
        with drawing_file(self.drawing).open("rb") as file:
            add_from_file(table.by_gm(), table.scene, self.title, file, width=self.width, square=1)
        kinds = {piece: save_gear(table.by_gm(), models.Cover, piece) for piece in self.cover}
        tokens = tuple(Token(table.named(name).key, Point(*at)) for name, at in self.tokens.items())
        _mark(table.by_gm(), table.scene, self, kinds, tokens)

    def marked(self, blank: marks.Layout, kinds: Mapping[Cover, str]) -> marks.Layout:
        return replace(
            blank,
            walls=tuple(marks.Wall(*_ends(leg)) for wall in self.walls for leg in pairwise(wall)),
            doors=tuple(
                marks.Door(new_key(), *_ends(line), is_open=line in self.open_doors)
                for line in (*self.open_doors, *self.closed_doors)
            ),
            cover=tuple(
                marks.Cover(new_key(), *_ends(line), piece.name, kinds[piece])
                for piece, line in self.cover.items()
            ),
            places=tuple(marks.Place(new_key(), name, Point(*at)) for name, at in self.places.items()),
        )


@action("map.mark", gm_only=True)
def _mark(
    act: Act, scene_key: str, plan: FloorPlan, kinds: Mapping[Cover, str], tokens: tuple[Token, ...]
) -> None:
    latest = unfiltered_version(act.campaign.scenes.get(key=scene_key))
    assert latest is not None
    state = MapState(plan.marked(latest.unfiltered_state.layout, kinds), tokens, has_fog=True)
    for corners in plan.clear:
        state = cleared(state, rectangle(*_ends(corners)))
    write_version(act, latest, state)


def _ends(line: tuple[At, At]) -> tuple[Point, Point]:
    return Point(*line[0]), Point(*line[1])
