"""Campaigns for simulated people to play in. Each keeps to one kind of encounter."""

from dataclasses import dataclass, replace
from itertools import cycle

from tests.soak.people import Person
from tests.systems.sombra.chases.table import ChaseTable
from tests.systems.sombra.gunfights.table import GunfightTable

PLAYED = ("fight", "gunfight", "chase", "fight", "fight")


@dataclass
class SoakTable(ChaseTable):
    plays: str = "fight"

    def outfit(self, name, sheet):
        """Initiative falls with each seat, and at a large table it would go below zero."""
        scores = {key: max(score, 1) for key, score in sheet.scores.items()}
        super().outfit(name, replace(sheet, scores=scores))

    def opening(self, random):
        """What the GM fills in to start an encounter."""
        if self.plays == "fight":
            fighters = [self.keys[name] for name in random.sample(self.names, min(len(self.names), 4))]
            return {"foe": self.foe, "fighters": fighters, "agreed": random.choice(["", "escape", "block"])}
        return (ChaseTable if self.plays == "chase" else GunfightTable).usual_start.fget(self)


def seat_people(trial, site, journal, *, players, campaigns):
    """The players, spread over the campaigns, and a GM for each."""
    assert players >= 2 * campaigns, "Each campaign needs two players."
    people = []
    for number, plays in zip(range(campaigns), cycle(PLAYED)):
        table = SoakTable(tuple(f"Vecina {one}" for one in range(number, players, campaigns)), plays=plays)
        people += [Person(trial, site, journal, table, name) for name in table.members]
    journal.since = {person.table.campaign.pk: person.table.campaign.actions.count() for person in people}
    return people
