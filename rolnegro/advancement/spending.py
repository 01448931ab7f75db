"""What a character can buy now, and why a purchase that was asked for may no longer go through."""

import hashlib
from collections.abc import Sequence
from functools import cached_property

from django.utils.translation import gettext as _

from rolnegro.advancement.improvements import ImprovementKind, Offer, kinds_in
from rolnegro.advancement.models import UNSETTLED, Item, Purchase
from rolnegro.advancement.points import POINTS
from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.characters.sheet_kinds import SHEET_KINDS


class Spending:
    """A character's points and offers, for a reader who controls them."""

    def __init__(self, reader: Reader, character: Character) -> None:
        self.reader, self.character = reader, character
        self.points = POINTS.shown_to(reader, character).points

    @cached_property
    def offers(self) -> dict[ImprovementKind, list[Offer]]:
        """What is not yet at its highest, whatever it costs. The dead have no offers."""
        kinds = [] if self.character.is_dead else kinds_in(self.reader.campaign)
        found = {
            kind: [one for one in kind.offers(self.reader, self.character) if one.now < one.highest]
            for kind in kinds
        }
        return {kind: offers for kind, offers in found.items() if offers}

    @cached_property
    def unsettled(self) -> Purchase | None:
        return self.character.purchases.filter(state__in=UNSETTLED).first()

    @cached_property
    def ban(self) -> str:
        """What on a sheet forbids any spending for now, if anything does."""
        campaign = self.reader.campaign
        kinds = (kind for kind in SHEET_KINDS.values() if kind.system in campaign.rule_systems)
        reasons = (
            kind.why_no_advancement(kind.shown_to(self.reader, self.character), campaign) for kind in kinds
        )
        return next(filter(None, reasons), "")

    @property
    def version(self) -> str:
        """Changes with all that a player chooses by, and with the request that a new one would replace."""
        offers = sorted((kind.code, repr(one)) for kind, own in self.offers.items() for one in own)
        waiting = self.unsettled.key if self.unsettled and self.unsettled.is_waiting else ""
        return hashlib.sha256(repr((self.points, offers, waiting)).encode()).hexdigest()[:16]

    def obstacle(self, items: Sequence[Item]) -> str:
        """Why these cannot be bought as they were chosen, or nothing if they can."""
        if self.character.is_dead:
            return _("%(name)s is dead.") % {"name": self.character.name}
        if reason := self.ban or next(filter(None, map(self._why_not, items)), ""):
            return reason
        if (total := sum(item.total for item in items)) > self.points:
            message = _("Too few advancement points: that takes %(total)d, and %(name)s has %(points)d.")
            return message % {"total": total, "name": self.character.name, "points": self.points}
        return ""

    def _why_not(self, item: Item) -> str:
        named = {"name": item.kind.name(item.key, self.reader.campaign)}
        if item.kind.system not in self.reader.campaign.rule_systems:
            return _("“%(name)s” belongs to a rule system that is turned off.") % named
        offer = next((one for one in self.offers.get(item.kind, ()) if one.key == item.key), None)
        if offer is None or item.now + item.steps > offer.highest:
            return _("“%(name)s” is no longer on offer.") % named
        if offer.now != item.now:
            return _("“%(name)s” has changed since, and is now %(now)d.") % (named | {"now": offer.now})
        if offer.cost != item.cost:
            return _("The cost of “%(name)s” has changed since, and is now %(cost)d.") % (
                named | {"cost": offer.cost}
            )
        return ""
