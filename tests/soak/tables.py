"""Campaigns for simulated people to play in. Each has every rule system and a map, and one kind of encounter."""

from dataclasses import dataclass, replace
from itertools import cycle

from django.test import override_settings

from rolnegro.systems.free.rolls.usual import under_the_value
from rolnegro.systems.free.sheets.actions import move_counter
from rolnegro.systems.free.system import FREE, SETTINGS
from tests.factories import by
from tests.play.table import GM
from tests.soak.case_moves import open_case
from tests.soak.map_moves import draw_bank
from tests.soak.people import Person, words
from tests.systems.free.rolls.table import with_rolls
from tests.systems.free.table import PERCENTILE
from tests.systems.sombra.chases.table import ChaseTable
from tests.systems.sombra.gunfights.table import GunfightTable

PLAYED = ("fight", "gunfight", "chase", "turns", "fight")


@dataclass
class SoakTable(ChaseTable):
    plays: str = "fight"

    def __post_init__(self):
        super().__post_init__()
        self.configure(rule_systems=[*self.campaign.rule_systems, FREE])
        self.campaign.refresh_from_db()
        SETTINGS.save(self.campaign, with_rolls(PERCENTILE, search=under_the_value()))
        move_counter(by(self.members[GM]), self.keys[self.names[0]], "life", -1, "")
        draw_bank(self)

    def outfit(self, name, sheet):
        """Initiative falls with each seat, and at a large table it would go below zero."""
        scores = {key: max(score, 1) for key, score in sheet.scores.items()}
        super().outfit(name, replace(sheet, scores=scores))

    def opening(self, gm):
        """What the GM fills in to start an encounter."""
        random = gm.random
        if self.plays == "turns":
            return {"notation": "1d6", "hidden_extras": f"{words(gm.journal.new_mark(gm.circle()))}: 0"}
        if self.plays == "fight":
            fighters = [self.keys[name] for name in random.sample(self.names, min(len(self.names), 4))]
            return {"foe": self.foe, "fighters": fighters, "agreed": random.choice(["", "escape", "block"])}
        return (ChaseTable if self.plays == "chase" else GunfightTable).usual_start.fget(self)


def seat_people(trial, site, journal, *, players, campaigns):
    """The players, spread over the campaigns, and a GM for each."""
    assert players >= 2 * campaigns, "Each campaign needs two players."
    people = []
    for number, plays in zip(range(campaigns), cycle(PLAYED)):
        with override_settings(MEDIA_ROOT=site.data / "uploads"):
            table = SoakTable(
                tuple(f"Vecina {one}" for one in range(number, players, campaigns)), plays=plays
            )
        gm, *others = [Person(trial, site, journal, table, name) for name in table.members]
        open_case(gm)
        people += [gm, *others]
    journal.since = {person.table.campaign.pk: person.table.campaign.actions.count() for person in people}
    return people
