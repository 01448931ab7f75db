from dataclasses import dataclass

from django.db import models

import combat.fight.orders
from chases.orders import Riding
from rolnegro.campaigns.models import Campaign
from rolnegro.characters.models import Character
from rolnegro.common.stored_json import Format
from sombra.gunfight.orders import Tactic


@dataclass(frozen=True)
class Orders:
    """For each kind of encounter. Where there are none, the campaign's default acts."""

    fight: combat.fight.orders.Orders | None = None
    gunfight: Tactic | None = None
    chase: Riding | None = None


ORDERS = Format[Orders](Orders)


class StandingOrders(models.Model):
    """They are as private as the character's sheet, and go with the character to a new player."""

    character = models.OneToOneField(Character, models.CASCADE, related_name="standing_orders")
    stored = models.JSONField()

    def __str__(self) -> str:
        return f"orders of {self.character}"

    @property
    def orders(self) -> Orders:
        return ORDERS.load(self.stored)


class Heartbeat(models.Model):
    """When the clock last ran, on any server. There is at most one row."""

    at = models.DateTimeField()
    gaps = models.JSONField(default=list)  # The seconds between its latest passes, oldest first.

    def __str__(self) -> str:
        return f"heartbeat at {self.at}"


class Downtime(models.Model):
    """A time when the site was down, kept until it has been added to one campaign's deadlines."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    began = models.DateTimeField()
    ended = models.DateTimeField()

    def __str__(self) -> str:
        return f"down from {self.began} to {self.ended}"
