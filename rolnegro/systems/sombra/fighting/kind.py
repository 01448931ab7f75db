"""What the gunfight and the chase share, as kinds of encounter under Sistema Sombra."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, Protocol, TypeVar

from rolnegro.characters.models import Character, Reach
from rolnegro.encounters.kinds import ENCOUNTER_KINDS, Cast, Command, EncounterKind
from rolnegro.encounters.models import DifficultyModifier, Encounter
from rolnegro.systems.sombra.fighting.lineups import StartingLineup
from rolnegro.systems.sombra.fighting.whereabouts import require_free, timed_elsewhere
from rolnegro.systems.sombra.sheets.stored import unfiltered_sheet
from rolnegro.systems.sombra.system import SOMBRA
from sombra.gunfight.events import Declared, Deed, Did, Placed, Round, RoundStatus, Told, known_to
from sombra.gunfight.state import AcceptedModifier, Combatant
from sombra.sheets import Mark, Sheet

_RECORD_ONLY = (Deed.IS_READY, Deed.IS_UPDATED, Deed.MAY_TRY, Deed.MAY_NOT_TRY)


class _State(Protocol):
    @property
    def ending(self) -> object: ...
    @property
    def locked(self) -> bool: ...


State = TypeVar("State", bound=_State)


def sheets(cast: Cast) -> dict[str, Sheet]:
    return {key: _sheet(character) for key, character in cast.characters.items()}


def _sheet(character: Character) -> Sheet:
    """The character's true sheet. Whoever has died under another rule system is dead here too."""
    sheet = unfiltered_sheet(character)
    return replace(sheet, marks=tuple(sorted({*sheet.marks, Mark.DEAD}))) if character.is_dead else sheet


def run_by_the_gm(cast: Cast) -> list[str]:
    return [key for key, character in cast.characters.items() if character.player_id is None]


def bleeding_elsewhere(cast: Cast) -> Callable[[], Collection[str]]:
    """Who bleeds by another encounter's rounds. It is asked only if somebody bleeds, to save queries."""
    return cache(lambda: timed_elsewhere(cast.encounter))


def accepted_modifiers(table: Sequence[DifficultyModifier]) -> tuple[AcceptedModifier, ...]:
    rulings = [(row, row.ruling) for row in table]
    return tuple(
        AcceptedModifier(row.label, one.value, one.target, secret=row.reach == Reach.GM)
        for row, one in rulings
        if one and one.accepted
    )


class SombraKind(EncounterKind[State, Command]):
    """The base of every kind of encounter in this system. Each event carries its own audience."""

    system = SOMBRA
    narrated_command = "resolve"
    open_dice = False
    personal_modifiers = True

    @abstractmethod
    def in_sight(self, state: State) -> Sequence[Combatant]:
        """The combatants whom all the players can see, in a `situated` state."""

    def vehicles(self, state: Any) -> Mapping[str, str]:
        """The key of the moving vehicle that each character is in, by their own key."""
        return {}

    def lineup_after(self, view: Any) -> StartingLineup | None:
        """The sides of a gunfight that carries on from this encounter, if one can."""
        return None

    def admit(self, encounter: Encounter, arriving: Sequence[Character]) -> None:
        require_free(encounter, arriving)

    def is_over(self, state: State) -> bool:
        return state.ending is not None

    def takes_proposals(self, state: State) -> bool:
        return state.ending is None

    def awaits_known_dice(self, state: State) -> bool:
        return state.locked

    def witnesses(self, event: Told) -> Collection[str] | None:
        return event.to

    def known_events(
        self, events: tuple[Any, ...], characters: Collection[str], *, gm: bool
    ) -> tuple[Any, ...]:
        return known_to(events, characters, gm=gm)

    def belongs_in_scene(self, event: Any) -> bool:
        if isinstance(event, Round):
            return event.stage is not RoundStatus.HELD
        return not (
            isinstance(event, Declared | Placed) or (isinstance(event, Did) and event.deed in _RECORD_ONLY)
        )


def sombra_kind(code: str) -> SombraKind[Any, Any]:
    kind = ENCOUNTER_KINDS[code]
    assert isinstance(kind, SombraKind)
    return kind
