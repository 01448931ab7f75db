"""All that a gunfight can say has words, including what no one tour meets."""

import ast
import json
import re
from itertools import product
from pathlib import Path

import pytest

import chases
import sombra
from rolnegro.campaigns.models import Campaign
from rolnegro.systems.sombra.gunfights.kind import GunfightKind
from rolnegro.systems.sombra.gunfights.wording.declarations import FALLBACKS
from rolnegro.systems.sombra.gunfights.wording.events import word_event
from rolnegro.systems.sombra.refusals import REFUSALS, word_sombra_refusal
from sombra.gunfight import events as e
from sombra.gunfight.declarations import Action, Declaration, Fallback, Heading, Movement, Pace, Verb
from sombra.refusals import Refusal
from sombra.sheets import Condition
from sombra.tables import Location, Severity
from tests.play.table import GM
from tests.systems.sombra.gunfights.table import MISS

RAW = re.compile(r"%\(|\bNone\b|\b[a-z]+_[a-z]+\b")


def test_every_deed_wound_and_move_has_words_and_reads_back_as_stored():
    movements = [Movement(*pair) for pair in product(Pace, Heading)]
    events = [
        *(e.Did("Greta", deed, "Pistola", "Lourdes", number) for deed, number in product(e.Deed, (1, 2))),
        *(e.Hurt("Greta", *how) for how in product(Location, (None, *Severity), (True, False))),
        *(e.Became("Greta", condition) for condition in Condition),
        *(e.Moved("Greta", movement, 2) for movement in movements),
        *(
            e.Declared("Greta", Declaration((Action(verb),), way), {})
            for verb, way in product(Verb, movements)
        ),
    ]
    for event in events:
        sentence = word_event(event, Campaign())
        assert "Greta" in sentence
        assert not RAW.search(sentence), sentence
    assert all("3" in word_event(e.Round(3, stage), Campaign()) for stage in e.RoundStatus)
    assert set(FALLBACKS) == set(Fallback)

    told = tuple(map(e.Told, events))
    assert GunfightKind.events.load(json.loads(json.dumps(GunfightKind.events.dump(told)))) == told


@pytest.mark.parametrize("verb", ["parry", "dodge"])
def test_the_dice_of_a_defence_have_a_sentence_for_those_who_see_them(standoff, verb):
    standoff.place(standoff.side("Ellos").key, at=1)
    standoff.answer("Greta", "declare", what0=f"{verb}:")
    standoff.answer("Lourdes", "declare", what0="strike:", target0=standoff.keys["Matón 2"])
    standoff.declare_for("Matón 1", what0="strike:", target0=standoff.keys["Greta"])
    standoff.resolve(*[MISS] * 4)

    for page in (standoff.read("Lourdes"), standoff.log("Lourdes")):
        assert f"Greta tries to {verb}, and rolls" in page
        assert "Matón 2 tries to" not in page
    assert "Matón 2 tries to" in standoff.read(GM)


def texts_in(tree):
    return {
        node.value
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    }


def test_every_refusal_of_sistema_sombra_has_words_for_its_parameters():
    paths = [path for package in (sombra, chases) for path in Path(package.__file__).parent.rglob("*.py")]
    trees = [ast.parse(path.read_text(encoding="utf-8")) for path in paths]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    calls = [node for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func) == "Refusal"]
    raised = [(code, call) for call in calls for code in texts_in(call.args[0])]
    assert raised
    for code, call in raised:
        assert not RAW.search(word_sombra_refusal(Refusal(code, **{one.arg: 7 for one in call.keywords})))
    assert set(REFUSALS) <= set().union(*map(texts_in, trees))
