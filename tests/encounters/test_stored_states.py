"""A log holds mostly what changed, and gives back every state exactly."""

import json
from random import Random

import pytest

from rolnegro.common.json_changes import changed, changes_between
from rolnegro.encounters import history, stored_states
from rolnegro.encounters.models import CombatLogEntry, Encounter
from rolnegro.encounters.stored_states import StoredState
from rolnegro.systems.sombra.gunfights.kind import GunfightKind
from tests.play.table import GM
from tests.sombra.gunfight.test_gunfight_properties import SEEDS, played
from tests.systems.sombra.gunfights.table import MISS, THUGS, GunfightTable


def as_read(value):
    return json.loads(json.dumps(value))


def varied(random, value, depth=4):
    """Any JSON value, which keeps much of this one."""
    if random.random() < 0.2 or not depth:
        return random.choice([None, 0, 7, 1.5, "", "ñ", [], {}, [None], {"0": []}, [[], {"a": 7}]])
    if isinstance(value, list):
        items = [varied(random, one, depth - 1) for one in value if random.random() < 0.9]
        return items + [varied(random, {}, depth - 1)] * random.choice([0, 0, 1, 2])
    if isinstance(value, dict):
        wanted = {name: one for name, one in value.items() if random.random() < 0.9}
        wanted.setdefault(random.choice("ab0"), [])
        return {name: varied(random, one, depth - 1) for name, one in wanted.items()}
    return value


def test_changes_lead_from_any_value_to_any_other():
    random, before = Random(1), {}
    for _step in range(3000):
        after = varied(random, before)
        assert changed(as_read(before), as_read(changes_between(before, after))) == after
        before = after if isinstance(after, dict | list) else before


def test_changes_name_only_what_differs():
    """The literal pins what databases and archives hold."""
    before = {"round": 1, "people": [{"aim": None}], "owed": ["a", "b"]}
    after = {"round": 1, "people": [{"aim": "b"}, {}], "owed": ["b"]}
    assert changes_between(before, after) == [
        [["people", 0, "aim"], "b"],
        [["people", 1], {}],
        [["owed"], ["b"]],
    ]


def test_every_state_of_a_random_gunfight_comes_back_from_few_entries():
    wholes = []
    for seed in SEEDS[:12]:
        writing, reading = StoredState(), StoredState()
        for turn in played(seed):
            stored = GunfightKind.states.dump(turn.step.state)
            row = as_read(writing.write(stored))
            reading.read(row.get("state"), row.get("changes"))
            assert reading.stored == as_read(stored)
            assert len(json.dumps(writing.since)) <= stored_states.MOST_GROWTH * len(json.dumps(stored))
            wholes.append("state" in row)
    assert 12 < sum(wholes) < len(wholes) / 4


@pytest.mark.django_db
def test_the_log_gives_the_state_as_of_any_action(monkeypatch):
    written, write = [], StoredState.write

    def noting(self, stored, **how):
        written.append(as_read(stored))
        return write(self, stored, **how)

    monkeypatch.setattr(StoredState, "write", noting)
    monkeypatch.setattr(stored_states, "MOST_ENTRIES", 3)
    table = GunfightTable()
    table.start()
    for name, target in zip(table.names * 2, THUGS + THUGS[::-1], strict=True):
        table.shoot(name, target)
    table.declare_for(*THUGS)
    table.resolve(MISS, MISS)
    table.undo()
    table.do(GM, "give_direction", table.fight, "reopen")

    fight, entries = Encounter.objects.get(), list(CombatLogEntry.unfiltered.order_by("pk"))
    assert "".join("c" if one.state is None else "W" for one in entries) == "WcccWccWc"
    assert [history.state(fight, until=one.sequence) for one in entries] == written
    assert history.latest_states([fight]) == {fight.pk: written[-1]}
