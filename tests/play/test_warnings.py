"""Every form that can take a character out of play says so, with the chance, and its result leads with it."""

import re

import pytest

from chases.commands import Declare
from chases.plans import Plan
from combat.card_rules.consequences import Leave, Shed
from combat.card_rules.rules import Line, when
from combat.card_rules.triggers import RECEIPT, AllyPays, AllyTest, OffersTest, OwnTest, Pays
from rolnegro.decks.models import Card
from rolnegro.encounters.actions.playing import direct
from rolnegro.scenes.models import Post
from sombra import harm
from sombra.gunfight.declarations import Action, Declaration, Fallback, Verb
from sombra.rules import Rules
from sombra.tables import DamageType, Location
from tests.factories import by
from tests.play.pages import FormReader, errors_on, form_on
from tests.play.table import GM, text
from tests.play.tour_tests import write_hazard
from tests.systems.sombra.gunfights.table import CRITICAL, FUMBLE, MISS, THUGS

UNTOLD = "This roll could kill Greta, or take them out of play"
READ_IT = "Read the warning"


def by_spend(page):
    """The warning in each row of spends."""
    rows = re.findall(r'<label class="option">(.*?)</label>', page.text, re.DOTALL)
    return ["".join(re.findall(r'spends__danger">(.*?)<', row)) for row in rows if 'name="spend"' in row]


def lead(table, who):
    """The first line of the latest post that tells of somebody's fall."""
    posts = re.findall(
        r"<article .*?</header>(.*?)</article>", table.get(who, "scene", table.scene).text, re.DOTALL
    )
    latest = [post for post in posts if "happening--grave" in post][-1]
    return " ".join(re.sub("<[^>]+>", " ", latest).split())


def hurt(table, name, damage, hidden=0):
    sheet = table.sombra(name)
    injury = harm.inflict(sheet, "old", Location.LEFT_LEG, damage, Rules(), lethal=True, hidden=hidden)
    table.outfit(name, harm.after(injury.effects, sheet))


def warns_first(table, route, form, warning, **more):
    """Sent as it was drawn it changes nothing and warns. Gives the response to sending it again."""
    page = table.rebuffed(GM, *route, **form)
    assert (READ_IT in errors_on(page), warning in text(page)) == (True, True)
    stamps = re.search(r'name="odds_seen" value="([^"]+)"', page.text)[1]
    return table.do(GM, *route, **form | {"odds_seen": stamps}, **more)


def test_each_spend_gives_its_chance_to_its_own_player_alone(fight):
    assert not any(by_spend(fight.get("Greta", "scene", fight.scene)))
    fight.wound("Greta", 2)
    chances = [f"Greta could die ({one}%)." for one in (50, 33, 17)] + [""] * 4
    assert by_spend(fight.get("Greta", "scene", fight.scene)) == chances
    assert by_spend(fight.get("Greta", "fight_plan", fight.fight, fight.keys["Greta"])) == chances
    assert "could die" not in fight.read("Lourdes")


def test_a_spend_that_leaves_nothing_for_the_toll_is_certain_death(fight):
    fight.wound("Greta", 2)
    fight.set_pools("Greta", athletics=0, health=0)
    assert by_spend(fight.get("Greta", "scene", fight.scene))[5:] == ["", "Greta will die."]


def test_a_roll_a_plan_to_roll_and_rolling_for_everyone(turns):
    turns.wound("Greta", 2)
    warning = "Greta could die (17%)."
    assert warning in turns.read("Greta")
    assert warning in turns.read("Greta", "fight_plan", turns.fight, turns.keys["Greta"])
    assert warning in turns.read(GM, "panel")
    turns.roll("Greta", 1)
    assert lead(turns, "Lourdes").startswith("That was the final Injury: Greta will die")


def test_a_plan_made_during_the_vote_gives_away_no_difficulty(table):
    table.wound("Greta", 2)
    table.start(agreed="")
    assert UNTOLD in table.read("Greta", "fight_plan", table.fight, table.keys["Greta"])
    assert "could kill" not in table.read("Lourdes", "fight_plan", table.fight, table.keys["Lourdes"])


