import pytest

from combat.cards import HouseRules, Limits
from combat.fight import commands as c
from combat.fight.state import Ending, Outcome, Phase, RewardKind, Settings
from combat.objectives import Objective
from combat.sheets import Fate
from tests.combat.table import RATTLED, SCAR, Table, dog, refusal, sheet


def ben_misses(ben, **options):
    """Ana has yet to roll, and a 6 would earn her a reward."""
    options.setdefault("foe", dog(toll=0))
    return Table("ana", ben=ben, **options).spend(ana=2, ben=0).roll(ben=3)


@pytest.mark.parametrize(
    ("die", "outcome"), [(3, Outcome(Ending.VICTORY, 0, ("ana",))), (2, Outcome(Ending.DEFEAT, -1))]
)
def test_a_final_total_of_0_or_more_wins(die, outcome):
    assert ben_misses(sheet()).roll(ana=die).fight.outcome == outcome


def test_the_outcome_waits_for_the_last_toll():
    table = Table("ana").spend(ana=0).roll(ana=4)
    assert table.fight.outcome is None
    assert table.refuse_toll("ana").fight.outcome.ending is Ending.VICTORY


def test_a_defeat_deals_no_more_harm():
    table = Table("ana", "ben", foe=dog(toll=0)).spend(ana=0, ben=0).roll(ben=1)
    step = table.do(c.Roll("ana"), 4)
    assert (step.state.outcome.ending, step.effects) == (Ending.DEFEAT, ())


def test_a_death_is_provisional_until_the_rewards_are_settled_and_the_margin_counts():
    table = ben_misses(sheet(SCAR, SCAR))
    assert table.fate("ben") is Fate.DYING
    assert (table.roll(ana=6).fate("ben"), table.fight.total) == (Fate.DYING, 2)
    assert table.choose("ana", RewardKind.PUSH).fate("ben") is Fate.DEAD


def test_with_no_reward_to_wait_for_it_is_final_at_the_last_turn():
    assert ben_misses(sheet(SCAR, SCAR)).roll(ana=4).fate("ben") is Fate.DEAD


def test_a_refused_toll_can_kill():
    assert Table(ana=sheet(SCAR, SCAR)).spend(ana=0).roll(ana=5).refuse_toll("ana").fate("ana") is Fate.DEAD


def test_a_third_shock_takes_a_character_out_of_play_at_once():
    assert ben_misses(sheet(RATTLED, RATTLED), foe=dog(toll=0, minor=(RATTLED,))).fate("ben") is Fate.OUT


def test_the_forgiving_game_allows_a_third_injury():
    table = ben_misses(sheet(SCAR, SCAR), settings=Settings(house=HouseRules(Limits(injury=4))))
    assert table.fate("ben") is Fate.IN_PLAY


def test_the_fight_does_not_overrule_a_gm_who_spares_the_dying():
    table = ben_misses(sheet(SCAR, SCAR)).elsewhere("ben", fate=Fate.IN_PLAY)
    assert table.roll(ana=4).fate("ben") is Fate.IN_PLAY


@pytest.mark.parametrize("fate", [Fate.OUT, Fate.DEAD])
def test_a_rescue_does_not_undo_what_another_scene_did(fate):
    table = Table("ana", ben=sheet(SCAR, SCAR)).spend(ana=2, ben=0).roll(ana=6, ben=4).pay("ana", health=1)
    table.elsewhere("ben", fate=fate).refuse_toll("ben")
    assert table.choose("ana", RewardKind.RESCUE, "ben", consent=True).fate("ben") is fate


@pytest.mark.parametrize(
    ("voids", "ending", "gained"), [(False, Ending.VICTORY, 1), (True, Ending.STOPPED, 0)]
)
def test_stopping_a_fight_that_is_won_keeps_the_victory_and_its_reward(voids, ending, gained):
    table = Table("ana").spend(ana=4).roll(ana=6).pay("ana", health=1)
    pushes = table.sheets["ana"].pushes
    assert table.fight.phase is Phase.REWARDS
    table.do(c.Stop(voids))
    assert (table.fight.phase, table.fight.outcome.ending) == (Phase.OVER, ending)
    assert table.sheets["ana"].pushes == pushes + gained


def test_a_stopped_fight_has_no_winner_and_keeps_its_costs():
    table = ben_misses(sheet(SCAR, SCAR))
    table.do(c.Stop())
    assert (table.fight.phase, table.fight.outcome) == (Phase.OVER, Outcome(Ending.STOPPED))
    assert (table.points("ana"), table.fate("ben")) == (4, Fate.DEAD)
    table.refuses("wrong_phase", c.Stop())
    table.refuses("wrong_phase", c.SetModifiers(()))


def test_a_fight_needs_somebody_to_call():
    with refusal("no_fighters"):
        Table()


@pytest.mark.parametrize(
    ("objective", "intelligent", "die", "called_for"),
    [
        (Objective.KILL, True, 6, True),
        (Objective.KILL, True, 1, False),
        (Objective.KILL, False, 6, False),
        (Objective.BEAT_UP, True, 6, False),
    ],
)
def test_killing_an_intelligent_creature_calls_for_a_test(objective, intelligent, die, called_for):
    table = Table("ana", objective=objective, foe=dog(toll=0, intelligent=intelligent))
    assert table.spend(ana=0).roll(ana=die).view(gm=True).gm.killed_intelligent_foe is called_for
