"""What the site can do about a prompt by itself."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from rolnegro.campaigns.automatic import Automatic, OnSilence
from rolnegro.campaigns.models import Campaign, Membership
from rolnegro.campaigns.write_path import Submission
from rolnegro.encounters.models import Encounter
from rolnegro.pace.models import Orders
from rolnegro.scenes.models import Prompt

Move = Callable[[Submission], object]
"""Calls one ordinary action, so that an automatic turn is checked, logged and undone as any other."""


@dataclass(frozen=True)
class Owed:
    """An awaited prompt, with the encounter that asks, if one does."""

    campaign: Campaign
    prompt: Prompt
    encounter: Encounter | None
    now: datetime
    is_offstage: bool
    """Whether its player cannot see it now. The prompt itself says so only once `keep_time` has run."""

    @property
    def paused_at(self) -> datetime | None:
        pauses = [self.campaign.paused_at, self.encounter.paused_at if self.encounter else None]
        return min(filter(None, pauses), default=None)


@dataclass(frozen=True)
class Cue:
    """With no `move`, the prompt is left to the GM. With no `actor`, a GM's seat acts."""

    why: Automatic
    move: Move | None
    actor: Membership | None = None
    may_be_held: bool = False
    """Whether a move that works can leave the prompt awaited. Its source must then give no cue while that lasts."""
    fault: Exception | None = None
    """What kept its source from deciding."""


@dataclass(frozen=True)
class Silence:
    """A player has not answered. `default` is for whatever their `orders` do not cover."""

    owed: Owed
    orders: Orders
    default: OnSilence


class NotYet(Exception):
    """A stand-in can give no answer now, through no fault of the player's, and is to be asked again."""


StandIn = Callable[[Silence], Move | None]
"""None waits for the GM. The move must leave the prompt answered or closed."""
