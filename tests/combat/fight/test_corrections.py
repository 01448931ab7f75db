import pytest

from combat.fight import commands as c
from combat.fight.events import Decided, MarginCorrected
from combat.fight.state import Ending, Outcome, Phase, RewardKind, Settings
from combat.foes import Column
from combat.sheets import Fate
from tests.combat.table import BITE, HAUNTED, LIMP, MAULED, RATTLED, SCAR, Table, dog, sheet

PUSH, REFILL, RESCUE, REDIRECT = RewardKind.PUSH, RewardKind.REFILL, RewardKind.RESCUE, RewardKind.REDIRECT
MARGINS = {"paid": 0, "refused": 0, "undecided": 0, "miss by 1": -1, "worse miss": -2}


@pytest.mark.parametrize("after_failure", [True, False])
@pytest.mark.parametrize("margin", [1, -1, -3])
@pytest.mark.parametrize("before", MARGINS)
def test_every_change_of_a_turn_ends_with_the_right_card_and_one_toll(before, margin, after_failure):
    table = Table("ana", foe=dog(toll=2), settings=Settings(toll_after_failure=after_failure))
    table.modify(everyone=-MARGINS[before]).spend(ana=0).roll(ana=4)
    if before == "refused":
        table.refuse_toll("ana")
    elif before != "undecided" and table.waiting:
        table.pay("ana", health=2)
    had_paid = table.points("ana", "health") == 4

    table.modify(everyone=-margin)

    still_refused = before == "refused" and margin >= 0
    owes = (margin >= 0 or after_failure) and not still_refused
    assert table.waiting == ([("toll", "ana")] if owes and not had_paid else [])
    if table.waiting:
        assert table.fight.outcome is None
        table.pay("ana", health=2)
    assert table.cards("ana") == ([BITE] if still_refused else {1: [], -1: [BITE], -3: [MAULED]}[margin])
    assert table.sheets["ana"].pools == sheet(health=4 if owes else 6).pools
    assert (table.fight.phase, table.fight.outcome.total) == (Phase.OVER, margin)


def test_a_toll_paid_in_part_is_refunded_when_the_miss_becomes_a_success():
    table = Table(ana=sheet(athletics=0, fighting=0, health=1), foe=dog(toll=2)).spend(ana=0).roll(ana=2)
    assert (table.points("ana", "health"), table.cards("ana")) == (0, [MAULED])
    table.modify(everyone=-2)
    assert (table.points("ana", "health"), table.cards("ana")) == (1, [BITE])


def test_the_dice_and_the_cards_held_at_the_roll_stay():
    table = Table(ana=sheet(LIMP), foe=dog(toll=0)).spend(ana=0).roll(ana=2).elsewhere("ana", hand=())
    table.modify(everyone=-3)
    assert (table.score("ana").die, table.margins) == (2, [0])


def test_a_correction_in_mid_fight_redoes_the_running_total_and_binds_those_yet_to_roll():
    table = Table("ana", "ben", "cleo", foe=dog(toll=0)).spend(ana=0, ben=0, cleo=0).roll(ana=6, ben=5)
    table.modify(ana=+1, cleo=+2)
    assert [event.name for event in table.told(MarginCorrected)] == ["Ana"]
    assert [turn.score.total for _, turn in table.roll(cleo=6).fight.turns] == [1, 2, 2]


def test_one_that_changes_no_margin_changes_nothing_else():
    table = Table("ana").spend(ana=0).roll(ana=4).refuse_toll("ana")
    step = table.do(c.SetModifiers(()))
    assert (step.events, step.effects, step.state.phase) == ((), (), Phase.OVER)


def test_a_change_of_column_can_flip_a_finished_fight_either_way():
    table = Table("ana", foe=dog(toll=0)).spend(ana=0).roll(ana=4)
    table.do(c.SetColumn(Column.KILL))
    assert table.invited == {(None, "failure", "ana"), (None, "defeat", "")}
    table.do(c.SetColumn(Column.ESCAPE))
    assert [event.total for event in table.told(Decided)] == [0, -1, 1]
    assert table.fight.outcome == Outcome(Ending.VICTORY, 1, ("ana",))


def fought(*, ana=6, ben=3, cleo=4, hand=(SCAR, SCAR), **cards):
    """Ana and Cleo earn a reward with a 6. Ben, who has two Injuries, misses with a 3 or less."""
    table = Table("ana", "cleo", ben=sheet(*hand), foe=dog(toll=0, **cards))
    return table.spend(ana=2, ben=0, cleo=2).roll(ana=ana, ben=ben, cleo=cleo)


def test_a_reward_won_reopens_a_finished_fight_and_can_still_save_a_life():
    table = fought(ana=5)
    assert table.fate("ben") is Fate.DEAD
    assert table.modify(ana=-1).waiting == [("reward", "ana")]
    assert table.choose("ana", RESCUE, "ben", consent=True).sheets["ben"] == sheet(SCAR, SCAR)


