"""What each feature lets the site do by itself. Whatever registers nothing here waits for the GM."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from rolnegro.campaigns.models import Campaign
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.common.registry import Registry
from rolnegro.encounters.models import Encounter
from rolnegro.pace.automatic_steps import AutomaticStep, AwaitedPrompt, Move, StandIn
from rolnegro.scenes.posts.posting import Words

State = TypeVar("State")
Command = TypeVar("Command")


class Advancer(ABC, Generic[State, Command]):
    """How a kind of encounter plays a round without the GM. `advancing.py` decides when."""

    prompt_kind: str
    """The kind of the GM's prompt that playing a round answers."""
    may_hold_dice = False
    """Whether a round can stop for the GM with its dice rolled, which leaves that prompt awaited."""

    @abstractmethod
    def round_of(self, state: State) -> int: ...

    @abstractmethod
    def round_played_by(self, command: Command) -> int | None:
        """The round that a command plays, or plays a part of. None for any other command."""

    @abstractmethod
    def play(self, encounter: Encounter, state: State, words: Words) -> Move: ...

    def reopens(self, command: Command) -> bool:
        """Whether with this command the GM lets the players choose again."""
        return False

    def needs_no_answer(self, state: State, rounds_unattended: int) -> bool:
        """Whether one more round is played on earlier choices, after so many that nobody has called for."""
        return False


@dataclass(frozen=True)
class EncounterAutomation:
    """What the site may do by itself in one kind of encounter. Each part that is left out does nothing."""

    stand_in: StandIn | None = None
    has_fallen: Callable[[Character, Campaign], bool] = lambda _character, _campaign: False
    """Whether a living character can no longer act under these rules."""
    take_out: Callable[[AwaitedPrompt], Move | None] = lambda _awaited: None
    """The move that stops the encounter from waiting for a character who is dead or has fallen."""
    follow_plan: Callable[[AwaitedPrompt], AutomaticStep | None] = lambda _awaited: None
    """The answer that a player gave ahead of time. It is asked for only once `Encounter.has_plans` is set."""
    has_plan_known_to: Callable[[Encounter, Reader], bool] = lambda _encounter, _reader: False
    advancer: Advancer[Any, Any] | None = None


STAND_INS = Registry[StandIn]()
"""What is done for a silent player outside encounters, by the kind of prompt."""

AUTOMATIONS = Registry[EncounterAutomation]()
"""By the kind of encounter."""


def automation_of(encounter: Encounter) -> EncounterAutomation:
    return AUTOMATIONS.get(encounter.kind, EncounterAutomation())
