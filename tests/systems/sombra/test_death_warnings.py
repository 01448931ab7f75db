"""Every form that can leave a character dying says so, with the chance, and its result leads with it."""

import re

import pytest

from chases.commands import Declare
from chases.plans import Plan
from rolnegro.encounters.actions.playing import direct
from sombra import harm
from sombra.gunfight.declarations import Action, Declaration, Fallback, Verb
from sombra.rules import Rules
from sombra.tables import DamageType, Location
from tests.factories import by
from tests.play.death_warnings import lead, warns_first
from tests.play.pages import FormReader, form_on
from tests.play.table import GM, text
from tests.systems.sombra.gunfights.table import CRITICAL, FUMBLE, MISS, THUGS


def hurt(table, name, damage, hidden=0):
    sheet = table.sombra(name)
    injury = harm.inflict(sheet, "old", Location.LEFT_LEG, damage, Rules(), lethal=True, hidden=hidden)
    table.outfit(name, harm.after(injury.effects, sheet))


@pytest.mark.parametrize(
    "typed",
    [{"do": "inflict", "damage": 7}, {"do": "scores", "score_resistance": 2}],
    ids=["wound", "scores"],
)
def test_a_change_by_hand_that_leaves_someone_dying(armed, typed):
    hurt(armed, "Greta", 8)
    route = ("adjust_sombra", armed.keys["Greta"])
    reader = FormReader()
    reader.feed(armed.get(GM, *route).text)
    [form] = [values for _address, values in reader.found if values.get("do") == typed["do"]]
    done = warns_first(armed, route, form | typed | {"reason": "Una caída"}, "Greta will be left dying.")
    assert "Greta goes down, dying. The sheet" in text(armed.client(GM).get(done.url))


def test_resolving_a_round_counts_hidden_wounds_and_tells_only_the_gm(gunfight):
    form = form_on(
        gunfight.get(GM, "direct_encounter", gunfight.fight), gunfight.url("resolve_round", gunfight.fight)
    )
    hurt(gunfight, "Greta", 14, hidden=14)
    assert "left dying" not in gunfight.read("Greta")
    shots = [*CRITICAL, *MISS]
    warns_first(gunfight, ("resolve_round", gunfight.fight), form, "Greta could be left dying (", dice=shots)
    assert lead(gunfight, "Lourdes").startswith("Greta goes down, dying.")


@pytest.mark.parametrize(("fallback", "warns"), [("next_target", True), ("hold", False)])
def test_a_round_warns_of_an_attack_that_could_move_on(standoff, fallback, warns):
    hurt(standoff, "Lourdes", 9)
    standoff.declare_for(THUGS[0], what0="shoot:a", target0=standoff.keys["Greta"], fallback=fallback)
    assert (
        "another target could leave Lourdes dying" in standoff.read(GM, "direct_encounter", standoff.fight)
    ) is warns


def test_so_does_a_cycle(chase):
    hurt(chase, "Lourdes", 4)
    shot = Declaration((Action(Verb.SHOOT, "a", (chase.keys["Greta"],)),), fallback=Fallback.NEXT_TARGET)
    direct(by(chase.members[GM]), chase.fight, Declare(1, chase.keys[THUGS[1]], Plan(declaration=shot)))
    assert "another target could leave Lourdes dying" in chase.read(GM, "direct_encounter", chase.fight)


def test_the_review_of_a_fumble_warns_of_a_gun_that_could_burst(standoff):
    warning = "Lourdes could be left dying if their gun bursts."
    hurt(standoff, "Lourdes", 9)
    standoff.shoot("Lourdes", THUGS[0])
    assert warning not in standoff.read(GM, "direct_encounter", standoff.fight)
    standoff.resolve(FUMBLE)
    assert warning in standoff.read(GM, "resolve_round", standoff.fight)
    standoff.publish(backfire=True)
    assert lead(standoff, "Greta").startswith("Lourdes goes down, dying.")


def test_a_review_with_no_fumble_does_not(standoff):
    hurt(standoff, "Lourdes", 9)
    standoff.shoot("Lourdes", THUGS[0])
    standoff.resolve(MISS, choice="hold")
    assert "left dying" not in standoff.read(GM, "resolve_round", standoff.fight)


def test_a_round_in_which_nobody_is_attacked_has_no_warning(standoff):
    assert "left dying" not in standoff.read(GM, "direct_encounter", standoff.fight)


def test_a_chase_warns_of_crashes_by_what_each_reader_knows(chase):
    hurt(chase, "Greta", 14, hidden=14)
    believed = re.search(r"In a crash or a fall: Greta could be left dying \(\d+%\)", chase.read("Greta"))[0]
    panel = chase.read(GM, "direct_encounter", chase.fight)
    assert (believed in panel, believed.partition("Greta")[2] in panel) == (False, True)
    assert f"In a crash or a fall: Greta will be left dying. Lourdes{believed.partition('Greta')[2]}" in panel


def test_a_chase_warns_the_gm_of_everyone_s_crash_in_one_sentence(chase):
    together = r"In a crash or a fall: Greta \(\d+%\) and Lourdes \(\d+%\) could be left dying\."
    assert re.search(together, chase.read(GM))


def test_turning_a_close_call_into_damage(chase):
    hurt(chase, "Greta", 12)
    route = ("give_direction", chase.fight, "scrape")
    form = form_on(chase.get(GM, *route)) | {"victim": chase.keys["Greta"], "damage_type": DamageType.PISTOL}
    warns_first(chase, route, form, "Greta could be left dying (99%).", dice=[2, 4, 3])
    assert lead(chase, "Lourdes").startswith("Greta goes down, dying.")
