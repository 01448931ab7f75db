"""Plans and standing orders: the answers that a fight gets with nobody at the keyboard."""

import random
from dataclasses import replace

import pytest

from combat.fight import commands as c
from combat.fight import plans, standing_orders
from combat.fight.plans import Plan, StopReason
from combat.fight.standing_orders import FightOrders, SilenceDefault
from combat.fight.state import Phase, Reward, RewardKind, Settings
from combat.foes import Threat
from combat.objectives import Objective
from combat.sheets import Fate
from tests.combat.table import SCAR, Table, dog, payment, sheet

PUSH = Reward(RewardKind.PUSH)


def planned(table, who, decision, **plan):
    return plans.answer(table.fight, who, table.sheets[who], decision, Plan(**plan))


def ordered(table, who, decision, guide):
    return standing_orders.stand_in(table.fight, who, table.sheets[who], decision, guide)


def test_the_vote_goes_on_without_whoever_abstains():
    table = Table("ana", "bo", objective=None).vote(ana=None)
    assert table.waiting == [("vote", "bo")]
    assert table.vote(bo=Objective.ESCAPE).fight.objective is Objective.ESCAPE
    assert Table("ana", objective=None).vote(ana=None).waiting == [("break_tie", None)]


@pytest.mark.parametrize(("pool", "points"), [(6, 2), (2, 1), (1, 0), (0, 0)])
def test_orders_keep_their_reserve(pool, points):
    table = Table(ana=sheet(fighting=pool))
    assert ordered(table, "ana", "spend", FightOrders(spend=2, reserve=1)) == c.Spend("ana", points)


def test_orders_pay_from_the_preferred_pool_and_then_from_the_fullest():
    table = Table(ana=sheet(athletics=1), foe=dog(toll=3)).spend(ana=2).roll(ana=4)
    paying = ordered(table, "ana", "toll", FightOrders(toll_from=("athletics",)))
    assert paying == c.SettleToll("ana", payment(athletics=1, health=2))


def test_each_default_answers_its_own_way_until_someone_rolls():
    table = Table("ana", "bo")
    assert [ordered(table, "bo", "spend", one) for one in SilenceDefault] == [
        c.Excuse("bo"),
        c.Spend("bo", 0),
        None,
    ]
    table.spend(ana=1, bo=2)
    assert [ordered(table, "bo", "roll", one) for one in SilenceDefault] == [c.Roll("bo"), c.Roll("bo"), None]
    table.roll(ana=1)
    assert {ordered(table, "bo", "roll", one) for one in SilenceDefault} == {c.Roll("bo")}


def test_a_ruling_asks_again_only_whoever_wanted_it_and_their_spend_stands_meanwhile():
    table = Table("ana", "bo")
    for command in (c.SetModifiers((), 1), c.Spend("ana", 2, ask_again=True), c.Spend("bo", 1)):
        table.do(command)
    assert table.modify(everyone=1).waiting == [("spend", "ana")]
    assert planned(table, "ana", "spend", spend=2) is StopReason.DIFFICULTY
    assert ordered(table, "ana", "spend", SilenceDefault.EXCUSE) == c.Spend("ana", 2)
    assert table.modify(bo=1).fight.phase is Phase.TURNS


@pytest.mark.parametrize(
    ("decided", "answer"),
    [(Objective.TOPPLE, c.Spend("ana", 2, True)), (Objective.KILL, StopReason.DIFFICULTY)],
)
def test_an_objective_of_another_column_is_a_change_in_the_difficulty(decided, answer):
    table = Table("ana", objective=None)
    made_on = plans.known_difficulty(table.fight, "ana", Objective.BLOCK)
    table.vote(ana=decided)
    assert planned(table, "ana", "spend", spend=2, made_on=made_on) == answer
    assert planned(table, "ana", "spend", spend=2) == c.Spend("ana", 2)
    assert planned(table, "ana", "spend", spend=7) is StopReason.SPEND


