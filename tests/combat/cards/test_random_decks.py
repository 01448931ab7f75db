"""What must hold whatever the cards say, checked on random decks."""

import json
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, partial
from itertools import product
from random import Random

from combat.ability_tests import AbilityTest, attempt, odds_by_spend
from combat.card_rules.consequences import Modify
from combat.card_rules.rules import Line, when
from combat.card_rules.triggers import OwnTest
from combat.cards import Stakes
from combat.effects import Effect, applied, inverse
from combat.fight import commands as c
from combat.fight import engine, odds
from combat.fight.decisions import closing
from combat.fight.events import Event
from combat.fight.state import Fight, Phase
from combat.fight.view import view
from combat.hands import occasions, offers, sharing
from combat.hands.playing import Play
from combat.refusals import Refusal
from combat.sheets import Fate, Sheet
from rolnegro.common.stored_json import Format
from tests.combat.cards.hand import CHAPTER, HOUSE, INTERVAL, SCENARIO, card
from tests.combat.cards.random_decks import CHANGING, DARK, ENTWINED, REACHING, REST, random_deck, ruled_fight
from tests.combat.fight.random_play import ABILITIES, play
from tests.combat.table import Table, dog, sheet

OCCASIONS = [INTERVAL, INTERVAL, CHAPTER, SCENARIO, REST, occasions.Hours(9), occasions.Refill()]
OCCASIONS += [occasions.Hours(0, 40)]


