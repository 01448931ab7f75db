"""What the whole table knows: whatever every player who has a character can read, however it is addressed."""

from dataclasses import dataclass, field
from functools import reduce
from operator import and_

from django.db.models import Q
from django.utils.functional import cached_property

from rolnegro.campaigns.models import Campaign, Membership, Role
from rolnegro.characters.audiences import Reader, readers_of
from rolnegro.scenes.access import Access, ReadFilter, accesses_of_each
from rolnegro.scenes.models import Scene
from rolnegro.scenes.posts.across_scenes import SharedReading


class WholeTable:
    """The players taken together. Spectators do not count, nor does a player with no approved character yet."""

    def __init__(self, campaign: Campaign) -> None:
        self.onlooker = _blank_reader(campaign, Role.SPECTATOR)
        self._players = players_of(campaign)
        # Until somebody plays, the table knows what any newcomer would.
        self.readers = self._players or [_blank_reader(campaign, Role.PLAYER)]
        self._accesses = {
            one: {access.scene: access for access in own}
            for one, own in accesses_of_each(self.readers).items()
        }

    def accesses(self) -> list[Access]:
        """The scenes that every player can open, each with only what all of them read in it."""
        first, *others = everyones = list(self._accesses.values())
        return [
            _SharedAccess(
                self.onlooker, scene, (), shared_by=tuple(one[scene].read_filter for one in everyones)
            )
            for scene in first
            if all(scene in one for one in others)
        ]

    def reading(self) -> SharedReading:
        """What `accesses` give to read, for a query across scenes."""
        return SharedReading.of(*(list(own.values()) for own in self._accesses.values()))

    def follows(self, scene: Scene) -> bool:
        """Whether every player is in the scene now, and so knows what it is waiting for."""
        return all(self._is_in(reader, scene) for reader in self._accesses)

    def missing_from(self, scene: Scene) -> list[Membership]:
        return [reader.member for reader in self._players if not self._is_in(reader, scene)]

    def _is_in(self, reader: Reader, scene: Scene) -> bool:
        return scene in self._accesses[reader] and self._accesses[reader][scene].is_present


def players_of(campaign: Campaign) -> list[Reader]:
    """The players who have an approved character."""
    members = campaign.memberships.filter(active=True, role=Role.PLAYER).order_by("pk")
    return [reader for reader in readers_of(members) if reader.characters]


def _blank_reader(campaign: Campaign, role: Role) -> Reader:
    """A reader who plays nobody and wrote nothing: no row points at their seat."""
    return Reader(Membership(pk=0, campaign=campaign, role=role))


@dataclass(frozen=True, slots=True)
class _SharedReadFilter(ReadFilter):
    shared_by: tuple[ReadFilter, ...]

    @property
    def may_read(self) -> Q:
        return reduce(and_, (one.may_read for one in self.shared_by))


@dataclass
class _SharedAccess(Access):
    shared_by: tuple[ReadFilter, ...] = field(kw_only=True)

    @cached_property
    def read_filter(self) -> ReadFilter:
        return _SharedReadFilter(self.reader.clearance, self.scene.pk, self.spans, self.shared_by)
