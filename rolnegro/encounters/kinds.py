"""The kinds of encounter, by the code that an `Encounter` stores."""

from typing import Any

from rolnegro.encounters.protocol import Kind
from rolnegro.systems.gumshoe.fights.kind import GroupFight
from rolnegro.systems.sombra.chases.kind import ChaseKind
from rolnegro.systems.sombra.gunfights.kind import GunfightKind

KINDS: dict[str, Kind[Any, Any]] = {
    GroupFight.code: GroupFight(),
    GunfightKind.code: GunfightKind(),
    ChaseKind.code: ChaseKind(),
}
