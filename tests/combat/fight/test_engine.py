"""What must hold in any fight, checked on random ones."""

from dataclasses import replace
from random import Random
from typing import get_args

from hypothesis import given, settings
from hypothesis import strategies as st

import combat
from combat.cards import Harm, Stakes, count
from combat.effects import applied, inverse
from combat.fight import commands as c
from combat.fight import engine
from combat.fight.decisions import closing, decisions
from combat.fight.events import Event, Started
from combat.fight.state import Phase, RewardKind
from combat.fight.view import choices, view
from combat.foes import Column
from combat.sheets import Fate, sum_of
from tests.combat.cards.random_decks import ruled_fight
from tests.combat.fight.random_play import answers, play, random_fight, random_sheet
from tests.combat.table import LIMP, MAULED, Dice, Table


def on_random_fights(how_many):
    seeded = settings(max_examples=how_many, derandomize=True, deadline=None)
    return lambda test: seeded(given(random=st.randoms(use_true_random=True))(test))


def test_random_fights_reach_every_event_and_every_reward():
    fights = [random_fight(Random(seed)) for seed in range(200)] + [ruled_fight(seed) for seed in range(20)]
    plays = [one for fight in fights for one in fight if one.step]
    assert {type(event) for one in plays for event in one.step.events} == set(get_args(Event)) - {Started}
    rewards = {fighter.reward for one in plays for fighter in one.step.state.fighters}
    assert {reward.kind for reward in rewards if reward and reward.given} == set(RewardKind)


@on_random_fights(80)
def test_effects_fit_the_sheets_given_and_only_an_accepted_roll_takes_a_die(random):
    for one in random_fight(random):
        assert len(one.dice) == (one.step is not None and isinstance(one.command, c.Roll))
        for sheet in one.sheets_after.values():
            assert all(0 <= pool.points <= pool.rating for pool in sheet.pools.values())
            assert sheet.pushes >= 0
        if one.step and isinstance(one.command, c.Spend):
            who = one.command.who
            most = max(one.sheets[who].pool("fighting").rating, one.fight.fighter(who).spend or 0)
            assert one.command.points <= most


@on_random_fights(30)
def test_every_answer_on_offer_is_accepted(random):
    for one in random_fight(random):
        owed = decisions(one.fight)
        holding_up = [decision for decision in owed if not decision.optional and not decision.answered]
        assert bool(holding_up) == (one.fight.phase is not Phase.OVER)
        for decision in owed:
            offered = answers(decision, one.fight, one.sheets)
            for answer in {offered[0], offered[-1]}:
                assert play(one.fight, one.sheets, answer, random).step, (decision, answer)


@on_random_fights(50)
def test_the_gm_can_close_a_fight_from_any_point(random):
    for one in random.sample(random_fight(random), 4):
        fight, sheets = one.fight, one.sheets
        # A vote, a tie, the spends and the rewards; and a roll and a Toll for each fighter.
        for _ in range(4 + 2 * len(fight.fighters)):
            command = c.BreakTie(fight.tied[0]) if fight.tied else closing(fight, sheets)
            closed = play(fight, sheets, command, random)
            assert closed.step, command
            fight, sheets = closed.fight_after, closed.sheets_after
        assert fight.phase is Phase.OVER


@on_random_fights(60)
def test_the_total_is_the_sum_of_the_margins_and_agrees_with_resolve(random):
    plays = random_fight(random)
    rolls = [one for one in plays if one.dice]
    for fight in (one.fight_after for one in plays if one.fight_after.turns):
        taken = rolls[: len(fight.turns)]
        fighters = [fight.fighter(one.command.who) for one in taken]
        aimed = [sum(line.value for line in fight.modifiers if line.target == one.key) for one in fighters]
        cards = [
            -sum(held.card in (LIMP, MAULED) for held in one.sheets[one.command.who].hand) for one in taken
        ]
        result = combat.resolve(
            difficulty=fight.difficulty,
            spends=[one.spend for one in fighters],
            dice=[one.dice[0] for one in taken],
            absent=fight.absent,
            modifiers=[held - harder for held, harder in zip(cards, aimed, strict=True)],
            pools=[rolls[0].sheets[one.key].points("fighting") + one.spend for one in fighters],
        )
        scores = [turn.score for _, turn in fight.turns]
        assert [(one.margin, one.total, one.earns_reward) for one in scores] == list(
            zip(result.margins, result.totals, result.rewards, strict=True)
        )
        assert fight.total == sum(one.margin for one in scores)
        if fight.outcome and not fight.abandoned:
            assert (fight.outcome.total, fight.outcome.ending == "victory") == (result.total, result.victory)


