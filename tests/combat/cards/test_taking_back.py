"""A correction takes a card back with all that became of it. The dog is at difficulty 4."""

from functools import partial
from itertools import count
from random import Random

import pytest

from combat.ability_tests import AbilityTest, attempt
from combat.card_rules import consequences as k
from combat.card_rules import triggers as t
from combat.card_rules.rules import Line, when
from combat.cards import Harm, HeldCard, Stakes
from combat.effects import Deal, Discard, PoolChange, Retract, applied
from combat.fight import commands as c
from combat.fight import events as e
from combat.fight.state import Ending
from combat.hands import occasions, offers
from combat.hands.playing import Play
from combat.margins import Lead
from combat.refusals import Refusal
from combat.sheet_edits import Change, SheetEdit, editing
from combat.sheets import Fate, Pool, Sheet
from combat.taking_back import reversal
from tests.combat.cards.hand import CHAPTER, HOUSE, INTERVAL, card
from tests.combat.cards.random_decks import REST, random_deck
from tests.combat.fight.random_play import play
from tests.combat.table import BITE, SCAR, Dice, Table, dog, sheet

EACH_INTERVAL = t.At(t.Moment.INTERVAL)
ACHE = card(title="Ache", harms=(Harm.SHOCK,))
STITCHES = card(
    when(EACH_INTERVAL, k.Lose("health", 2), k.Gain("Ache"), k.Modify(-1)), title="Stitches", leads_to=[ACHE]
)
TORN = card(when(t.Pays(k.PUSHES), k.Trade("Stitches")), title="Torn", leads_to=[STITCHES])
KEYS = (f"scene{number}-" for number in count())


def mauled(major=TORN, *held):
    """Ana misses by 2."""
    return Table(ana=sheet(*held), foe=dog(toll=0, major=(major,))).spend(ana=0).roll(ana=2)


def later(table, act, dice=None):
    played = Play(table.sheets["ana"], HOUSE, dice or Dice(), next(KEYS))
    act(played)
    table.affect("ana", *played.effects)
    return played.effects


def take_up(played):
    offers.take_up(played, offers.offers(played.sheet)[0])


def interval(played):
    occasions.undergo(played, INTERVAL)


def titles(table):
    return [one.title for one in table.cards("ana")]


@pytest.mark.parametrize("health", [0, 2, 4])
def test_undoing_a_swap_of_cards_that_cost_the_same_leaves_each_its_own_cost(health):
    old, new = HeldCard("old", TORN), HeldCard("new", BITE)
    swap = [Discard(old), Retract(("old",)), PoolChange("health", 1, source="old")]
    swap += [Deal(new), PoolChange("health", -1, source="new")]
    now = Sheet({"health": Pool(health, 4)}, hand=(new,))
    undone = reversal(swap, [Deal(old), PoolChange("health", -1, source="old"), *swap], now)
    assert {(one.source, one.by) for one in undone.effects if isinstance(one, PoolChange)} == {
        ("old", -1),
        ("new", 1),
    }
    assert (undone.sheet.hand, undone.sheet.points("health")) == ((old,), health)


def test_an_easier_fight_swaps_a_treated_card_and_does_not_kill():
    table = mauled(TORN, SCAR)
    later(table, take_up)
    stitches = table.sheets["ana"].hand[-1]
    table.modify(everyone=-1)
    assert (titles(table), table.fate("ana"), table.sheets["ana"].pushes) == (
        ["Scar", "Bite"],
        Fate.IN_PLAY,
        2,
    )
    assert table.told(e.SheetPutRight)[0].effects[0] == Discard(stitches)


def test_the_cards_that_it_dealt_and_the_points_that_it_cost_go_too_and_other_spending_stands():
    table = mauled()
    later(table, take_up)
    later(table, interval)
    table.affect("ana", PoolChange("health", -1))
    assert titles(table) == ["Stitches", "Ache"]
    assert table.modify(everyone=-2).sheets["ana"] == sheet(health=5)


def test_so_does_a_death_that_it_brought():
    table = mauled(card(when(EACH_INTERVAL, k.Leave(dies=True))))
    later(table, interval)
    assert table.fate("ana") is Fate.DEAD
    assert table.modify(everyone=-2).sheets["ana"] == sheet()
    assert table.told(e.FateChanged) == [e.FateChanged("Ana", Fate.IN_PLAY)]
    assert table.modify().fate("ana") is Fate.DEAD


def test_a_later_card_is_no_longer_final_without_it():
    table = mauled(TORN, SCAR)
    later(table, partial(Play.deal, card=BITE))
    assert table.modify(everyone=-1).fate("ana") is Fate.DEAD
    assert (table.modify(everyone=-2).fate("ana"), titles(table)) == (Fate.IN_PLAY, ["Scar", "Bite"])


def test_but_another_cards_own_rule_or_the_gms_word_still_kills():
    poisoned, decreed = mauled(TORN, SCAR), mauled(TORN, SCAR)
    later(poisoned, partial(Play.deal, card=card(when(t.RECEIPT, k.Leave(dies=True)), nonlethal=True)))
    decreed.affect("ana", *editing(SheetEdit(fate=Change(Fate.IN_PLAY, Fate.DEAD)), decreed.sheets["ana"]))
    assert [table.modify(everyone=-2).fate("ana") for table in (poisoned, decreed)] == [Fate.DEAD] * 2