def test_the_rewards_name_whoever_they_leave_to_die(fight):
    fight.wound("Greta", 2)
    fight.spend(0, 3)
    fight.roll("Lourdes", 6)
    fight.close_phase(dice=[1])
    warning = "Greta is at death’s door, and dies when the fight ends"
    assert (warning in fight.read("Lourdes"), warning in fight.read(GM, "panel")) == (True, True)


def test_a_hazard_warns_the_gm_who_throws_it_or_rolls_it_and_its_victim(table):
    table.wound("Greta", 2)
    hazard, warning = write_hazard(table), "With no spend: Greta could die (50%)."
    form = form_on(table.get(GM, "throw_hazard", table.scene)) | {"hazard": hazard, "difficulty": 5}
    warns_first(table, ("throw_hazard", table.scene), form, "With no spend: Greta could die (67%).")
    table.do(GM, "settle_test", table.scene, Post.unfiltered.get().key, choice="waive")
    table.do(GM, "throw_hazard", table.scene, hazard=hazard, who=list(table.keys.values()))
    assert warning in table.read(GM)
    assert by_spend(table.get("Greta", "scene", table.scene))[2:] == ["Greta could die (17%).", "", ""]
    table.answer("Greta", "test", spend=0, dice=[1])
    assert lead(table, "Lourdes").startswith("Greta dies.")


def test_a_hidden_difficulty_gives_the_same_warning_whatever_it_is(table):
    table.wound("Greta", 2)
    hazard, forms = write_hazard(table), []
    for difficulty in (1, 8):
        thrown = {"hazard": hazard, "who": [table.keys["Greta"]], "hidden": "on", "difficulty": difficulty}
        table.do(GM, "throw_hazard", table.scene, **thrown)
        page = table.get("Greta", "prompt", table.prompt("Greta", "test"))
        forms.append((text(page), form_on(page)["odds_seen"]))
        table.answer("Greta", "test", by=GM, choice="waive")
    assert forms[0] == forms[1]
    assert UNTOLD in forms[0][0]


def test_a_card_that_answers_any_test(table):
    table.deal("Greta", "Al límite", when(OwnTest(), Line(Leave(dies=False), 1, 2)))
    assert set(by_spend(table.get("Greta", "roll_test", table.scene))) == {"Greta could leave play (33%)."}


@pytest.mark.parametrize(
    ("rule", "warning", "dice"),
    [
        (
            when(OffersTest("health", 4), Shed(), Line(Leave(True), on_failure=True)),
            "Greta could die (50%).",
            [1],
        ),
        (when(RECEIPT, Line(Leave(True), 1, 1)), "Greta could die (17%).", [1]),
        (when(Pays("health"), Leave(True)), "Greta will die.", []),
    ],
    ids=["test", "owed roll", "payment"],
)
def test_playing_a_card(table, rule, warning, dice):
    card = table.deal("Greta", "Veneno", rule)
    assert warning in table.read("Greta", "play_card", *card)
    table.do("Greta", "play_card", *card, scene=table.scene, spend=0, dice=dice)
    assert lead(table, "Lourdes").startswith("Greta dies.")


@pytest.mark.parametrize(
    ("rule", "warning", "dice"),
    [
        (
            when(AllyTest("health", 4), Shed(), Line(Leave(True), on_failure=True)),
            "Greta could die (50%).",
            [1],
        ),
        (when(AllyPays("health"), Line(Leave(True), 1, 1)), "Greta could die (17%).", [1]),
    ],
    ids=["test", "payment"],
)
def test_a_treatment_warns_whoever_asks_and_whoever_gives_it(table, rule, warning, dice):
    card = table.deal("Greta", "Bala alojada", rule)
    assert f"{warning} Whoever you ask is told of this." in table.read("Greta", "play_card", *card)
    table.do("Greta", "play_card", *card, scene=table.scene, ally=table.keys["Lourdes"])
    assert warning in table.read("Lourdes")
    table.answer("Lourdes", "aid", spend=0, dice=dice)
    assert lead(table, "Lourdes").startswith("Greta dies.")


