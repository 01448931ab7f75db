"""The entries that a reader can mention, and is linked to: those that they know."""

from collections.abc import Collection

from django.db.models import QuerySet
from django.db.models.functions import Coalesce
from django.urls import reverse

from rolnegro.case import queries
from rolnegro.case.models import Entry
from rolnegro.characters.audiences import Clearance, Reader
from rolnegro.common.folding import folded
from rolnegro.common.prepared import prepared
from rolnegro.common.richtext.mentions import spelling_of
from rolnegro.scenes.access import read_once
from rolnegro.scenes.models import Scene

MOST_SUGGESTIONS = 6
"""As many as the editor shows. It takes a shorter list to mean that there are no more."""


class Entries:
    """The `Things` that posts ask."""

    def names(self, reader: Reader) -> list[tuple[str, str]]:
        return names_known_to(reader)

    def addresses(self, reader: Reader, keys: Collection[str], scene: Scene | None) -> dict[str, str]:
        known = set(_keys_known(reader)).intersection(keys)
        route, within = ("case_entry_at_hand", [scene.key]) if scene else ("case_entry", [])
        return {key: reverse(route, args=[reader.campaign.key, *within, key]) for key in known}

    def suggestions_url(self, reader: Reader) -> str:
        return reverse("entries_to_mention", args=[reader.campaign.key])


@read_once
def _keys_known(reader: Reader) -> list[str]:
    return _keys(clearance=reader.clearance)


@prepared
def _keys(*, clearance: Clearance) -> QuerySet[Entry, str]:
    return queries.bare_entries(clearance).values_list("key", flat=True)


def names_known_to(reader: Reader) -> list[tuple[str, str]]:
    """Each name with its entry's key. It takes no query in a campaign that has never had an entry."""
    if not reader.campaign.has_case:
        return []
    return list(
        queries.entries(reader).order_by("pk").values_list(Coalesce("character__name", "title"), "key")
    )


def suggestions(reader: Reader, typed: str) -> list[str]:
    """The names in which a word starts with what was typed. Those that start so themselves come first."""
    start = folded(typed)
    spelled = {name: spelling_of(name) for name, _key in names_known_to(reader)}
    fitting = [name for name, spelling in spelled.items() if f" {start}" in f" {spelling}"]
    fitting.sort(key=lambda name: (not spelled[name].startswith(start), spelled[name], name))
    return fitting[:MOST_SUGGESTIONS]