def seeds(count):
    return [
        *range(count),
        *(first + one for first in (ENTWINED, CHANGING, REACHING) for one in range(count // 2)),
    ]


@dataclass
class Step:
    """`act` was done to the sheet `before`. One that is not `rolled_for` can be previewed."""

    before: Sheet
    act: object
    rolled_for: bool
    key: str
    play: Play
    faces: list
    refused: bool = False


def _next_act(random, deck, now):
    luck, spend, offered = random.random(), random.choice([0, 0, 1, 7]), offers.offers(now)
    if luck < 0.25 or not now.hand:
        return partial(Play.deal, card=random.choice(deck)), False
    if luck < 0.55 and offered:
        offer = random.choice(offered)
        if offer.shared:
            choices = offers.Choices(shares=sharing.movable(offer.shared, now))
            return partial(offers.take_up, offer=offer, choices=choices), True
        if offer.needs_an_ally:
            return lambda mine: offers.help_with(
                mine, Play(sheet(), HOUSE, mine.dice, ""), "b", offer, spend
            ), True
        return partial(offers.take_up, offer=offer, spend=spend), True
    if luck < 0.7:
        test = AbilityTest(random.choice(ABILITIES), 4, Stakes((), (deck[0],)), random.choice([(), (DARK,)]))
        return partial(attempt, test=test, spend=spend), True
    return partial(occasions.undergo, occasion=random.choice(OCCASIONS)), False


def _step(random, deck, now, key):
    faces = []

    def dice(sides):
        faces.append(random.randint(1, sides))
        return faces[-1]

    step = Step(now, *_next_act(random, deck, now), key, Play(now, HOUSE, dice, key), faces)
    try:
        step.act(step.play)
    except Refusal:
        step.refused = True
    return step


@cache
def steps():
    """150 characters each live through 25 steps, and are replaced if they fall."""
    lived = []
    for seed in seeds(60):
        random, now = Random(seed), sheet()
        for number in range(25):
            lived.append(_step(random, random_deck(seed), now, f"{number}-"))
            after = lived[-1].play.sheet
            now = after if after.fate is Fate.IN_PLAY else sheet()
    return lived


def unordered(one):
    return replace(one, hand=sorted(one.hand, key=lambda held: held.key))


def after(effects, before):
    for effect in effects:
        before = applied(effect, before)
    return before


def test_the_effects_lead_from_the_first_sheet_to_the_last_and_their_inverses_lead_back():
    for step in steps():
        last = step.play.sheet
        assert after(step.play.effects, step.before) == last
        assert unordered(after(map(inverse, reversed(step.play.effects)), last)) == unordered(step.before)
        assert last.pushes >= 0
        assert all(0 <= pool.points <= pool.rating for pool in last.pools.values())


def test_a_refusal_comes_before_any_die_or_effect_and_never_meets_a_deal_or_an_occasion():
    refused = [step for step in steps() if step.refused]
    assert len(refused) > 50
    assert all(step.rolled_for and not step.faces and not step.play.effects for step in refused)


def test_a_preview_is_the_real_thing_or_else_says_that_a_die_is_owed():
    previewed = [step for step in steps() if not step.rolled_for]
    assert {bool(step.faces) for step in previewed} == {True, False}
    for step in previewed:
        preview = Play(step.before, HOUSE, None, step.key)
        step.act(preview)
        assert not any(one.faces for one in preview.played)
        if step.faces:
            assert any(one.due for one in preview.played)
        else:
            assert (preview.effects, preview.played) == (step.play.effects, step.play.played)


def survives(stored_as, value):
    return stored_as.load(json.loads(json.dumps(stored_as.dump(value)))) == value


def test_cards_sheets_effects_events_and_fights_survive_being_stored():
    sheets, effects, fights, events = (
        Format(shape) for shape in (Sheet, tuple[Effect, ...], Fight, tuple[Event, ...])
    )
    for step in steps()[::5]:
        assert survives(sheets, step.play.sheet)
        assert survives(effects, tuple(step.play.effects))
    for plays in map(ruled_fight, seeds(20)):
        assert survives(fights, plays[-1].fight_after)
        assert survives(events, tuple(event for one in plays if one.step for event in one.step.events))


def test_a_fight_with_ruled_cards_rolls_only_in_a_turn_and_can_be_closed_from_any_point():
    for seed in seeds(40):
        random, plays = Random(seed), ruled_fight(seed)
        for one in plays:
            assert not one.dice or (one.step and isinstance(one.command, c.Roll | c.SettleToll))
        for one in random.sample(plays, 2):
            fight, sheets = one.fight, one.sheets
            assert view(fight, sheets, gm=True).phase is fight.phase
            for _ in range(4 + 2 * len(fight.fighters)):
                command = c.BreakTie(fight.tied[0]) if fight.tied else closing(fight, sheets)
                closed = play(fight, sheets, command, random)
                assert closed.step, (seed, command)
                fight, sheets = closed.fight_after, closed.sheets_after
            assert fight.phase is Phase.OVER


def test_inverting_every_effect_of_a_fight_with_ruled_cards_restores_the_sheets():
    for seed in seeds(30):
        for one in ruled_fight(seed):
            for who, now in one.sheets_after.items() if one.step else ():
                undone = (inverse(effect) for whose, effect in reversed(one.step.effects) if whose == who)
                assert unordered(after(undone, now)) == unordered(one.sheets[who])


def test_a_turn_that_is_corrected_to_a_success_keeps_nothing_of_the_foes_card():
    for seed in seeds(60):
        random, deck = Random(seed), random_deck(seed, for_fights=True)
        before = sheet(health=3)
        table = Table(ana=before, foe=dog(toll=0, major=tuple(random.sample(deck, 2))))
        table.spend(ana=0).modify(everyone=4)
        rolled = play(table.fight, table.sheets, c.Roll("ana"), random)
        table.keep(rolled.step)
        assert len(table.fight.fighter("ana").turn.cards) == 2
        assert table.modify(everyone=rolled.dice[0] - 4).sheets["ana"] == before


SHAKY = card(when(OwnTest(before=True), Line(Modify(-1, next_only=True), 1, 2)), title="Shaky")


def test_the_odds_shown_for_a_test_and_for_a_turn_are_those_of_playing_every_face():
    varied = set()
    for seed in (*range(ENTWINED, ENTWINED + 30), *range(REACHING, REACHING + 10)):
        before, test = (
            sheet(*Random(seed).sample([SHAKY, *random_deck(seed, for_fights=True)], 3)),
            AbilityTest("fighting", 4),
        )
        if not (shown := odds_by_spend(test, before, HOUSE)):
            continue
        table = Table(ana=before, foe=dog(toll=0)).spend(ana=0)
        in_tests, in_turns = [], []
        for faces in product(range(1, 7), repeat=2):
            in_tests.append(attempt(Play(before, HOUSE, showing(*faces), "x"), test, 0).margin)
            turn = (
                engine.step(table.fight, c.Roll("ana"), table.sheets, showing(*faces))
                .state.fighter("ana")
                .turn
            )
            in_turns.append(turn.score.raw_margin)
        in_fight = odds.by_spend(table.fight, "ana", table.sheets)[0].own
        for told, margins in ((shown[0], in_tests), (in_fight, in_turns)):
            assert told.success == Fraction(sum(one >= 0 for one in margins), 36), seed
            assert told.major == Fraction(sum(one < -1 for one in margins), 36), seed
        varied.add(shown[0].success.denominator)
    assert varied - {1, 2, 3, 6}


def showing(*faces):
    left = iter(faces)
    return lambda _sides: next(left, 1)