def test_dealing_a_final_card_by_hand(table):
    table.wound("Greta", 2)
    route, bite = ("adjust_character", table.keys["Greta"]), Card.objects.get(title="Mordisco").key
    form = form_on(table.get(GM, *route)) | {"deal": bite, "reason": "Un perro"}
    table.do(GM, *route, **form | {"discards": [table.sheet("Greta").hand[0].key]})
    done = warns_first(table, route, form, "Greta will die.")
    assert "Greta dies. The sheet of Greta is changed." in text(table.client(GM).get(done.url))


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
    form = form_on(gunfight.get(GM, "panel"), gunfight.url("resolve_round", gunfight.fight))
    hurt(gunfight, "Greta", 14, hidden=14)
    assert "left dying" not in gunfight.read("Greta")
    shots = [*CRITICAL, *MISS]
    warns_first(gunfight, ("resolve_round", gunfight.fight), form, "Greta could be left dying (", dice=shots)
    assert lead(gunfight, "Lourdes").startswith("Greta goes down, dying.")


@pytest.mark.parametrize(("fallback", "warns"), [("next_target", True), ("hold", False)])
def test_a_round_warns_of_an_attack_that_could_move_on(standoff, fallback, warns):
    hurt(standoff, "Lourdes", 9)
    standoff.declare_for(THUGS[0], what0="shoot:a", target0=standoff.keys["Greta"], fallback=fallback)
    assert ("Lourdes could be left dying by an attack that moves on" in standoff.read(GM, "panel")) is warns


def test_so_does_a_cycle(chase):
    hurt(chase, "Lourdes", 4)
    shot = Declaration((Action(Verb.SHOOT, "a", (chase.keys["Greta"],)),), fallback=Fallback.NEXT_TARGET)
    direct(by(chase.members[GM]), chase.fight, Declare(1, chase.keys[THUGS[1]], Plan(declaration=shot)))
    assert "Lourdes could be left dying by an attack that moves on" in chase.read(GM, "panel")


def test_the_review_of_a_fumble_warns_of_a_gun_that_could_burst(standoff):
    warning = "Lourdes could be left dying if their gun bursts."
    hurt(standoff, "Lourdes", 9)
    standoff.shoot("Lourdes", THUGS[0])
    assert warning not in standoff.read(GM, "panel")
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
    assert "left dying" not in standoff.read(GM, "panel")


def test_a_chase_warns_of_crashes_by_what_each_reader_knows(chase):
    hurt(chase, "Greta", 14, hidden=14)
    believed = re.search(r"In a crash or a fall: Greta could be left dying \(\d+%\)", chase.read("Greta"))[0]
    panel = chase.read(GM, "panel")
    assert (believed in panel, believed.replace("Greta", "Lourdes") in panel) == (False, True)
    assert "In a crash or a fall: Greta will be left dying." in panel


def test_turning_a_close_call_into_damage(chase):
    hurt(chase, "Greta", 12)
    route = ("give_direction", chase.fight, "scrape")
    form = form_on(chase.get(GM, *route)) | {"victim": chase.keys["Greta"], "damage_type": DamageType.PISTOL}
    warns_first(chase, route, form, "Greta could be left dying (99%).", dice=[2, 4, 3])
    assert lead(chase, "Lourdes").startswith("Greta goes down, dying.")


def test_rolling_for_everyone_waits_for_a_warning_that_the_panel_did_not_have(turns):
    form = form_on(turns.get(GM, "panel"), turns.url("close_phase", turns.fight))
    turns.wound("Greta", 2)
    warns_first(turns, ("close_phase", turns.fight), form, "Greta could die (17%).", dice=[4, 4])


def test_ending_a_fight_names_whoever_is_dying(turns):
    turns.wound("Greta", 2)
    turns.roll("Greta", 1)
    assert "Greta is at death’s door, and dies if the costs stand." in turns.read(
        GM, "end_encounter", turns.fight
    )


def test_the_test_after_a_killing(turns):
    turns.close_phase(dice=[4, 4])
    turns.deal("Greta", "Insomnio")
    turns.deal("Greta", "Temblor")
    route = ("ask_killing_test", turns.fight)
    form = form_on(turns.get(GM, "panel"), turns.url(*route))
    warns_first(turns, route, form, "With no spend: Greta could leave play (83%).")
