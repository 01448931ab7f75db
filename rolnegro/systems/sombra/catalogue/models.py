"""The entries of a campaign's Sistema Sombra catalogue."""

from typing import Any, ClassVar

from django.db import models

import chases.vehicles
import sombra.gear
import sombra.sheets
from rolnegro.campaigns.models import Campaign
from rolnegro.common.keys import Keyed
from rolnegro.common.stored_json import Format
from rolnegro.decks.models import MAX_NAME_LENGTH


class CatalogueEntry(Keyed):
    """Something in a campaign's Sistema Sombra catalogue. Play uses copies, so editing this changes no sheet.

    A `house_default` is as the site supplied it: our own numbers, from no published book.
    """

    FORMAT: ClassVar[Format[Any]]

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="%(class)ss")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    description = models.TextField(blank=True)
    house_default = models.BooleanField(default=False)
    stored = models.JSONField()

    class Meta:
        abstract = True
        app_label = "decks"  # Their tables and migrations go by this name.

    def __str__(self) -> str:
        return self.name

    def as_rule(self) -> object:
        return self.FORMAT.load(self.stored)


class GearEntry(CatalogueEntry):
    """Something that a character can carry. Players see only the entries that are on offer."""

    offered = models.BooleanField(null=True)  # Unset until the GM saves the entry.

    class Meta(CatalogueEntry.Meta):
        abstract = True

    @property
    def is_on_offer(self) -> bool:
        """A house default is on offer unless the GM withholds it, and the GM's own only if they offer it."""
        return self.house_default if self.offered is None else self.offered


class Weapon(GearEntry):
    FORMAT: ClassVar[Format[sombra.gear.Weapon]] = Format(sombra.gear.Weapon)

    def as_rule(self) -> sombra.gear.Weapon:
        return self.FORMAT.load(self.stored)


class Armour(GearEntry):
    FORMAT: ClassVar[Format[sombra.gear.Armour]] = Format(sombra.gear.Armour)

    def as_rule(self) -> sombra.gear.Armour:
        return self.FORMAT.load(self.stored)


class Cover(CatalogueEntry):
    FORMAT: ClassVar[Format[sombra.gear.Cover]] = Format(sombra.gear.Cover)

    def as_rule(self) -> sombra.gear.Cover:
        return self.FORMAT.load(self.stored)


class Vehicle(CatalogueEntry):
    FORMAT: ClassVar[Format[chases.vehicles.Vehicle]] = Format(chases.vehicles.Vehicle)

    def as_rule(self) -> chases.vehicles.Vehicle:
        return self.FORMAT.load(self.stored)


class Template(CatalogueEntry):
    """A ready-made character."""

    FORMAT: ClassVar[Format[sombra.sheets.Sheet]] = Format(sombra.sheets.Sheet)

    def as_rule(self) -> sombra.sheets.Sheet:
        return self.FORMAT.load(self.stored)
