"""Who may read what. Access follows the character: a member reads whatever their characters may."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.functional import cached_property

from rolnegro.campaigns.models import Campaign, Membership, Role
from rolnegro.campaigns.write_path import Act
from rolnegro.characters.models import Addressed, Audience, Character, Grant, LedgerLine, Reach
from rolnegro.characters.namesakes import names_of_the_played
from rolnegro.common.id_lists import Among, Ids, ids
from rolnegro.common.prepared import prepared

NOTHING = Q(pk__in=[])
ANYTHING = ~NOTHING


def given(fact: bool) -> Q:
    """A known fact as a filter, of all rows or none. Django leaves what it settles out of the SQL."""
    return ANYTHING if fact else NOTHING


def reads(has_reach: Callable[[Reach], Q], *, directs: Q, witnessed: Q, named: Q, wrote: Q) -> Q:
    """The rule of who reads an `Addressed` row. Every filter of rows, and of readers, is built from it.

    Each fact is a filter: on rows to ask what somebody reads, or on people to ask who reads a row.
    `witnessed` says that they count among "everyone in the scene", and `named` that its audience has them.
    """
    return (
        directs
        | (has_reach(Reach.EVERYONE) & witnessed)
        | (has_reach(Reach.NAMED) & named)
        | (wrote & ~has_reach(Reach.BLIND))
    )


def addressed_to(
    members: Iterable[int] | Among, characters: Iterable[int] | Among, *, directs: Q, witnessed: Q
) -> Q:
    """The rows that one person reads, given the ids of their memberships and their characters."""
    granted = Exists(Grant.objects.filter(audience=OuterRef("audience"), character__in=characters))
    seated = Q(audience__in=Audience.objects.filter(member__in=members))
    return reads(
        lambda reach: Q(reach=reach),
        directs=directs,
        witnessed=witnessed,
        named=Q(granted) | seated,
        wrote=Q(author__in=members),
    )


@dataclass(frozen=True, slots=True)
class Clearance:
    """All that decides what a reader may read, as a value that a prepared query can be shaped by."""

    campaign_id: int
    member_id: int
    is_gm: bool
    is_spectator: bool
    character_ids: tuple[int, ...]

    def may_read(self, witnessed: Q = NOTHING) -> Q:
        """The filter of the `Addressed` rows that they read. The caller narrows it to one scene or character."""
        if self.is_gm:
            return ANYTHING  # The rule gives the same, but its subqueries are slow to build.
        return addressed_to([self.member_id], self.character_ids, directs=NOTHING, witnessed=witnessed)


class Reader:
    """An active member, for the length of one request or one action."""

    is_viewing_as = False
    """Whether this is a GM looking through a character's eyes. They write nothing, and mark nothing as read."""

    viewed_as: Character | None = None

    def __init__(self, member: Membership) -> None:
        self.member = member
        self.campaign: Campaign = member.campaign
        self.campaign_id, self.member_id = self.campaign.pk, member.pk
        self.is_gm = member.is_gm
        self.is_spectator = member.is_spectator
        self.results: dict[object, list[Any]] = {}
        """The results of the functions that `read_once` has wrapped."""

    @cached_property
    def characters(self) -> list[Character]:
        """The approved characters that they play."""
        return readers_of([self.member])[0].characters

    @property
    def character_ids(self) -> list[int]:
        return [character.pk for character in self.characters]

    @cached_property
    def hidden_keys(self) -> set[str]:
        """The keys of the characters whom the table does not know."""
        return set(_unlisted(self.campaign.pk))

    @cached_property
    def _labels(self) -> dict[str, str]:
        return names_of_the_played(self.campaign)

    def name_of(self, character: Character) -> str:
        """A character's name to show. A player's character says who plays them if another has the same name."""
        return self._labels.get(character.key, character.name)

    def plays(self, character: Character) -> bool:
        return not self.is_spectator and character.player_id == self.member.pk

    def controls(self, character: Character) -> bool:
        """Whether they may see a character's sheet, and act for them."""
        return self.is_gm or self.plays(character)

    @property
    def clearance(self) -> Clearance:
        characters = () if self.is_gm else tuple(self.character_ids)
        return Clearance(self.campaign.pk, self.member.pk, self.is_gm, self.is_spectator, characters)

    def may_read(self, witnessed: Q = NOTHING) -> Q:
        return self.clearance.may_read(witnessed)

    def ledger(self, character: Character) -> QuerySet[LedgerLine]:
        """The changes to a sheet that they may read."""
        return character.unfiltered_ledger.filter(self.may_read())


def readers_of(members: Iterable[Membership]) -> list[Reader]:
    """A reader for each, with one query for all their characters."""
    readers = {member.pk: Reader(member) for member in members}
    for reader in readers.values():
        reader.characters = []
    playing = [pk for pk, reader in readers.items() if not reader.is_spectator]
    for character in _played_by(ids(playing)) if playing else ():
        reader = readers[character.player_id or 0]
        character.player = reader.member
        reader.characters.append(character)
    return list(readers.values())


@prepared
def _played_by(members: Ids) -> QuerySet[Character]:
    played = Character.objects.filter(player__in=Among(members))
    return played.filter(status=Character.Status.APPROVED).order_by("pk")


@prepared
def _unlisted(campaign_id: int) -> QuerySet[Character, str]:
    return Character.objects.filter(campaign=campaign_id, listed=False).values_list("key", flat=True)


class ViewAsReader(Reader):
    """A GM who is viewing as a character, and so reads as a player who has that one and nothing else.

    Its seat is a stand-in that no row points at, so it finds nobody's drafts or marks, and cannot write.
    So ask `reader.plays(character)`, and never compare a character's player with `reader.member`.
    """

    is_viewing_as = True

    def __init__(self, character: Character) -> None:
        super().__init__(
            Membership(
                pk=0, key=character.key, campaign=character.campaign, name=character.name, role=Role.PLAYER
            )
        )
        self.viewed_as = character
        self.characters = [character]

    def plays(self, character: Character) -> bool:
        return character == self.viewed_as


Cleared = Reader | Clearance
"""What a filter takes, so that a prepared query can use it as well as a page."""


@dataclass(frozen=True)
class Address:
    """Who a row is for: its reach, and the audience if that is `NAMED`."""

    reach: Reach = Reach.EVERYONE
    audience: Audience | None = None


EVERYONE = Address()
GM_ALONE = Address(Reach.GM)
BLIND = Address(Reach.BLIND)


def address_of(row: Addressed) -> Address:
    return Address(Reach(row.reach), row.audience)


def to_characters(act: Act, characters: Iterable[Character], member: Membership | None = None) -> Address:
    audience = Audience.objects.create(campaign=act.campaign, member=member)
    Grant.objects.bulk_create(
        Grant(audience=audience, character=character, sequence=act.sequence) for character in characters
    )
    return Address(Reach.NAMED, audience)


def addressing(act: Act, address: Address = EVERYONE) -> dict[str, Any]:
    """The fields of an `Addressed` row that this act writes."""
    return {
        "action": act.action,
        "sequence": act.sequence,
        "author": act.actor,
        "reach": address.reach,
        "audience": address.audience,
    }
