"""What holds in any gunfight, whatever anybody does."""

import json
from collections import Counter
from dataclasses import dataclass, replace
from functools import cache

import pytest

from rolnegro.common.stored_json import Format
from sombra.effects import applied, inverse
from sombra.gunfight import commands as c
from sombra.gunfight import engine
from sombra.gunfight.decisions import decisions
from sombra.gunfight.declarations import Declaration, Verb
from sombra.gunfight.events import Became, Deed, Did, Moved, Threw, Told, known_to
from sombra.gunfight.move import Step
from sombra.gunfight.state import Gunfight
from sombra.refusals import Refusal
from sombra.rules import Rules
from sombra.sheets import Condition
from tests.sombra.gunfight.random_gunfights import EVERYONE, Chaos, SeededThrows
from tests.sombra.gunfight.street import PLAYERS

SEEDS = range(30)
ON_A_FLOOR = {Deed.OPENS_DOOR, Deed.STOPS_SHORT, Deed.IS_BLOCKED}
"""These need a floor plan, and the random fights on one must reach them."""
SUFFERED = {
    *(Deed.IS_STUNNED, Deed.IS_PUSHED, Deed.IS_FLOORED, Deed.DROPS, Deed.LOSES, Deed.BLEEDS),
    *(Deed.IS_UPDATED, Deed.MUST_DECIDE, Deed.APPEARS),
}


@dataclass(frozen=True)
class Turn:
    seed: int
    rules: Rules
    before: Gunfight
    sheets: dict
    command: c.Command
    step: Step
    sheets_after: dict

    @property
    def published(self):
        return self.step.state.round > self.before.round


@cache
def played(seed):
    """A fight to its end: the GM stops one that drags on. Only resolving may roll, and it is never refused."""
    chaos = Chaos(seed)
    street, turns = chaos.street(seed), []
    while not street.fight.ending:
        if chaos.chance(0.1):
            chaos.meddle(street, f"outside {len(turns)} {chaos.random()}")
        command = chaos.command(street) if len(turns) < 70 else c.Stop()
        before, sheets, asked = street.fight, dict(street.sheets), street.dice_for.asked
        try:
            street.do(command)
        except Refusal:
            assert not isinstance(command, c.Resolve | c.Stop)
            assert street.dice_for.asked == asked
            continue
        assert isinstance(command, c.Resolve) or before.held or street.dice_for.asked == asked
        turns.append(Turn(seed, street.rules, before, sheets, command, street.last, dict(street.sheets)))
    return turns


def turns():
    return [turn for seed in SEEDS for turn in played(seed)]


def test_the_random_fights_reach_every_deed_and_most_end_by_themselves():
    events = [told.event for turn in turns() for told in turn.step.events]
    events += [told.event for seed in SEEDS for told in Chaos(seed).street(seed).told]
    assert set(Deed) - {event.deed for event in events if isinstance(event, Did)} == ON_A_FLOOR
    assert sum(played(seed)[-1].step.state.ending.stopped for seed in SEEDS) < len(SEEDS) / 2


def test_ammunition_is_never_negative_nor_made_from_nothing():
    for turn in turns():
        for who, sheet in turn.sheets_after.items():
            for gun, earlier in zip(sheet.weapons, turn.sheets[who].weapons, strict=True):
                assert 0 <= gun.loaded <= gun.capacity
                assert gun.spare >= 0
                assert gun.loaded + gun.spare <= earlier.loaded + earlier.spare


def test_nobody_acts_while_down():
    """Taking cover is the exception: it is done at once with the hits of the same count."""
    for turn in filter(lambda turn: turn.published, turns()):
        now, everyone = turn.before.round, turn.before.combatants
        gone = {one.name for one in everyone if one.stance != "fighting" or one.floored_until >= now}
        down = {one.name for one in everyone if turn.sheets[one.key].condition(turn.rules) != Condition.UP}
        for event in known_to(turn.step.events, (), gm=True):
            deed = event.deed if isinstance(event, Did) else None
            if isinstance(event, Became):
                (down.discard if event.condition is Condition.UP else down.add)(event.name)
            elif deed is Deed.IS_FLOORED:
                gone.add(event.name)
            elif isinstance(event, Did | Threw | Moved) and deed not in (*SUFFERED, Deed.TAKES_COVER):
                assert event.name not in gone | down, (turn.seed, event)


def test_somebody_always_owes_a_decision_and_it_is_nobody_who_cannot_act():
    for fight in (turn.step.state for turn in turns()):
        owed = [one for one in decisions(fight) if not one.answered]
        assert bool(owed) == (fight.ending is None)
        assert all(fight.can_act(fight.combatant(one.who)) for one in owed if one.who)


