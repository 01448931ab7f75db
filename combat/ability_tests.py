"""The d6 test: a quick struggle, a hazard, or keeping one's head after a killing."""

from dataclasses import dataclass, field

from combat.card_rules.consequences import Ban
from combat.cards import Card, HouseRules, Stakes, severity_of
from combat.chances import RollOdds, roll_odds
from combat.effects import PoolChange
from combat.hands import held_effects
from combat.hands.playing import Play
from combat.hands.prospects import prospect
from combat.margins import SIDES, Setback, set_back
from combat.refusals import Refusal
from combat.sheets import Fate, Named, Sheet, sum_of

USUAL_DIFFICULTY = 4
KILLING_DIFFICULTY = 6
"""The difficulty of the Stability test that follows killing the helpless, or an intelligent creature."""
HAZARD_DIFFICULTIES = range(3, 9)


@dataclass(frozen=True)
class AbilityTest:
    """A test to be rolled, in the `situations` that hold. An `unavoidable` one is not the character's choice.

    A card that forbids a test cannot spare its holder an unavoidable one: they roll it with no spend.
    Of one with a `hidden` difficulty, cards learn no more of the margin than their holder does.
    """

    ability: str
    difficulty: int = USUAL_DIFFICULTY
    stakes: Stakes = field(default_factory=Stakes)
    situations: tuple[str, ...] = ()
    unavoidable: bool = False
    hidden: bool = False

    def as_known(self, margin: int) -> int:
        """The margin that held cards answer: the real one, or else the nearest with the same result."""
        return (0 if margin >= 0 else -1) if self.hidden else margin

    def miss_for(self, card: Card, margin: int) -> int:
        """The margin with which one of its cards is dealt: the real one, or else the nearest that deals that card."""
        if not self.hidden:
            return margin
        return -1 if card in self.stakes.minor else -2


@dataclass(frozen=True)
class Support:
    """What others bring to a leader's test, by their names: `help` adds to the roll, `drag` to the difficulty."""

    help: tuple[Named, ...] = ()
    drag: tuple[Named, ...] = ()


ALONE = Support()


@dataclass(frozen=True)
class Attempt:
    """A test as it was rolled. `difficulty` includes the drag. `fate` is set if a card was the final one."""

    ability: str
    difficulty: int
    die: int
    spend: int
    card_modifiers: tuple[Named, ...]
    support: Support
    result: int
    margin: int
    success: bool
    cards: tuple[Card, ...]
    fate: Fate | None
    setbacks: tuple[Setback, ...] = ()


def check(test: AbilityTest, spend: int, sheet: Sheet, house: HouseRules) -> None:
    if sheet.fate is not Fate.IN_PLAY:
        raise Refusal("out_of_play")
    if spend or not test.unavoidable:
        held_effects.check_allowed(sheet, Ban.TESTS, house, test.ability)
    held_effects.check_spendable(sheet, test.ability, house, spend)


def attempt(play: Play, test: AbilityTest, spend: int, support: Support = ALONE) -> Attempt:
    """Rolls a test: a d6, plus a spend made beforehand, plus cards and help, must reach the difficulty.

    Cards act before it, once the spend is paid. Those already held answer it, and then a miss deals the test's own.
    """
    check(test, spend, play.sheet, play.house)
    assert play.dice is not None
    die, difficulty = play.dice(SIDES), test.difficulty + sum_of(support.drag)
    play.affect(PoolChange(test.ability, -spend))
    play.before_test(test.ability)
    modifiers = held_effects.modifiers(play.sheet, test.ability, play.house, test.situations, die)
    setbacks = held_effects.setbacks(play.sheet, test.ability, play.house, test.situations, die)
    result = die + spend + sum_of(modifiers) + sum_of(support.help)
    margin = set_back(result - difficulty, setbacks)
    play.after_test(test.ability, test.as_known(margin), test.situations)
    cards = test.stakes.of(severity_of(margin))
    for card in cards:
        play.deal(card, test.miss_for(card, margin))
    return Attempt(
        ability=test.ability,
        difficulty=difficulty,
        die=die,
        spend=spend,
        card_modifiers=modifiers,
        support=support,
        result=result,
        margin=margin,
        success=margin >= 0,
        cards=cards,
        fate=play.fate,
        setbacks=setbacks if margin < 0 else (),
    )


def spends(test: AbilityTest, sheet: Sheet, house: HouseRules) -> range:
    """Each spend that the pool and the cards allow."""
    if held_effects.forbidding_card(sheet, Ban.TESTS, house, test.ability):
        return range(1 if test.unavoidable else 0)
    return range(held_effects.spendable(sheet, test.ability, house) + 1)


def odds_by_spend(
    test: AbilityTest, sheet: Sheet, house: HouseRules, support: Support = ALONE
) -> list[RollOdds]:
    """The odds of each of `spends`."""
    cards = prospect(sheet, test.ability, house, test.situations)
    edge = sum_of(support.help) - sum_of(support.drag) - test.difficulty
    return [roll_odds(cards.edge(edge + spend)) for spend in spends(test, sheet, house)]
