"""The map as a gunfight's board."""

from dataclasses import dataclass

from rolnegro.encounters.in_scene import views_under_way
from rolnegro.encounters.reader_view import EncounterView
from rolnegro.maps.layout import Point
from rolnegro.maps.queries import present_map
from rolnegro.maps.view import MapView
from rolnegro.scenes.access import Access
from rolnegro.systems.sombra.gunfights.on_map.terrain import on_the_sheet
from sombra.gunfight.state import Stance
from sombra.gunfight.view import GunfightView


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
    """`looks` and `moves` are by token. A move goes straight to the point that has been declared."""

    view: MapView
    looks: dict[str, str]
    moves: dict[str, tuple[Point, Point]]


def board_of(encounter_view: EncounterView) -> FightBoard | None:
    if (view := map_of(encounter_view)) is None:
        return None
    fight: GunfightView = encounter_view.view
    moves = {}
    for key, one in fight.combatants.items():
        movement, token = one.intends and one.intends.declaration.movement, view.token(key)
        if (
            token
            and movement
            and movement.to
            and (key in encounter_view.known or view.sees(on_the_sheet(movement.to)))
        ):
            moves[key] = token.at, on_the_sheet(movement.to)
    return FightBoard(view, token_looks(fight), moves)


def token_looks(fight: GunfightView) -> dict[str, str]:
    """A foe is anyone on a side that has no player's character."""
    looks: dict[str, str] = {}
    for side in fight.sides:
        if all(one.gm_run for one in side.members):
            looks |= {one.key: "foe" for one in side.members}
    return looks | {key: "down" for key, one in fight.combatants.items() if not one.is_up}