@pytest.mark.parametrize(
    ("base", "answer"), [(2, c.Spend("ana", 1)), (6, c.Spend("ana", 1)), (7, StopReason.HARDER)]
)
def test_a_spend_chosen_during_the_vote_stands_only_up_to_the_bases_whose_odds_were_shown(base, answer):
    table = Table("ana", objective=None, foe=replace(dog(), threat=Threat(3, 4, base, 1)))
    assert planned(table.vote(ana=Objective.KILL), "ana", "spend", spend=1) == answer


def test_a_plan_takes_the_card_only_after_a_success_and_never_a_final_one():
    table = Table("ana", "bo", cy=sheet(SCAR, SCAR)).spend(ana=0, bo=0, cy=0).roll(ana=4, bo=3, cy=4)
    assert [planned(table, who, "toll", takes_card=True) for who in table.sheets] == [
        c.SettleToll("ana", None),
        c.SettleToll("bo", payment(athletics=1)),
        StopReason.FINAL_CARD,
    ]


@pytest.mark.parametrize(
    ("hand", "harder", "reward", "answer"),
    [
        ((), 0, PUSH, c.ChooseReward("ana", RewardKind.PUSH)),
        ((), 0, Reward(RewardKind.REFILL, "stealth"), StopReason.REWARD),
        ((SCAR, SCAR), 0, PUSH, StopReason.DEATH),
        ((), 5, PUSH, StopReason.DEFEAT),
    ],
)
def test_a_reward_chosen_ahead_is_asked_again_after_a_death_or_a_defeat(hand, harder, reward, answer):
    table = Table("ana", bo=sheet(*hand), foe=dog(toll=0)).modify(bo=harder).spend(ana=3, bo=0)
    assert planned(table.roll(ana=6, bo=3), "ana", "reward", reward=reward) == answer


def any_guide(dice, table, who):
    vote, pools = dice.choice([None, *Objective]), tuple(dice.sample(["athletics", "fighting", "health"], 2))
    made_on = dice.choice([None, plans.known_difficulty(table.fight, who, vote)])
    reward = dice.choice([PUSH, None])
    plan = Plan(
        vote, dice.randint(0, 4), made_on, "", dice.random() < 0.9, pools, dice.random() < 0.5, reward
    )
    return dice.choice(
        [plan, plan, FightOrders(vote, dice.randint(0, 9), dice.randint(0, 3), pools), *SilenceDefault]
    )


def next_command(table, guides):
    for decision, who in table.waiting:
        if who is not None:
            rule = plans.answer if isinstance(guides[who], Plan) else standing_orders.stand_in
            command = rule(table.fight, who, table.sheets[who], decision, guides[who])
            if command is not None and not isinstance(command, StopReason):
                return command
    return None


def test_any_mix_of_plans_and_orders_ends_the_fight_or_leaves_a_prompt_for_a_person():
    endings = set()
    for seed in range(200):
        dice = random.Random(seed)
        sheets = {
            who: sheet(
                *[SCAR] * dice.randint(0, 2), fighting=dice.randint(0, 6), athletics=1, health=seed % 3
            )
            for who in "abcd"[: dice.randint(1, 4)]
        }
        settings = Settings(strict_order=seed % 2 == 0)
        table = Table(foe=dog(toll=dice.randint(0, 3)), objective=None, settings=settings, **sheets)
        table.modify(everyone=dice.randint(-3, 1))
        guides, steps = {who: any_guide(dice, table, who) for who in sheets}, 0
        while command := next_command(table, guides):
            table.do(command, *([dice.randint(1, 6)] if isinstance(command, c.Roll) else []))
            if isinstance(command, c.SettleToll) and command.payment is None:
                assert isinstance(guides[command.who], Plan), seed
                assert table.fate(command.who) is Fate.IN_PLAY, seed
            steps += 1
            assert steps <= 5 * len(sheets), seed
        assert (table.fight.phase is Phase.OVER) != bool(table.waiting), seed
        endings.add(table.fight.phase)
    assert endings == set(Phase)
