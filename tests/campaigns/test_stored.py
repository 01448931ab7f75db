"""The literals pin what databases already hold. A change that breaks one needs a new format version."""

import json

import pytest

from combat.abilities import AbilityClass
from combat.cards import Card, Harm, HeldCard, Severity
from combat.effects import Deal, Discard, FateChange, PoolChange, PushChange, RatingChange
from combat.sheets import Fate, Pool, Sheet
from rolnegro.campaigns.abilities import ABILITIES, Ability
from rolnegro.characters.models import EFFECT, NAMES, RATINGS, SHEET

HELD = HeldCard("k0", Card("Cut", (Harm.INJURY,), Severity.MINOR, "It stings.", -1))
STORED_HELD = {
    "key": "k0",
    "card": {
        "title": "Cut",
        "harms": ["injury"],
        "severity": "minor",
        "text": "It stings.",
        "modifier": -1,
        "counts_as": 1,
    },
}


@pytest.mark.parametrize(
    ("stored_as", "value", "data"),
    [
        (EFFECT, PoolChange("health", -2), {"code": "pool", "ability": "health", "by": -2}),
        (EFFECT, RatingChange("health", -2), {"code": "rating", "ability": "health", "by": -2}),
        (EFFECT, PushChange(1), {"code": "pushes", "by": 1}),
        (EFFECT, Deal(HELD), {"code": "deal", "held": STORED_HELD}),
        (EFFECT, Discard(HELD), {"code": "discard", "held": STORED_HELD}),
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
            ABILITIES,
            (Ability("k", AbilityClass.FOCUS, "Tarot"),),
            [{"key": "k", "group": "focus", "custom_name": "Tarot", "retired": False}],
        ),
        (RATINGS, {"health": 3}, {"health": 3}),
        (NAMES, ("Law",), ["Law"]),
    ],
)
def test_a_value_and_its_stored_form(stored_as, value, data):
    stored = {"format": 1, "data": data}
    assert json.loads(json.dumps(stored_as.dump(value))) == stored
    assert stored_as.load(stored) == value


def test_another_version_is_refused_rather_than_misread():
    with pytest.raises(ValueError, match="format 2"):
        NAMES.load({"format": 2, "data": []})