def test_corrected_away_and_back_it_is_what_it_had_become():
    table = mauled()
    later(table, take_up)
    later(table, interval)
    treated = table.sheets["ana"]
    for _ in range(2):
        assert table.modify(everyone=-2).sheets["ana"] == sheet()
        assert {*table.modify().sheets["ana"].hand} == {*treated.hand}
        assert (table.points("ana", "health"), table.sheets["ana"].pushes) == (4, 1)


def test_one_that_was_rolled_for_and_shed_is_not_rolled_for_again():
    gash = card(when(t.RECEIPT, Line(k.Lose("health", 3), 1, 3), Line(k.Shed(), 1, 5)))
    table = Table("ana", foe=dog(toll=0, major=(gash,))).spend(ana=0).roll(ana=4).modify(everyone=2)
    later(table, take_up, Dice(2))
    assert table.modify().sheets["ana"] == sheet()
    assert table.modify(everyone=2).sheets["ana"] == sheet(health=3)


def test_what_it_became_does_not_answer_the_roll_that_dealt_it():
    nerves = card(when(t.OwnTest(result=t.RequiredResult.FAILURE, by=3), k.Lose("health")), title="Nerves")
    table = mauled(card(when(t.Pays(k.PUSHES), k.Trade("Nerves")), leads_to=[nerves]))
    later(table, take_up)
    assert table.modify(everyone=1).points("ana", "health") == 6


def test_undoing_an_interval_afterwards_brings_nothing_of_it_back():
    table = mauled(card(when(EACH_INTERVAL, k.Lose("health", 2), k.Shed())))
    table.affect("ana", PoolChange("health", -3))
    effects = later(table, interval)
    table.modify(everyone=-2)
    assert reversal(effects, table.history["ana"], table.sheets["ana"]).sheet == sheet(health=3)


@pytest.mark.parametrize(
    ("spare", "told"), [(0, []), (1, [e.TollRefunded("Ana", in_part=True)]), (2, [e.TollRefunded("Ana")])]
)
def test_the_log_says_how_much_of_a_toll_came_back(spare, told):
    table = Table(ana=sheet(athletics=0, fighting=0, health=2), foe=dog(toll=3)).spend(ana=0).roll(ana=3)
    table.elsewhere("ana", health=6 - spare).modify(everyone=-1)
    assert table.told(e.TollRefunded) == told


def test_and_that_a_reward_had_been_spent():
    table = Table("ana", foe=dog(toll=0)).spend(ana=2).roll(ana=6)
    table.do(c.ClosePhase())
    table.elsewhere("ana", pushes=0).modify(everyone=1)
    assert table.told(e.RewardTakenBack) == [e.RewardTakenBack("Ana", spent=True)]


def test_a_correction_always_tells_the_total():
    table = Table("ana", "ben").spend(ana=0, ben=0).roll(ana=4).pay("ana", health=1).modify(everyone=1)
    assert table.events[-1] == e.TotalCorrected(-1, Lead.FOE, None)
    table.roll(ben=6).modify(everyone=2)
    assert table.events[-1] == e.TotalCorrected(-2, Lead.FOE, Ending.DEFEAT)


def test_even_when_the_outcome_is_the_same():
    table = Table("ana", "ben", foe=dog(toll=0)).spend(ana=0, ben=0).roll(ana=5, ben=6).modify(ana=-1, ben=1)
    assert [(one.ending, one.total) for one in table.told(e.Decided)] == [(Ending.VICTORY, 3)] * 2


def live_on(random, table):
    """Whatever the hand offers or the story brings, at no cost but the cards' own."""
    offered = offers.offers(table.sheets["ana"])
    dice = partial(random.randint, 1)
    acts = [partial(occasions.undergo, occasion=one) for one in (INTERVAL, CHAPTER, REST, occasions.Hours(9))]
    acts.append(partial(attempt, test=AbilityTest("health", 4, Stakes()), spend=0))
    for offer in offered * 3:
        if offer.needs_an_ally:
            ally = Play(sheet(), HOUSE, dice, "")
            acts.append(partial(offers.help_with, ally=ally, ally_key="ben", offer=offer))
        else:
            acts.append(partial(offers.take_up, offer=offer, spend=random.randint(0, 1)))
    try:
        return later(table, random.choice(acts), dice)
    except Refusal:
        return []


def test_a_card_that_is_taken_back_leaves_no_trace_whatever_it_had_become():
    traded = fell = 0
    for seed in range(150):
        random, deck, before = Random(seed), random_deck(seed), sheet(SCAR, health=3)
        table = Table(ana=before, foe=dog(toll=0, minor=deck[-1:], major=tuple(random.sample(deck[2:], 2))))
        table.spend(ana=0).modify(everyone=4)
        rolled = play(table.fight, table.sheets, c.Roll("ana"), random)
        table.keep(rolled.step)
        fought, to_the_miss = list(table.history["ana"]), rolled.dice[0] - 4
        for _ in range(8):
            traded += any(isinstance(one, Deal) for one in live_on(random, table))
            if random.random() < 0.2:
                start = len(table.history["ana"])
                table.modify(everyone=to_the_miss + random.randint(0, 2))
                fought += table.history["ana"][start:]
        fell += table.fate("ana") is not Fate.IN_PLAY

        refunded = reversal(fought, table.history["ana"], table.sheets["ana"]).sheet
        assert refunded == before, seed
        assert table.modify(everyone=to_the_miss).sheets["ana"] == before, seed
        replayed = before
        for effect in table.history["ana"]:
            replayed = applied(effect, replayed)
        assert replayed == before, seed
    assert min(traded, fell) > 25
