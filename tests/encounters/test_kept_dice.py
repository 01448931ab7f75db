"""Faces are kept, unless a player's earlier choice is reopened or the GM orders new dice. The scene is told of both."""

import pytest

from combat.card_rules.consequences import Lose, Shed
from combat.card_rules.rules import Line, when
from combat.card_rules.triggers import OwnTest, RequiredResult
from tests.play.dice_table import LOSES_A_DIE, announcements, face_a_foe_whose_cards_roll, press_undo
from tests.play.fight_cards import hold
from tests.play.pages import errors_on, form_on
from tests.play.table import GM
from tests.systems.sombra.chases.table import GOOD, POOR
from tests.systems.sombra.gunfights.table import HIT, MISS, THUGS


def correct(table, by):
    form = {"label": "Niebla", "value": by}
    response = table.send(GM, "add_modifier", table.fight, **form)
    if response.status_code == 200:
        table.do(GM, "add_modifier", table.fight, **form_on(response))


def damage(table, name="Matón 1"):
    return [wound.damage for wound in table.sombra(name).wounds]


@pytest.fixture
def wolf(table):
    """As `turns`, against a foe whose cards roll."""
    face_a_foe_whose_cards_roll(table)
    table.start()
    table.spend(2, 1)
    return table


# Group fights


def test_undoing_past_the_locked_spends_says_first_that_it_brings_new_dice_and_then_tells_the_scene(turns):
    turns.roll("Greta", 1)
    assert (press_undo(turns), announcements(turns)) == (False, 0)

    page = turns.read(GM, "undo", turns.fight)
    assert ("every roll will get new dice" in page, "same faces" in page) == (True, False)
    assert press_undo(turns)
    assert "Players can choose again. The dice will be rolled anew." in turns.read("Lourdes")
    assert (press_undo(turns), announcements(turns)) == (False, 1)


def test_spends_that_reopen_before_any_roll_promise_no_new_dice(turns):
    assert (press_undo(turns), announcements(turns)) == (False, 0)


def test_a_button_that_promised_the_same_dice_never_brings_new_ones(turns):
    old_tab = form_on(turns.get(GM, "direct_encounter", turns.fight), "undo")
    turns.roll("Greta", 1)
    turns.undo()
    refusal = turns.rebuffed(GM, "undo", turns.fight, **old_tab)
    assert "Dice have been rolled since" in errors_on(refusal)
    turns.do(GM, "undo", turns.fight, **form_on(refusal))
    assert announcements(turns) == 1


def test_nobody_withdraws_once_a_face_is_known_until_there_are_new_dice(turns):
    turns.roll("Greta", 1)
    turns.undo()
    assert turns.asked("withdraw") == set()
    turns.roll("Greta")
    turns.undo(new_dice="on")
    assert turns.asked("withdraw") == {"Greta", "Lourdes"}


def test_undoing_a_withdrawal_reopens_that_choice(turns):
    turns.answer("Lourdes", "withdraw")
    turns.roll("Greta", 1)
    assert (press_undo(turns), press_undo(turns), announcements(turns)) == (False, True, 1)
    assert turns.asked("withdraw") == {"Greta", "Lourdes"}
    turns.roll("Greta", 6)
    assert turns.margins == [3]


@pytest.mark.parametrize("undone", [1, 2])
def test_the_card_of_an_undone_toll_refusal_keeps_its_face_however_it_comes_back(wolf, undone):
    wolf.roll("Greta", 2)
    wolf.answer("Greta", "toll", choice="refuse", dice=[3])
    for _ in range(undone):
        wolf.undo()
    correct(wolf, 1)
    if undone == 2:
        wolf.roll("Greta")
    assert (wolf.hand("Greta"), wolf.sheet("Greta").points("stability")) == (["Susto"], 1)


def test_the_gm_can_order_new_dice_for_a_card_that_has_come_back(wolf):
    wolf.roll("Greta", 2)
    wolf.answer("Greta", "toll", choice="refuse", dice=[3])
    wolf.undo()
    wolf.answer("Greta", "toll", choice="refuse")
    wolf.undo(new_dice="on")
    wolf.answer("Greta", "toll", choice="refuse", dice=[1])
    assert (wolf.sheet("Greta").points("stability"), announcements(wolf)) == (3, 1)


def test_a_card_keeps_its_face_though_another_rolls_before_it_this_time(wolf):
    hold(wolf, "Greta", "Vértigo", when(OwnTest(result=RequiredResult.FAILURE), LOSES_A_DIE))
    wolf.roll("Greta", 2)
    wolf.answer("Greta", "toll", choice="refuse", dice=[2])
    wolf.undo()
    wolf.undo()
    correct(wolf, 1)
    wolf.roll("Greta", 1)
    assert wolf.sheet("Greta").points("stability") == 4 - 1 - 2


