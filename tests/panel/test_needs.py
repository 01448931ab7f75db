"""The panel leads with what needs the GM, and each item is settled from there."""

import re

import pytest

from rolnegro.characters.actions.drafting import save_draft
from rolnegro.characters.models import Character
from rolnegro.characters.profiles import Profile
from rolnegro.scenes.models import Prompt, Stuck
from rolnegro.systems.gumshoe.system import GUMSHOE
from tests.factories import by
from tests.play.pages import form_on
from tests.play.table import GM, text
from tests.systems.sombra.gunfights.table import MISS

NOTHING = "Nothing needs you now."


def needs(table):
    return text(table.get(GM, "panel")).partition("What needs you")[2].partition("Fights")[0]


def settle(table, route, *args, dice=(), **pressed):
    form = form_on(table.get(GM, "panel"), table.url(route, *args))
    return table.send(GM, route, *args, dice=dice, query={"next": table.url("panel")}, **form | pressed).url


def test_proposals_are_ruled_on_and_the_gm_is_named_once(fight):
    assert NOTHING in needs(fight)
    for label in ("Niebla", "Barro"):
        fight.propose("Greta", label, "1")
    for page in (fight.read(GM, "panel"), fight.read(GM), fight.read("Greta")):
        assert "proposals: Director" in page
        assert not re.search(r"Director ?,? Director", page)
    fog, mud = fight.sight.proposals
    assert settle(fight, "rule_on_modifier", fight.fight, fog.key) == fight.url("panel")
    settle(fight, "rule_on_modifier", fight.fight, mud.key, reject="")
    assert [row.ruling.accepted for row in fight.sight.modifiers] == [True, False]
    assert NOTHING in needs(fight)


def test_a_round_is_listed_once_everyone_has_declared(gunfight):
    gunfight.shoot("Lourdes", "Matón 2")
    assert NOTHING in needs(gunfight)
    gunfight.shoot("Greta", "Matón 1")
    settle(gunfight, "resolve_round", gunfight.fight, dice=MISS * 4)
    assert gunfight.view.round == 2


def test_so_is_a_cycle(chase):
    for name in chase.asked("plan"):
        chase.declare(name)
    before = chase.sight.phase_key
    settle(chase, "give_direction", chase.fight, "resolve", dice=(2, 3, 4) * 2)
    assert chase.sight.phase_key != before


def test_a_character_is_approved(table):
    profile = Profile("Inés", "A night nurse.", ())
    key = save_draft(by(table.members["Greta"]), None, profile, {GUMSHOE: {"health": 3}}, submit=True)
    assert settle(table, "review_draft", key, approve="") == table.url("panel")
    assert Character.objects.get(key=key).is_approved


@pytest.mark.parametrize(("stuck", "listed"), [(Stuck.NO, False), (Stuck.PLAN, False), (Stuck.GM, True)])
def test_a_player_is_late_once_nothing_more_will_happen_by_itself(fight, stuck, listed):
    Prompt.unfiltered.filter(key=fight.prompt("Greta", "spend")).update(stuck=stuck)
    assert [words in needs(fight) for words in ("Act for Greta", "Nudge Greta")] == [listed, listed]
    assert "Lourdes" not in needs(fight)


def test_a_line_opens_into_its_controls_and_no_form_is_there_twice(fight):
    fight.propose("Greta", "Niebla", "1")
    assert "Add a modifier" not in fight.read(GM, "panel")
    opened = fight.read(GM, "direct_encounter", fight.fight)
    assert (opened.count("Add a modifier"), opened.count("Reject"), NOTHING in opened) == (1, 1, False)


def test_a_failure_that_the_gm_is_to_tell_is_listed(turns):
    assert NOTHING in needs(turns)
    turns.roll("Greta", 1)
    assert "Narrate" in needs(turns)
    turns.answer(GM, "narrate", body="Resbala.")
    assert NOTHING in needs(turns)
