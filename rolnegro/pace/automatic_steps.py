"""The values that the driver hands to a feature, and the step that it gets back."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from rolnegro.campaigns.automatic import Automatic, OnSilence
from rolnegro.campaigns.models import Campaign, Membership
from rolnegro.campaigns.write_path import Submission
from rolnegro.encounters.models import Encounter
from rolnegro.pace.orders import Orders
from rolnegro.scenes.models import Prompt

Move = Callable[[Submission], object]
"""Calls one ordinary action, so that an automatic turn is checked, logged and undone as any other."""


@dataclass(frozen=True)
class AwaitedPrompt:
    """A prompt that nobody has answered, with the encounter that asks, if one does."""

    campaign: Campaign
    prompt: Prompt
    encounter: Encounter | None
    now: datetime
    is_offstage: bool
    """Whether its player cannot see it now. The prompt's row says so only once `update_deadlines` has run."""

    @property
    def paused_at(self) -> datetime | None:
        pauses = [self.campaign.paused_at, self.encounter.paused_at if self.encounter else None]
        return min(filter(None, pauses), default=None)


@dataclass(frozen=True)
class AutomaticStep:
    """What the site does about a prompt. With no `move`, it is left to the GM. With no `actor`, a GM's seat acts."""

    why: Automatic
    move: Move | None
    actor: Membership | None = None
    may_stay_open: bool = False
    """Whether the prompt may still be awaited after a move that worked, and is then not marked as stuck."""
    fault: Exception | None = None
    """The error that was raised while the step was being chosen."""


@dataclass(frozen=True)
class SilentPlayer:
    """A player who is away or has missed a deadline. `default` is for whatever their `orders` do not cover."""

    awaited: AwaitedPrompt
    orders: Orders
    default: OnSilence


class NotYet(Exception):
    """A step cannot be chosen now, through no fault of the player's. The driver will ask again."""


StandIn = Callable[[SilentPlayer], Move | None]
"""Gives a move that answers or closes a silent player's prompt, or None to wait for the GM."""
