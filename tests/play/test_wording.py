"""Everything that can happen has words, on every page that shows it; and what is stored reads back."""

import ast
import json
import re
from itertools import filterfalse
from pathlib import Path
from typing import get_args

import pytest

import combat
from combat.refusals import Refusal
from rolnegro.campaigns.models import Campaign
from rolnegro.encounters import history
from rolnegro.encounters.models import RULING, CombatLogEntry, DifficultyModifier
from rolnegro.encounters.notes import NOTE, Note, is_secret
from rolnegro.encounters.wording import word_note
from rolnegro.scenes.models import Aside, Post, Prompt
from rolnegro.scenes.posts.notices import NOTICE, SECRET
from rolnegro.scenes.prompts.kinds import PROMPT_KINDS
from rolnegro.systems.gumshoe.ability_tests import partners
from rolnegro.systems.gumshoe.ability_tests.asking import TERMS
from rolnegro.systems.gumshoe.refusals import REFUSALS, word_refusal
from rolnegro.systems.sombra.rolls import contests
from tests.play.table import GM, text
from tests.play.tour import PROSE, send
from tests.play.tours import TOURS
from tests.systems.sombra.table import SombraTable
from tests.systems.sombra.test_collapsing import wait
from tests.transfer.threads.bringing import bring
from tests.transfer.threads.samples import PAGE

RAW = re.compile(r"%\(|\{\{|\{%|\bNone\b|\b[a-z]+_[a-z]+\b")


def shown(table, who, *where):
    response = table.get(who, *where)
    assert response.status_code == 200
    assert not RAW.search(text(response)), (who, where)
    assert PROSE not in response.text
    return response


def read_back(stored_format, rows, column, **only):
    stored = [value for value in rows._default_manager.filter(**only).values_list(column, flat=True) if value]
    values = [stored_format.load(one) for one in stored]
    assert json.loads(json.dumps([stored_format.dump(value) for value in values])) == stored != []
    return values


def walk_showing_each_prompt(tour, table):
    kinds = set()
    for form in tour.every_form(table):
        assert send(table, form).status_code == 302
        still_open = Prompt.unfiltered.filter(scene__campaign=table.campaign, closed_by=None)
        new = {one.kind: one for one in still_open.exclude(kind__in=kinds)}
        panel = new and shown(table, GM, "panel")
        for prompt in new.values():
            owner = prompt.character.name if prompt.character else GM
            assert f'id="prompt-{prompt.key}"' in shown(table, owner, "scene", table.scene).text
            assert f'id="prompt-{prompt.key}"' in shown(table, GM, "prompt", prompt.key).text
            assert prompt.optional or str(PROMPT_KINDS[prompt.kind].owed).lower() in text(panel).lower()
        kinds.update(new)
    folder = f"{tour.kind.presenter.folder}/prompts"
    its_own = {code for code, kind in PROMPT_KINDS.items() if kind.folder == folder}
    assert {code for code in kinds if PROMPT_KINDS[code].in_encounter} == its_own
    return kinds


def check_the_logs(tour, table):
    """Each event that a reader may know is in their log as a sentence."""
    kind, own = tour.kind, {"encounter__scene__campaign": table.campaign}
    stored = tuple(
        event for some in read_back(kind.events, CombatLogEntry, "events", **own) for event in some
    )
    notes = read_back(NOTE, CombatLogEntry, "stored_note", **own)
    open_notes = read_back(NOTE, CombatLogEntry, "stored_note", reach="everyone", **own)
    assert set(map(type, kind.known_events(stored, (), gm=True))) == set(get_args(tour.events))
    commands = read_back(kind.commands, CombatLogEntry, "command", **own)
    assert set(map(type, commands)) == set(get_args(tour.commands))
    for entry in CombatLogEntry.unfiltered.filter(**own).select_related("encounter"):
        state = history.state(entry.encounter, until=entry.sequence)
        assert json.loads(json.dumps(kind.states.dump(kind.states.load(state)))) == state

    fights = set(CombatLogEntry.unfiltered.filter(**own).values_list("encounter__key", flat=True))
    for who in (GM, "Lourdes"):
        events = kind.known_events(stored, [table.keys["Lourdes"]], gm=who == GM)
        sentences = [kind.presenter.word_event(event, table.campaign) for event in events]
        sentences += [
            word_note(note) for note in (notes if who == GM else filterfalse(is_secret, open_notes))
        ]
        logs = " ".join(text(shown(table, who, "combat_log", key)) for key in fights)
        assert [sentence for sentence in sentences if sentence not in logs] == []
        shown(table, who, "scene", table.scene)
        shown(table, who, "encounters")
    for key in fights:
        shown(table, GM, "direct_encounter", key)


@pytest.mark.django_db
def test_every_prompt_event_and_note_is_shown_in_words_and_reads_back_as_stored():
    kinds = set()
    for tour in TOURS:
        table = tour.new_table()
        kinds |= walk_showing_each_prompt(tour, table)
        check_the_logs(tour, table)
    bring(table, PAGE)
    bleeding = SombraTable()
    bleeding.hurt("Lourdes", 10)
    wait(bleeding, "Lourdes", 100)
    assert kinds == set(PROMPT_KINDS)

    assert set(map(type, read_back(NOTE, CombatLogEntry, "stored_note"))) == set(get_args(Note))
    assert {notice.code for notice in read_back(NOTICE, Post, "stored_notice")} == set(NOTICE.kinds)
    read_back(RULING, DifficultyModifier, "stored_ruling")
    read_back(TERMS, Prompt, "terms", kind="test")
    read_back(partners.OFFER, Prompt, "terms", kind="join")
    read_back(contests.TERMS, Prompt, "terms", kind="oppose")
    read_back(SECRET, Aside, "stored_secret")


def test_every_refusal_that_the_rules_raise_has_words_for_its_parameters():
    sources = Path(combat.__file__).parent.rglob("*.py")
    nodes = (node for source in sources for node in ast.walk(ast.parse(source.read_text(encoding="utf-8"))))
    calls = [node for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func) == "Refusal"]
    assert {call.args[0].value for call in calls} == set(REFUSALS)
    for call in calls:
        params = {one.arg: "fighting" if one.arg == "ability" else 7 for one in call.keywords}
        assert not RAW.search(word_refusal(Refusal(call.args[0].value, **params), Campaign()))
