"""What the outbox asks of a way of sending. Each is listed in `register.py`."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta
from typing import ClassVar

from rolnegro.accounts.models import User
from rolnegro.campaigns.models import Campaign
from rolnegro.notifications.models import Delivery


@dataclass(frozen=True)
class Sent:
    """It was accepted, or there was no longer anything to say."""


@dataclass(frozen=True)
class Retry:
    """It may work later. The outbox backs off, and waits at least as long as `after`."""

    after: timedelta | None = None
    reason: str = ""


@dataclass(frozen=True)
class Gone:
    """It will never work. A `reason` is logged, so it holds no address and no secret."""

    reason: str = ""


SendResult = Sent | Retry | Gone


class Channel:
    """The `for_` methods run under the campaign's lock, and name the target of each delivery to queue."""

    name: ClassVar[str]
    lifetime: ClassVar[timedelta] = timedelta(days=1)

    def for_user(self, user: User) -> Iterable[str]:
        """They have new notifications, which `messages.for_delivery` will word."""
        return ()

    def for_campaign(self, campaign: Campaign) -> Iterable[str]:
        """It has new actions or reminders, secret or not. These deliveries have no user."""
        return ()

    def send(self, delivery: Delivery) -> SendResult:
        """Called outside any transaction. It must end well within `outbox.LEASE`."""
        raise NotImplementedError