def test_the_inverses_of_a_steps_effects_restore_the_sheets_exactly():
    for turn in turns():
        sheets = dict(turn.sheets_after)
        for who, effect in reversed(turn.step.effects):
            sheets[who] = applied(inverse(effect), sheets[who])
        assert sheets == turn.sheets


def test_only_a_published_round_changes_a_sheet():
    assert all(turn.published for turn in turns() if turn.step.effects)


def test_an_undone_round_plays_again_just_as_it_did():
    for turn in [turn for turn in turns() if turn.published][::3]:
        undone = engine.undone_to(turn.before, turn.step.state)
        assert (
            engine.step(undone, turn.command, turn.sheets, turn.rules, SeededThrows(turn.seed)) == turn.step
        )


def test_a_held_round_tells_the_players_nothing_and_is_published_as_the_gm_read_it():
    holds = [turn for turn in turns() if isinstance(turn.command, c.Resolve) and not turn.published]
    assert len(holds) > 50
    for turn in holds:
        fight = turn.step.state
        assert known_to(turn.step.events, EVERYONE, gm=False) == ()
        assert replace(fight, held=None) == replace(turn.before, held=None)
        publish = c.Resolve(fight.round, rulings=fight.held.rulings)
        step = engine.step(fight, publish, turn.sheets, turn.rules, SeededThrows(turn.seed))
        assert step.events == fight.held.account


def test_players_are_never_told_the_name_of_someone_hidden():
    for turn in turns():
        hidden = {one.name for one in turn.before.combatants if one.hidden}
        hidden &= {one.name for one in turn.step.state.combatants if one.hidden}
        for name in hidden:
            assert repr(name) not in repr(known_to(turn.step.events, PLAYERS, gm=False)), turn.seed


def test_states_commands_and_events_survive_saving():
    states, commands = Format(Gunfight), Format(c.Command)
    accounts = Format(tuple[Told, ...])
    for turn in turns()[::2]:
        for form, value in (
            (states, turn.step.state),
            (commands, turn.command),
            (accounts, turn.step.events),
        ):
            assert form.load(json.loads(json.dumps(form.dump(value)))) == value


def test_whatever_the_adviser_offers_is_accepted():
    offers = Counter()
    for seed in SEEDS[:25]:
        chaos = Chaos(seed)
        street = chaos.street(seed)
        street.do(c.Resolve(1))
        if street.fight.held or street.fight.ending:
            continue
        adviser = street.adviser(chaos.pick(street.fight.actors).key)
        draft = replace(adviser.by_default(), movement=None) if chaos.chance(0.5) else Declaration()
        offered = [adviser.by_default()]
        for action in adviser.actions(draft):
            variants = [replace(action, targets=(one.key,)) for one in adviser.target_options(draft, action)]
            offered += [replace(draft, actions=(*draft.actions, one)) for one in (action, *variants)]
        for declaration in offered:
            street.do(c.Declare(2, (adviser.who.key,), declaration))
            offers.update(action.verb for action in declaration.actions)
    assert offers.keys() >= {Verb.SHOOT, Verb.SWEEP, Verb.STRIKE, Verb.RELOAD, Verb.DRAW, Verb.AID}


def test_the_odds_shown_beforehand_are_those_of_the_first_roll_made():
    compared = 0
    for seed in range(120):
        chaos = Chaos(seed)
        street = chaos.street(seed)
        street.place(
            "them", street.them.position.at, chaos.pick((None, *chaos.covers)), crossing=chaos.chance(0.3)
        )
        declaration = chaos.advised(street.adviser())
        if not street.adviser().allows(declaration):
            continue
        shown = [one for one in street.adviser().plan(declaration) if one.count is not None and one.chances]
        street.do(c.Declare(1, ("ana",), declaration)).play(hold=True)
        rolls = [told.event.rolled for told in street.fight.held.account if isinstance(told.event, Threw)]
        if shown:
            attempt, roll = shown[0].chances[0].attempt, rolls[0]
            assert (attempt.trait, attempt.target) == (roll.trait, roll.check.target)
            assert attempt.modifiers == roll.modifiers
            compared += 1
    assert compared > 40


@pytest.mark.parametrize("seed", range(20))
def test_left_to_their_habits_people_fight_to_the_end(seed):
    street = Chaos(seed).street(seed)
    if "sniper" in street.view().combatants:
        street.do(c.SetHidden(("sniper",), hidden=False))
    while not street.fight.ending and street.fight.round < 100:
        street.do(c.Resolve(street.fight.round), gm_run=EVERYONE)
    assert street.fight.ending