def test_a_card_that_its_own_roll_has_shed_is_not_rolled_for_again_when_a_correction_brings_it_back(table):
    face_a_foe_whose_cards_roll(table, Line(Shed(), 1, 3), Line(Lose("health", 2), 1, 3))
    table.start()
    table.spend(2, 1)
    table.roll("Greta", 2)
    correct(table, 1)
    card = table.keys["Greta"], table.sheet("Greta").hand[0].key, 0
    table.do("Greta", "play_card", *card, scene=table.scene, dice=[3])
    rolled = table.sheet("Greta")
    correct(table, -1)
    assert table.sheet("Greta").points("health") == 4
    correct(table, 1)
    assert (table.sheet("Greta"), rolled.hand, rolled.points("health")) == (rolled, (), 2)


def test_undoing_a_step_whose_owed_roll_has_been_made_says_that_it_will_be_new(wolf):
    wolf.roll("Greta", 2)
    correct(wolf, 1)
    assert not press_undo(wolf)
    correct(wolf, 1)
    card = wolf.keys["Greta"], wolf.sheet("Greta").hand[0].key, 0
    wolf.do("Greta", "play_card", *card, scene=wolf.scene, dice=[3])

    assert "Undo, with new dice" in wolf.read(GM, "direct_encounter", wolf.fight)
    wolf.undo(correct="")
    assert (wolf.sheet("Greta").points("stability"), announcements(wolf)) == (4, 1)


# Gunfights


def test_undoing_the_gms_own_declaration_keeps_the_dice_and_the_players_declarations(gunfight):
    gunfight.shoot("Greta", "Matón 1")
    gunfight.declare_for(*THUGS)
    gunfight.resolve(HIT)
    assert (press_undo(gunfight), press_undo(gunfight), gunfight.asked("declare")) == (False, False, set())

    gunfight.declare_for(*THUGS)
    gunfight.resolve()
    assert (damage(gunfight), announcements(gunfight)) == ([7], 0)


def test_undoing_a_players_declaration_brings_new_dice_and_says_so(standoff):
    standoff.shoot("Greta", "Matón 1")
    standoff.resolve(HIT)
    assert (press_undo(standoff), press_undo(standoff), announcements(standoff)) == (False, True, 1)
    standoff.shoot("Greta", "Matón 1")
    standoff.resolve(MISS)
    assert damage(standoff) == []


def test_a_hold_that_is_undone_keeps_its_dice_even_if_a_player_who_never_saw_them_declares_again(standoff):
    standoff.shoot("Greta", "Matón 1")
    standoff.resolve(HIT, choice="hold")
    assert (press_undo(standoff), press_undo(standoff)) == (False, False)
    standoff.shoot("Greta", "Matón 1")
    standoff.resolve()
    assert (damage(standoff), announcements(standoff)) == ([7], 0)


def test_reopening_a_held_round_is_announced(standoff):
    standoff.shoot("Greta", "Matón 1")
    standoff.resolve(HIT, choice="hold")
    standoff.direct("reopen")
    standoff.resolve(MISS)
    assert (damage(standoff), announcements(standoff)) == ([], 1)


def test_undoing_further_brings_back_neither_the_dice_that_were_given_up_nor_their_account(standoff):
    standoff.shoot("Greta", "Matón 1")
    standoff.resolve(HIT, choice="hold")
    standoff.publish(choice="hold")
    standoff.publish()
    standoff.undo(new_dice="on")
    standoff.undo()
    assert standoff.view.held is None
    standoff.resolve(MISS)
    assert damage(standoff) == []


def test_every_undone_round_stays_locked_and_keeps_its_dice_when_they_are_played_one_by_one(standoff):
    standoff.shoot("Greta", "Matón 1", stands="on")
    standoff.resolve(MISS)
    standoff.resolve(HIT)
    standoff.undo()
    standoff.undo()
    standoff.resolve()
    assert standoff.asked("declare") == set()
    standoff.resolve()
    assert (damage(standoff), standoff.asked("declare")) == ([7], {"Greta", "Lourdes"})


# Chases


def test_a_cycle_that_is_played_again_in_parts_keeps_its_plans_and_its_dice(chase):
    chase.adjust("Packard", gap=0)
    chase.resolve(GOOD, GOOD, HIT, onward="on")
    played = [chase.sombra(name) for name in chase.keys]
    assert any(sheet.wounds for sheet in played)
    chase.undo()
    chase.resolve()
    assert chase.asked("plan") == set()
    chase.resolve(onward="on")
    assert [chase.sombra(name) for name in chase.keys] == played
    assert (chase.asked("plan"), announcements(chase)) == ({"Greta", "Lourdes"}, 0)


def test_only_undoing_a_players_plan_brings_new_dice_to_a_chase(chase):
    def plan_for_a_thug():
        about = {"about": chase.keys["Matón 1"]}
        chase.do(GM, "give_direction", chase.fight, "plan", query=about, cycle=1)

    chase.declare("Greta")
    plan_for_a_thug()
    chase.resolve(GOOD, POOR)
    assert (press_undo(chase), press_undo(chase), chase.asked("plan")) == (False, False, set())
    plan_for_a_thug()
    chase.resolve()
    assert [press_undo(chase) for _ in range(3)] == [False, False, True]
    assert (chase.asked("plan"), announcements(chase)) == ({"Greta", "Lourdes"}, 1)
