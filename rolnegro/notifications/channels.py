"""What the outbox asks of a way of sending. Each is listed in `all_channels.py`."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta
from typing import ClassVar

from rolnegro.accounts.models import User
from rolnegro.campaigns.models import Campaign
from rolnegro.notifications.models import Delivery


@dataclass(frozen=True)
class Sent:
    """The message was accepted, or there was no longer anything to say."""


@dataclass(frozen=True)
class Retry:
    """Sending may work later. The outbox backs off, and waits at least as long as `after`."""

    after: timedelta | None = None
    reason: str = ""


@dataclass(frozen=True)
class Gone:
    """Sending will never work. A `reason` is logged, so it holds no address and no secret."""

    reason: str = ""


SendResult = Sent | Retry | Gone


class Channel:
    """A way of sending. The `for_` methods run under the campaign's lock, and give a target for each delivery."""

    name: ClassVar[str]
    lifetime: ClassVar[timedelta] = timedelta(days=1)

    def for_user(self, user: User) -> Iterable[str]:
        """The targets for a user who has new notifications, which `messages.for_delivery` will word."""
        return ()

    def for_campaign(self, campaign: Campaign) -> Iterable[str]:
        """The targets for a campaign that has new actions or reminders, secret or not. Its deliveries have no user."""
        return ()

    def send(self, delivery: Delivery) -> SendResult:
        """Sends one delivery, outside any transaction. It must end well within `outbox.LEASE`."""
        raise NotImplementedError