@on_random_fights(60)
def test_a_corrected_fight_has_the_margins_of_one_played_so_from_the_start(random):
    plays = random_fight(random, other_scenes=False)
    corrected, rolls = plays[-1].fight_after, [one for one in plays if one.dice]
    if not rolls:
        return
    fight, sheets = rolls[0].fight, rolls[0].sheets
    script = [(c.SetColumn(corrected.column), []), (c.SetModifiers(corrected.modifiers), [])]
    fight = replace(fight, settings=replace(fight.settings, strict_order=False))
    for command, dice in [*script, *((one.command, one.dice) for one in rolls)]:
        step = engine.step(fight, command, sheets, Dice(*dice))
        fight = step.state
        sheets = replace(plays[0], sheets=sheets, step=step).sheets_after
    assert [turn.score for _, turn in fight.turns] == [turn.score for _, turn in corrected.turns]


@on_random_fights(80)
def test_however_it_was_corrected_each_sheet_ends_as_the_log_says(random):
    plays = random_fight(random, other_scenes=False)
    fight = plays[-1].fight_after
    rescued = {one.reward.subject for one in fight.fighters if one.reward and one.reward.kind == "rescue"}
    for fighter, turn in () if fight.abandoned else fight.turns:
        before, after = plays[0].sheets[fighter.key], plays[-1].sheets_after[fighter.key]
        margin, stakes = turn.score.margin, fight.foe.stakes
        cards = stakes.major if margin < -1 else stakes.minor if margin == -1 or turn.refused else ()
        if fighter.key in rescued:
            cards = tuple(card for card in cards if Harm.INJURY not in card.harms)
        assert sorted(held.card.title for held in set(after.hand) - set(before.hand)) == sorted(
            card.title for card in cards
        )
        assert (after.fate is Fate.DEAD) == (
            count(after.hand, Harm.INJURY) >= fight.settings.house.limits.injury
        )
        assert (after.fate is Fate.IN_PLAY) == all(
            count(after.hand, harm) < fight.settings.house.limits.of(harm) for harm in Harm
        )

        means = sum(before.points(code) for code in ("athletics", "fighting", "health"))
        means -= fighter.spend + fighter.extra
        charged = not turn.refused if margin >= 0 else fight.settings.toll_after_failure
        assert sum_of(turn.paid) == (min(fight.toll, means) if charged else 0)
        assert sum(after.points(code) for code in ("athletics", "fighting", "health")) == means - sum_of(
            turn.paid
        )

        kind = fighter.reward.kind if fighter.reward else None
        assert (kind is not None) == (turn.score.raw_margin > 3)
        assert after.pushes == before.pushes + (kind is RewardKind.PUSH)
        assert after.points("stability") == (6 if kind is RewardKind.REFILL else before.points("stability"))


@on_random_fights(60)
def test_inverting_every_effect_restores_the_sheets(random):
    plays = random_fight(random, other_scenes=False)
    sheets = plays[-1].sheets_after
    for one in reversed(plays):
        for who, effect in reversed(one.step.effects if one.step else ()):
            sheets[who] = applied(inverse(effect), sheets[who])
        for who, was in one.sheets.items():
            assert replace(sheets[who], hand=set(sheets[who].hand)) == replace(was, hand=set(was.hand))


def seen_by(who, fight, sheets):
    return view(fight, {who: sheets[who]}, gm=False), choices(fight, who, {who: sheets[who]})


def unwarned(seen):
    """Whether the foe's cards could be their final one is the one thing of them that a player is told."""
    spend_odds = tuple(replace(one, danger=None) for one in seen.spend_odds)
    return replace(seen, spend_odds=spend_odds, plan_options=replace(seen.plan_options, could_be_final=None))


@on_random_fights(30)
def test_a_player_learns_nothing_of_the_foes_hidden_numbers(random):
    for one in random_fight(random):
        fight, foe = one.fight, one.fight.foe
        unused = {column.value: 99 for column in Column if column is not fight.column}
        # The Minor card is shown only to someone who can take it instead of the Toll.
        minor = foe.stakes.minor if fight.fighter("a").owes_toll else ()
        other = replace(
            foe,
            threat=replace(foe.threat, **unused),
            stakes=Stakes(minor),
            intelligent=True,
            never_surrenders=True,
        )
        hidden, real = (seen_by("a", each, one.sheets) for each in (replace(fight, foe=other), fight))
        assert (hidden[0], unwarned(hidden[1])) == (real[0], unwarned(real[1]))


@on_random_fights(30)
def test_until_the_dice_speak_a_player_learns_nothing_of_another_sheet(random):
    mine, spend = random_sheet(random), random.randint(0, 2)
    seen = []
    for _ in range(2):
        table = Table(ana=mine, ben=random_sheet(random), cleo=random_sheet(random))
        table.elsewhere("ben", fighting=random.randint(spend, 6))
        story = []
        for command in (c.StayOut("cleo"), c.Spend("ben", spend), c.ClosePhase()):
            events = table.do(command).events
            story.append((events, decisions(table.fight), seen_by("ana", table.fight, table.sheets)))
        seen.append(story)
    assert seen[0] == seen[1]