@pytest.mark.parametrize("reward", [(PUSH,), (REFILL, "stability")])
def test_a_reward_lost_is_taken_back(reward):
    table = fought(ben=4).choose("ana", *reward).modify(ana=+1)
    assert (table.sheets["ana"], table.fight.phase) == (sheet(fighting=4), Phase.OVER)


def test_as_far_as_it_has_not_been_spent():
    table = fought(ben=4).choose("ana", REFILL, "stability").elsewhere("ana", stability=1)
    assert table.modify(ana=+1).points("ana", "stability") == 0


def test_a_reward_still_earned_is_not_given_twice():
    table = fought().choose("ana", PUSH).modify(ana=-1)
    assert (table.sheets["ana"].pushes, table.fight.phase) == (3, Phase.OVER)


def test_a_death_is_undone_with_its_card():
    assert fought(ana=4).modify(ben=-1).sheets["ben"] == sheet(SCAR, SCAR)


def test_a_death_is_caused():
    table = fought(ana=4, ben=4).modify(ben=+1)
    assert (table.fate("ben"), table.cards("ben")) == (Fate.DEAD, [SCAR, SCAR, BITE])


@pytest.mark.parametrize("reward", [(PUSH,), (REFILL, "stability")])
def test_a_death_caused_after_the_rewards_lets_them_be_chosen_again(reward):
    table = fought(ben=4).choose("ana", *reward).modify(ben=+1)
    assert (table.fate("ben"), table.waiting) == (Fate.DYING, [("reward", "ana")])
    table.choose("ana", RESCUE, "ben", consent=True)
    assert (table.sheets["ana"], table.sheets["ben"]) == (sheet(fighting=4), sheet(SCAR, SCAR))


@pytest.mark.parametrize(
    ("reward", "spent"), [((PUSH,), {"pushes": 0}), ((REFILL, "stability"), {"stability": 3})]
)
def test_unless_they_have_been_spent_since(reward, spent):
    table = fought(ben=4).choose("ana", *reward).elsewhere("ana", **spent).modify(ben=+1)
    assert (table.fate("ben"), table.sheets["ana"]) == (Fate.DEAD, sheet(fighting=4, **spent))


def test_a_rescue_falls_with_the_reward_that_paid_for_it():
    table = fought().choose("ana", RESCUE, "ben", consent=True).modify(ana=+1)
    assert (table.fate("ben"), table.cards("ben")) == (Fate.DEAD, [SCAR, SCAR, BITE])


def test_and_another_fighter_may_then_offer_theirs():
    table = fought(cleo=6).choose("ana", RESCUE, "ben", consent=True).choose("cleo", PUSH).modify(ana=+1)
    assert (table.fate("ben"), table.waiting) == (Fate.DYING, [("reward", "cleo")])


@pytest.mark.parametrize("consent", [True, None])
def test_a_rescue_that_is_no_longer_needed_is_chosen_again(consent):
    table = fought().choose("ana", RESCUE, "ben", consent=consent).modify(ben=-1)
    assert (table.sheets["ben"], table.waiting) == (sheet(SCAR, SCAR), [("reward", "ana")])


def test_a_rescue_from_one_card_is_not_a_rescue_from_the_worse_one():
    table = fought().choose("ana", RESCUE, "ben", consent=True).modify(ben=+1)
    assert (table.fate("ben"), table.cards("ben")) == (Fate.DYING, [SCAR, SCAR, MAULED])
    assert table.waiting == [("reward", "ana")]


def test_a_redirection_is_chosen_again_when_the_defeat_becomes_a_victory():
    table = fought(ben=1, cleo=1, hand=()).choose("ana", REDIRECT, consent=True).modify(cleo=-1)
    assert (table.fight.outcome.ending, table.waiting) == (Ending.VICTORY, [("reward", "ana")])


def test_a_swapped_card_is_not_counted_twice():
    table = fought(ana=4, hand=(SCAR,)).modify(ben=+1)
    assert (table.fate("ben"), table.cards("ben")) == (Fate.IN_PLAY, [SCAR, MAULED])


@pytest.mark.parametrize("fate", [Fate.OUT, Fate.DEAD])
def test_no_correction_brings_back_someone_lost_in_another_scene(fate):
    table = fought(ana=4, ben=4).elsewhere("ben", fate=fate).modify(ben=+1)
    assert table.fate("ben") is Fate.DEAD
    assert table.modify().fate("ben") is fate


def test_a_new_final_injury_kills_someone_whom_the_gm_had_brought_back_from_a_shock():
    table = fought(ana=4, hand=(SCAR, SCAR, HAUNTED, HAUNTED), minor=(RATTLED,))
    assert table.fate("ben") is Fate.OUT
    assert table.elsewhere("ben", fate=Fate.IN_PLAY).modify(ben=+1).fate("ben") is Fate.DEAD


def test_a_choice_made_before_a_new_death_is_asked_again():
    table = fought(ben=4, cleo=6).choose("ana", PUSH).modify(ben=+1, cleo=+1)
    assert (table.fate("ben"), table.waiting) == (Fate.DYING, [("reward", "ana")])
