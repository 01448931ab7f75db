"""The chance that something takes a character out of play, found by playing it with every run of faces."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial, reduce

from combat.ability_tests import ALONE, AbilityTest, Support, attempt
from combat.card_rules.consequences import CountAs, Gain, Leave, SetAside, Trade
from combat.card_rules.triggers import OwnTest
from combat.cards import Card, HouseRules, Stakes
from combat.effects import applied
from combat.hands import offers
from combat.hands.offers import CardOffer
from combat.hands.pad import Dice
from combat.hands.paying import push
from combat.hands.playing import Play
from combat.margins import SIDES
from combat.refusals import Refusal
from combat.sheet_edits import SheetEdit, editing
from combat.sheets import Fate, Pool, Sheet

MOST_TRIALS = SIDES**3
"""Three dice are followed through every face. A long wait can roll dozens."""
TRIAL_KEY = "trial-"

_ANY_DIFFICULTY = range(-8, 23, SIDES)
"""With the six faces, these give every margin from a miss by 21 to a success by 14."""


@dataclass(frozen=True)
class Danger:
    """The chances of dying and of leaving play. They are only lower bounds unless `exact`."""

    dead: Fraction = Fraction(0)
    out: Fraction = Fraction(0)
    exact: bool = True

    def __bool__(self) -> bool:
        return bool(self.dead or self.out or not self.exact)


def danger_of(trial: Callable[[Dice], Fate | None]) -> Danger:
    """The danger of a `trial`, which plays the thing once and gives the fate. What the rules refuse harms nobody."""
    chances = dict.fromkeys((None, *Fate), Fraction(0))
    faces: list[int] = []
    for _ in range(MOST_TRIALS):
        try:
            fate = trial(_showing(faces))
        except Refusal:
            return Danger()
        chances[fate] += Fraction(1, SIDES ** len(faces))
        while faces and faces[-1] == SIDES:
            faces.pop()
        if not faces:
            break
        faces[-1] += 1
    return Danger(chances[Fate.DEAD] + chances[Fate.DYING], chances[Fate.OUT], exact=not faces)


def _showing(faces: list[int]) -> Dice:
    """Dice that show `faces` and then ones, which are added to the list."""
    known = iter(tuple(faces))

    def dice(_sides: int) -> int:
        if (face := next(known, None)) is None:
            faces.append(face := 1)
        return face

    return dice


def of_play(sheet: Sheet, house: HouseRules, happen: Callable[[Play], object]) -> Danger:
    def trial(dice: Dice) -> Fate | None:
        play = Play(sheet, house, dice, TRIAL_KEY)
        happen(play)
        return play.fate

    return danger_of(trial)


def of_cards(cards: tuple[Card, ...], sheet: Sheet, house: HouseRules) -> Danger:
    return of_play(sheet, house, lambda play: [play.deal(card) for card in cards])


def of_dealing(card: Card, edit: SheetEdit, sheet: Sheet, house: HouseRules) -> Danger:
    """The danger of a card that the GM deals after an edit. It includes any roll that the card leaves owed at once."""

    def trial(dice: Dice) -> Fate | None:
        edited = reduce(lambda so_far, effect: applied(effect, so_far), editing(edit, sheet), sheet)
        play = Play(edited, house, dice, TRIAL_KEY)
        play.deal(card)
        return play.fate

    return danger_of(trial)


def of_test(
    test: AbilityTest, spend: int, sheet: Sheet, house: HouseRules, support: Support = ALONE
) -> Danger:
    return of_play(sheet, house, lambda play: attempt(play, test, spend, support))


def is_harmless(stakes: Stakes, sheet: Sheet, house: HouseRules) -> bool:
    """Whether no card at stake could be final, even after all that held ones might deal. It is a quick first check."""
    cards = (*stakes.minor, *stakes.major, *(held.card for held in sheet.hand))
    if any(rule.measures for card in cards for one in (card, *card.linked) for rule in one.rules):
        return False
    answers = [
        (held.card, line.consequence)
        for held in sheet.hand
        for rule in held.card.rules
        if isinstance(rule.trigger, OwnTest)
        for line in rule.lines
    ]
    if any(isinstance(one, Leave | CountAs | SetAside) for _card, one in answers):
        return False
    dealt = tuple(card.next_card(one.title) for card, one in answers if isinstance(one, Gain | Trade))
    return not any(of_cards((*dealt, *cards), sheet, house) for cards in (stakes.minor, stakes.major))


def could_be_final(test: AbilityTest, sheet: Sheet, house: HouseRules) -> bool:
    """Whether the test could be final at any difficulty, so that the answer gives nothing of a hidden one away."""
    if is_harmless(test.stakes, sheet, house):
        return False
    return any(of_test(replace(test, difficulty=one), 0, sheet, house) for one in _ANY_DIFFICULTY)


def of_offer(offer: CardOffer, spend: int, holder: Sheet, house: HouseRules) -> Danger:
    """The danger of taking up an offer. If the holder can pick a card to discard, it is that of the worst pick."""
    picks = [offers.Choices(one.key) for one in offers.pickable(offer, holder)] or [offers.NO_CHOICES]
    ways = (partial(offers.take_up, offer=offer, spend=spend, choices=one) for one in picks)
    return max((of_play(holder, house, way) for way in ways), key=lambda one: one.dead + one.out)


def of_aid(offer: CardOffer, spend: int, holder: Sheet, ally: Sheet, house: HouseRules) -> Danger:
    """The danger to the holder of an ally's help."""

    def happen(treated: Play) -> None:
        offers.help_with(treated, Play(ally, house, treated.dice, TRIAL_KEY), TRIAL_KEY, offer, spend)

    return of_play(holder, house, happen)


def of_aiding(offer: CardOffer, spend: int, holder: Sheet, ally: Sheet, house: HouseRules) -> Danger:
    """The danger to the ally, whose own cards may answer their test or their Push."""

    def happen(helping: Play) -> None:
        offers.help_with(Play(holder, house, None, TRIAL_KEY), helping, TRIAL_KEY, offer, spend)

    return of_play(ally, house, happen)


def of_push(kinds: Collection[str], sheet: Sheet, house: HouseRules) -> Danger:
    return of_play(sheet, house, lambda play: push(play, kinds))


def of_asking(offer: CardOffer, holder: Sheet, house: HouseRules) -> Danger:
    """The danger of asking for help.

    An ally's sheet is private, so this one holds no card, spends nothing, and can pay.
    """
    price = offer.price
    ally = Sheet({price.name: Pool(price.value, price.value)}, pushes=price.value) if price else Sheet()
    return of_aid(offer, 0, holder, ally, house)
