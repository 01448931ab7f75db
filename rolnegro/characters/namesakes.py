"""Telling apart characters of one name."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Protocol

from django.db.models import QuerySet
from django.utils.translation import pgettext

from rolnegro.campaigns.models import Campaign
from rolnegro.characters.models import Character
from rolnegro.common.folding import folded
from rolnegro.common.prepared import prepared


def told_apart(names: Mapping[str, str]) -> dict[str, str]:
    """The same names by key, but none alike: namesakes say who plays them, and failing that take a number.

    Only these names are compared, so a label never betrays a namesake who is a secret. Numbers follow the order
    in which the characters were made. A key that is no character's can only take a number.
    """
    labels = dict(names)
    if not (groups := _alike(labels)):
        return labels
    found = Character.objects.filter(key__in=[key for keys in groups for key in keys])
    characters = {one.key: one for one in found.select_related("player")}
    for keys in groups:
        players = {key: characters[key].player for key in keys if key in characters}
        if len(set(players.values())) > 1:
            for key, player in players.items():
                labels[key] += f" ({player or pgettext('who plays a character', 'GM')})"
    for keys in _alike(labels):
        keys.sort(key=lambda key: characters[key].pk if key in characters else 0)
        for number, key in enumerate(keys, 1):
            labels[key] += f" ({number})"
    return labels


def names_of_the_played(campaign: Campaign) -> dict[str, str]:
    """The players' characters by key, told apart across the whole campaign. None of them is a secret."""
    return told_apart(dict(_played(campaign.pk)))


@prepared
def _played(campaign_id: int) -> QuerySet[Character, tuple[str, str]]:
    approved = Character.objects.filter(campaign=campaign_id, status=Character.Status.APPROVED)
    return approved.exclude(player=None).values_list("key", "name")


def _alike(labels: Mapping[str, str]) -> list[list[str]]:
    """The keys of each set of labels that differ at most in case, accents or spaces."""
    groups = defaultdict(list)
    for key, label in labels.items():
        groups[folded(label)].append(key)
    return [keys for keys in groups.values() if len(keys) > 1]


class HasName(Protocol):
    @property
    def key(self) -> str: ...
    @property
    def name(self) -> str: ...


def named(things: Iterable[HasName]) -> list[tuple[str, str]]:
    """The keys and names of these things, as choices of which no two read alike."""
    names = {one.key: one.marked_name if isinstance(one, Character) else one.name for one in things}
    return list(told_apart(names).items())
