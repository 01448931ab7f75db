import pytest

from combat.fight import commands as c
from combat.fight.state import Ending, Outcome, Phase, Reward, RewardKind
from combat.sheets import Fate
from tests.combat.table import BITE, RATTLED, SCAR, Table, dog, sheet

PUSH, REFILL, RESCUE, REDIRECT = RewardKind.PUSH, RewardKind.REFILL, RewardKind.RESCUE, RewardKind.REDIRECT


def won(ben=None, *, cleo=4, **cards):
    """Ana earns a reward and Ben misses by 1. Cleo earns one with a 6."""
    table = Table("ana", "cleo", ben=ben or sheet(), foe=dog(toll=0, **cards))
    return table.spend(ana=2, ben=0, cleo=2).roll(ana=6, ben=3, cleo=cleo)


def lost(*hand):
    """Ana earns a reward, and Ben and Cleo miss by 3."""
    table = Table("ana", ben=sheet(*hand), cleo=sheet(*hand), foe=dog(toll=0))
    return table.spend(ana=2, ben=0, cleo=0).roll(ana=6, ben=1, cleo=1)


def test_a_reward_is_one_choice_for_a_margin_above_3():
    table = won(cleo=5)
    table.refuses("no_reward", c.ChooseReward("cleo", PUSH))
    assert table.choose("ana", PUSH).sheets["ana"].pushes == 3
    table.refuses("wrong_phase", c.ChooseReward("ana", PUSH))


def test_it_is_earned_in_defeat_too():
    assert lost().waiting == [("reward", "ana")]


def test_it_can_refill_an_ability_up_to_its_rating():
    assert won().choose("ana", REFILL, "stability").sheets["ana"] == sheet(fighting=4, stability=6)


@pytest.mark.parametrize("ability", ["fighting", "health", "athletics", "one_she_lacks"])
def test_but_not_one_that_pays_the_toll(ability):
    won().refuses("not_a_reward", c.ChooseReward("ana", REFILL, ability))


def test_a_rescue_needs_a_death_and_a_redirection_a_defeat():
    table = won()
    assert table.choices("ana").rewards == (Reward(PUSH), Reward(REFILL, "stability"))
    table.refuses("not_a_reward", c.ChooseReward("ana", RESCUE, "ben"))
    table.refuses("not_a_reward", c.ChooseReward("ana", REDIRECT))
    table.refuses("nothing_to_consent", c.Consent("ana", granted=True))


def test_with_the_gms_consent_the_push_cancels_the_injury_that_killed():
    table = won(sheet(SCAR, SCAR)).choose("ana", RESCUE, "ben")
    assert (table.waiting, table.fate("ben")) == ([("consent", None)], Fate.DYING)
    table.do(c.Consent("ana", granted=True))
    assert (table.sheets["ben"], table.sheets["ana"].pushes) == (sheet(SCAR, SCAR), 2)
    assert table.fight.total == 4


def test_without_it_the_push_is_kept():
    table = won(sheet(SCAR, SCAR)).choose("ana", RESCUE, "ben", consent=False)
    assert (table.fate("ben"), table.cards("ben")[-1], table.sheets["ana"].pushes) == (Fate.DEAD, BITE, 3)


def test_one_push_saves_one_character():
    table = lost(SCAR, SCAR).choose("ana", RESCUE, "cleo", consent=True)
    assert (table.fate("ben"), table.fate("cleo")) == (Fate.DEAD, Fate.IN_PLAY)


def test_a_second_offer_for_the_same_life_keeps_its_push():
    table = won(sheet(SCAR, SCAR), cleo=6)
    table.choose("ana", RESCUE, "ben", consent=True).choose("cleo", RESCUE, "ben", consent=True)
    assert (table.fate("ben"), table.sheets["ana"].pushes, table.sheets["cleo"].pushes) == (
        Fate.IN_PLAY,
        2,
        3,
    )


def test_a_rescue_cancels_no_shock():
    table = won(sheet(SCAR, SCAR, RATTLED, RATTLED), minor=(BITE, RATTLED))
    table.choose("ana", RESCUE, "ben", consent=True)
    assert (table.fate("ben"), table.cards("ben")) == (Fate.OUT, [SCAR, SCAR, RATTLED, RATTLED, RATTLED])


def test_the_dying_can_offer_their_own_push():
    table = Table(ana=sheet(SCAR, SCAR)).spend(ana=2).roll(ana=6).refuse_toll("ana")
    assert table.choose("ana", RESCUE, "ana", consent=True).fate("ana") is Fate.IN_PLAY


def test_redirecting_a_defeat_uses_the_push_and_the_total_stands():
    table = lost().choose("ana", REDIRECT, consent=True)
    assert (table.fight.outcome, table.sheets["ana"].pushes) == (Outcome(Ending.DEFEAT, -3), 2)


def test_a_choice_can_be_changed_until_all_are_made():
    table = won(cleo=6).choose("ana", REFILL, "stability").choose("ana", PUSH).choose("cleo", PUSH)
    assert table.sheets["ana"] == sheet(fighting=4, pushes=3)


def test_closing_the_phase_gives_a_push_for_a_missing_choice_or_an_unanswered_offer():
    table = won(sheet(SCAR, SCAR), cleo=6).choose("ana", RESCUE, "ben")
    table.do(c.ClosePhase())
    assert (table.sheets["ana"].pushes, table.sheets["cleo"].pushes) == (3, 3)
    assert (table.fight.phase, table.fate("ben")) == (Phase.OVER, Fate.DEAD)
