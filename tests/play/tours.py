"""The tour of each kind of encounter. A new kind writes a `tour_*.py` and adds its row here."""

from collections.abc import Callable
from dataclasses import dataclass
from types import UnionType

from chases import commands as chase_commands
from combat.fight import commands as fight_commands
from combat.fight import events as fight_events
from rolnegro.encounters.kinds import ENCOUNTER_KINDS, EncounterKind
from rolnegro.systems.free.rules.turns import commands as turns_commands
from rolnegro.systems.free.rules.turns import events as turns_events
from rolnegro.systems.free.turns.kind import TurnsKind
from rolnegro.systems.gumshoe.fights.kind import GroupFight
from rolnegro.systems.sombra.chases.kind import ChaseKind
from rolnegro.systems.sombra.gunfights.kind import GunfightKind
from sombra.gunfight import commands as gunfight_commands
from sombra.gunfight import events as gunfight_events
from tests.play import tour_fights
from tests.systems.free.turns import tour as tour_turns
from tests.systems.free.turns.table import TurnsTable
from tests.systems.sombra.chases import tour
from tests.systems.sombra.chases.table import ChaseTable
from tests.systems.sombra.gunfights import tour as tour_gunfights
from tests.systems.sombra.gunfights.table import GunfightTable


@dataclass(frozen=True)
class Tour:
    """Lourdes sits at its table. It meets each of its kind's prompts, directions, `commands` and `events`."""

    kind: EncounterKind
    new_table: Callable
    every_form: Callable
    commands: UnionType
    events: UnionType

    def __str__(self):
        return self.kind.code


TOURS = [
    Tour(
        ENCOUNTER_KINDS[GroupFight.code],
        tour_fights.new_table,
        tour_fights.every_form,
        fight_commands.Command,
        fight_events.Event,
    ),
    Tour(
        ENCOUNTER_KINDS[GunfightKind.code],
        GunfightTable,
        tour_gunfights.every_form,
        gunfight_commands.Command,
        gunfight_events.Event,
    ),
    Tour(ENCOUNTER_KINDS[ChaseKind.code], ChaseTable, tour.every_form, chase_commands.Command, tour.EVENTS),
    Tour(
        ENCOUNTER_KINDS[TurnsKind.code],
        TurnsTable,
        tour_turns.every_form,
        turns_commands.Command,
        turns_events.Event,
    ),
]
