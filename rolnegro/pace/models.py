from django.db import models

from rolnegro.campaigns.models import Campaign
from rolnegro.characters.models import Character
from rolnegro.pace.orders import Orders


class StandingOrders(models.Model):
    """A character's stored orders. They are as private as the sheet, and go with the character to a new player."""

    character = models.OneToOneField(Character, models.CASCADE, related_name="standing_orders")
    stored = models.JSONField()

    def __str__(self) -> str:
        return f"orders of {self.character}"

    @property
    def orders(self) -> Orders:
        return Orders.load(self.stored)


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
    given_until = models.BigIntegerField(default=0)  # The id of the last prompt that has had the time added.

    def __str__(self) -> str:
        return f"down from {self.began} to {self.ended}"
