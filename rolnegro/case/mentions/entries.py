"""The entries that a reader can mention, and is linked to: those that they know."""

from collections.abc import Collection
from weakref import WeakKeyDictionary

from django.db.models.functions import Coalesce
from django.urls import reverse

from rolnegro.case import queries
from rolnegro.characters.audiences import Reader
from rolnegro.common.folding import folded
from rolnegro.common.richtext.mentions import spelling_of
from rolnegro.scenes.models import Scene

MOST_SUGGESTIONS = 6
"""As many as the editor shows. It takes a shorter list to mean that there are no more."""


class Entries:
    """The `Things` that posts ask."""

    def __init__(self) -> None:
        self._known = WeakKeyDictionary[Reader, set[str]]()

    def names(self, reader: Reader) -> list[tuple[str, str]]:
        return names_known_to(reader)

    def addresses(self, reader: Reader, keys: Collection[str], scene: Scene | None) -> dict[str, str]:
        if reader not in self._known:
            self._known[reader] = set(queries.entries(reader).values_list("key", flat=True))
        known = self._known[reader].intersection(keys)
        route, within = ("case_entry_at_hand", [scene.key]) if scene else ("case_entry", [])
        return {key: reverse(route, args=[reader.campaign.key, *within, key]) for key in known}

    def suggestions_url(self, reader: Reader) -> str:
        return reverse("entries_to_mention", args=[reader.campaign.key])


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
