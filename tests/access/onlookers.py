"""All that a player and a spectator are sent of a table's encounter, in a form that two games can compare."""

import re
from collections import defaultdict
from itertools import count

from django.urls import reverse

from rolnegro.campaigns.models import Role
from rolnegro.scenes.models import Prompt
from tests.access.visits import ONE_USE, cursor_of, rolled_back

SPECTATOR = "La visita"
RANDOM = re.compile(r"(?<![a-z0-9])(?:[a-km-np-z2-9]{12}|[0-9a-f]{16}|\d{6}[0-9a-f]{8})(?![a-z0-9])")
CLOCK = re.compile(
    r"\d{4}-\d\d-\d\dT[\d:.+]+|\d\d/\d\d/\d{4}|\d?\d:\d\d(?: [ap]\.m\.)?"
    r"|\b(?:\d?\d [ap]\.m\.|noon\b|midnight\b)"  # On the hour, English leaves the minutes out.
)


class Onlookers:
    """Greta, and a spectator to whom the scene is open."""

    def __init__(self, table):
        self.table = table
        table.seat(SPECTATOR, Role.SPECTATOR)
        table.restage(*table.names, open_to_spectators="on")
        for who in table.members:
            table.client(who)

    def addresses(self):
        url, table = self.table.url, self.table
        shared = [url("scene", table.scene), url("combat_log", table.fight), url("encounters")]
        shared += [url("campaign"), url("characters"), url("character", table.keys["Greta"]), reverse("home")]
        prompts = Prompt.unfiltered.filter(character__key=table.keys["Greta"], closed_by=None).order_by("pk")
        own = [url("propose_modifier", table.fight), *(url("prompt", one.key) for one in prompts)]
        return [*(("Greta", one) for one in shared + own), *((SPECTATOR, one) for one in shared)]

    def pages(self):
        """Whole pages and what their polls fetch, without one-use tokens."""
        found = {}
        for who, address in self.addresses():
            found[who, address, "page"] = self._ask(who, address)
            if cursor_of(found[who, address, "page"]):
                found[who, address, "poll"] = self._ask(who, f"{address}?seen=stale", hx_request="true")
        return found

    def cursors(self):
        return [
            cursor_of(self._ask(who, self.table.url("scene", self.table.scene)))
            for who in ("Greta", SPECTATOR)
        ]

    def _ask(self, who, address, **headers):
        with rolled_back():  # So that their posts stay unread, and the counts are compared too.
            response = self.table.client(who).get(address, headers=headers)
        assert response.status_code == 200, address
        return ONE_USE.sub(r"\1", response.text)

    def watch(self, story, *values):
        """Play a story and take it back. It yields wherever they reload the scene; at its end they read everything.

        Keys and cursors are numbered as they first appear, so a cursor that moves in one game only shows.
        """
        with rolled_back():
            seen = [" ".join(f"seen={one}" for one in self.cursors()) for _ in story(self.table, *values)]
            seen += self.pages().values()
        numbers = defaultdict(count().__next__)
        return [RANDOM.sub(lambda key: f"#{numbers[key[0]]}", CLOCK.sub("", page)) for page in seen]
