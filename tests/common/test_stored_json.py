"""The literals pin what databases already hold. A change that breaks one needs an upgrade step."""

import json
import re

import pytest

from combat.abilities import AbilityClass
from combat.card_rules.consequences import Modify
from combat.card_rules.marks import Age, Due
from combat.card_rules.rules import while_held
from combat.cards import Card, Harm, HeldCard, Severity
from combat.effects import Attach, Deal, Detach, Discard, FateChange, PoolChange, PushChange, RatingChange
from combat.sheets import Fate, Pool, Sheet, Verdict
from rolnegro.characters.models import NAMES, RATINGS
from rolnegro.common.stored_json import QUERIED, Format
from rolnegro.systems.gumshoe.abilities.ability_list import Ability
from rolnegro.systems.gumshoe.campaign_rules import GumshoeRules
from rolnegro.systems.gumshoe.sheets.kind import EFFECT, SHEET
from rolnegro.systems.gumshoe.system import SETTINGS
from tests.sources import sources

CUT = Card("Cut", (Harm.INJURY,), Severity.MINOR, "It stings.", (while_held(Modify(-1)),))
HELD = HeldCard("k0", CUT, (Age(2),))
STORED_RULE = {
    "trigger": {"code": "at", "moment": "receipt"},
    "lines": [
        {
            "consequence": {
                "code": "modify",
                "value": -1,
                "scope": {"classes": [], "abilities": []},
                "next_only": False,
                "situation": "",
            },
            "low": 1,
            "high": 6,
            "on_failure": False,
        }
    ],
    "times": 1,
    "wait": 0,
}
STORED_MARKING = {"card": "k0", "title": "Cut", "mark": {"code": "due", "rule": 0}}
STORED_HELD = {
    "key": "k0",
    "card": {
        "title": "Cut",
        "harms": ["injury"],
        "severity": "minor",
        "text": "It stings.",
        "rules": [STORED_RULE],
        "counts_as": 1,
        "continuity": False,
        "nonlethal": False,
        "linked": [],
    },
    "marks": [{"code": "age", "count": 2}],
}

ADDED_SINCE = {
    **{code: {"source": ""} for code in ("pool", "rating", "pushes", "discard", "attach", "detach")},
    "fate": {"source": "", "lifted": [], "passed": []},
    "deal": {"source": "", "restored": False},
    "sheet": {"verdicts": []},
    "settings": {"investigative": None, "former_names": []},
}
"""The fields that release 0.1.0 did not store, with their defaults."""
ADDED_WITHIN = {
    "trigger": {"plus": None},
    "consequence": {"only_if": None, "per": None},
    "next_only": {"sway": "add"},
}
"""The same for a rule, a line and a modifier, each known by one of its keys."""


def with_additions(data):
    def completed(part):
        return part | next((added for key, added in ADDED_WITHIN.items() if key in part), {})

    return json.loads(json.dumps(data), object_hook=completed)


@pytest.mark.parametrize(
    ("stored_as", "value", "data"),
    [
        (EFFECT, PoolChange("health", -2), {"code": "pool", "ability": "health", "by": -2}),
        (EFFECT, RatingChange("health", -2), {"code": "rating", "ability": "health", "by": -2}),
        (EFFECT, PushChange(1), {"code": "pushes", "by": 1}),
        (EFFECT, Deal(HELD), {"code": "deal", "held": STORED_HELD}),
        (EFFECT, Discard(HELD), {"code": "discard", "held": STORED_HELD}),
        (EFFECT, Attach("k0", "Cut", Due(0)), {"code": "attach", **STORED_MARKING}),
        (EFFECT, Detach("k0", "Cut", Due(0)), {"code": "detach", **STORED_MARKING}),
        (EFFECT, FateChange(Fate.DYING, Fate.DEAD), {"code": "fate", "before": "dying", "after": "dead"}),
        (
            SHEET,
            Sheet({"health": Pool(1, 4)}, 2, (HELD,), Fate.OUT),
            {
                "pools": {"health": {"points": 1, "rating": 4}},
                "pushes": 2,
                "hand": [STORED_HELD],
                "fate": "out",
            },
        ),
        (
            SETTINGS.format,
            GumshoeRules(point_budget=30, ability_list=(Ability("k", AbilityClass.FOCUS, "Tarot"),)),
            {
                "order": "highest_first",
                "strict_order": False,
                "toll_after_failure": True,
                "injury_limit": 3,
                "shock_limit": 3,
                "point_budget": 30,
                "ability_list": [{"key": "k", "group": "focus", "custom_name": "Tarot", "retired": False}],
            },
        ),
        (RATINGS, {"health": 3}, {"health": 3}),
        (NAMES, ("Law",), ["Law"]),
    ],
)
def test_a_value_and_its_stored_form(stored_as, value, data):
    stored = {"format": 1, "data": data}
    assert stored_as.load(stored) == value
    if stored_as in (EFFECT, SHEET):
        stored["data"] = with_additions(data) | ADDED_SINCE[data.get("code", "sheet")]
    elif stored_as is SETTINGS.format and "point_budget" in data:
        stored["data"] = data | ADDED_SINCE["settings"]
    assert json.loads(json.dumps(stored_as.dump(value))) == stored


def test_what_explains_a_change_is_stored_with_it():
    verdict = Verdict("k0", Fate.DEAD, 3)
    change = FateChange(Fate.IN_PLAY, Fate.DEAD, passed=(verdict,), source="k1")
    assert EFFECT.dump(change)["data"]["passed"] == [{"by": "k0", "fate": "dead", "limit": 3}]
    loaded = EFFECT.load(EFFECT.dump(change))
    assert (loaded.passed, loaded.source) == ((verdict,), "k1")


def test_another_version_is_refused_rather_than_misread():
    with pytest.raises(ValueError, match="format 2"):
        NAMES.load({"format": 2, "data": []})


def rename_score(data):
    data["rating"] = data.pop("score")
    return data


POOL = Format(Pool, upgrades=(lambda pair: {"points": pair[0], "score": pair[1]}, rename_score))


@pytest.mark.parametrize(
    ("version", "data"), [(1, [1, 4]), (2, {"points": 1, "score": 4}), (3, {"points": 1, "rating": 4})]
)
def test_each_older_version_takes_the_steps_that_follow_it_and_is_left_as_it_was(version, data):
    stored = {"format": version, "data": data}
    before = json.dumps(stored)
    assert POOL.load(stored) == Pool(1, 4)
    assert json.dumps(stored) == before
    assert POOL.dump(Pool(1, 4)) == {"format": 3, "data": POOL.data(stored)}


@pytest.mark.parametrize("version", [4, 0, -1, "1", None])
def test_a_version_that_no_step_leads_from_is_refused(version):
    with pytest.raises(ValueError, match=f"format {version} was stored, and this release reads only 1 to 3"):
        POOL.load({"format": version, "data": [1, 4]})


def test_a_step_may_not_change_what_queries_look_at():
    renamed = Format(dict[str, str], upgrades=(lambda data: data | {"code": "settle"},))
    with pytest.raises(ValueError, match="queries look at"):
        renamed.load({"format": 1, "data": {"code": "resolve"}})


def test_nothing_looks_inside_stored_json_but_its_format_and_the_queries_that_no_step_can_break():
    everything = dict(sources())
    assert set(re.findall(r"__data__([a-z]+(?:_[a-z]+)*)", "".join(everything.values()))) == set(QUERIED)
    assert [name for name, source in everything.items() if '["data"]' in source] == [Format.__module__]
