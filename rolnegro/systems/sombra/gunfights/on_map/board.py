"""The map as a gunfight's board."""

from dataclasses import dataclass

from rolnegro.encounters.in_scene import views_under_way
from rolnegro.encounters.reader_view import EncounterView
from rolnegro.maps.drawing.words import Line, whereabouts
from rolnegro.maps.layout import Point
from rolnegro.maps.queries import present_map
from rolnegro.maps.view import MapView
from rolnegro.scenes.access import Access
from rolnegro.systems.sombra.gunfights.on_map.terrain import on_the_floor, on_the_sheet, terrain_shown
from sombra.gunfight.state import Stance
from sombra.gunfight.view import CombatantSeen, GunfightView


def map_of(encounter_view: EncounterView) -> MapView | None:
    """The reader's view of the map, while the encounter is a gunfight under way on it."""
    fight = encounter_view.view
    if encounter_view.is_over or not (isinstance(fight, GunfightView) and fight.map_key):
        return None
    view = present_map(encounter_view.access)
    return view if view and view.map_key == fight.map_key else None


def holds_the_map(access: Access) -> set[str] | None:
    fights: list[GunfightView] = [one.view for one in views_under_way(access) if map_of(one)]
    if not fights:
        return None
    return {key for fight in fights for key, one in fight.combatants.items() if one.stance is not Stance.FLED}


@dataclass(frozen=True)
class FightBoard:
    """`looks` and `moves` are by token. A move is from the token to the point that has been declared."""

    view: MapView
    looks: dict[str, str]
    moves: dict[str, tuple[Point, Point]]

    def way(self, start: Point, goal: Point) -> list[Point]:
        """Round the walls that the reader sees."""
        path = terrain_shown(self.view.layout).way(on_the_floor(start), on_the_floor(goal))
        return [on_the_sheet(point) for point in path.points]

    @property
    def moves_in_words(self) -> list[Line]:
        going = (token for token in self.view.tokens if token.key in self.moves)
        return [Line(one.name, whereabouts(self.view.layout, self.moves[one.key][1])) for one in going]


def board_of(encounter_view: EncounterView) -> FightBoard | None:
    if (view := map_of(encounter_view)) is None:
        return None
    fight: GunfightView = encounter_view.view
    moves = {
        key: (token.at, goal)
        for key, one in fight.combatants.items()
        if (goal := _destination(one, encounter_view, view)) and (token := view.token(key))
    }
    return FightBoard(view, token_looks(fight), moves)


def word_destination(one: CombatantSeen, encounter_view: EncounterView) -> str:
    """Where they mean to go, by the places that the reader sees. Empty if the reader may not know."""
    view = map_of(encounter_view)
    goal = view and _destination(one, encounter_view, view)
    return whereabouts(view.layout, goal) if view and goal else ""


def _destination(one: CombatantSeen, encounter_view: EncounterView, view: MapView) -> Point | None:
    """A point under the reader's fog is theirs to know only if it is their own character's."""
    movement = one.intends and one.intends.declaration.movement
    if not (movement and movement.to):
        return None
    goal = on_the_sheet(movement.to)
    return goal if one.key in encounter_view.known or view.sees(goal) else None


def token_looks(fight: GunfightView) -> dict[str, str]:
    """A foe is anyone on a side that has no player's character."""
    looks: dict[str, str] = {}
    for side in fight.sides:
        if all(one.gm_run for one in side.members):
            looks |= {one.key: "foe" for one in side.members}
    return looks | {key: "down" for key, one in fight.combatants.items() if not one.is_up}
