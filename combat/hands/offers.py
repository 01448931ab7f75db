"""What a hand lets its holder do now, or makes them do: pay, take a test, ask an ally, roll for a card."""

from dataclasses import dataclass

from combat import ability_tests
from combat.ability_tests import AbilityTest, Attempt
from combat.card_rules.marks import Due, Tried
from combat.card_rules.rules import Rule
from combat.card_rules.triggers import AllyPays, AllyTest, DemandsTest, OffersTest, Pays, Test
from combat.cards import HeldCard, HouseRules
from combat.hands.paying import paying
from combat.hands.playing import Play
from combat.refusals import Refusal
from combat.sheets import Fate, Sheet


@dataclass(frozen=True)
class CardOffer:
    """One rule of one held card, that can be played now. A `due` one is owed, rather than offered."""

    held: HeldCard
    number: int
    due: bool

    @property
    def rule(self) -> Rule:
        return self.held.card.rules[self.number]

    @property
    def needs_an_ally(self) -> bool:
        return isinstance(self.rule.trigger, AllyPays | AllyTest)

    @property
    def test(self) -> AbilityTest | None:
        trigger = self.rule.trigger
        if not isinstance(trigger, Test):
            return None
        # No ban stands between a holder and their card's own test, or the card could never be shed.
        return AbilityTest(trigger.ability, trigger.difficulty, unavoidable=not self.needs_an_ally)


def offers(sheet: Sheet) -> tuple[CardOffer, ...]:
    if sheet.fate is not Fate.IN_PLAY:
        return ()
    return tuple(
        CardOffer(held, number, due)
        for held in sheet.hand
        for number, rule in enumerate(held.card.rules)
        if (due := Due(number) in held.marks)
        or isinstance(rule.trigger, Pays | AllyPays | OffersTest | AllyTest)
    )


def find(sheet: Sheet, key: str, number: int) -> CardOffer:
    for offer in offers(sheet):
        if (offer.held.key, offer.number) == (key, number):
            return offer
    raise Refusal("not_on_offer")


def check_ready(offer: CardOffer) -> None:
    if not offer.due and (left := offer.rule.wait - offer.held.age) > 0:
        raise Refusal("card_must_wait", intervals=left)


def check(offer: CardOffer, taker: Sheet, house: HouseRules, ally: str = "") -> None:
    """Refuses an offer that the holder, or the `ally` with this key, cannot take up. `taker` is their sheet."""
    check_ready(offer)
    if offer.needs_an_ally != bool(ally):
        raise Refusal("not_on_offer")
    if Tried(offer.number, ally) in offer.held.marks:
        raise Refusal("already_tried")
    if isinstance(trigger := offer.rule.trigger, Pays | AllyPays):
        paying(taker, house, trigger.pool, trigger.points)
    elif offer.test:
        ability_tests.check(offer.test, 0, taker, house)


def obstacle(offer: CardOffer, holder: Sheet, house: HouseRules) -> Refusal | None:
    """Why the holder cannot take it up now, or ask an ally to. An ally's means are not theirs to know."""
    try:
        if offer.needs_an_ally:
            check_ready(offer)
        else:
            check(offer, holder, house)
    except Refusal as refusal:
        return refusal
    return None


def take_up(holder: Play, offer: CardOffer, spend: int = 0) -> Attempt | None:
    """The holder pays or rolls, and their card acts. `spend` is for the test, if there is one."""
    with holder.on_account_of(offer.held):
        return _take_up(holder, holder, "", offer, spend)


def help_with(holder: Play, ally: Play, ally_key: str, offer: CardOffer, spend: int = 0) -> Attempt | None:
    """The ally pays or rolls, and the holder's card acts."""
    return _take_up(holder, ally, ally_key, offer, spend)


def _take_up(holder: Play, taker: Play, ally: str, offer: CardOffer, spend: int) -> Attempt | None:
    check(offer, taker.sheet, taker.house, ally)
    trigger, rolled = offer.rule.trigger, None
    if offer.test:
        rolled = ability_tests.attempt(taker, offer.test, spend)
    elif isinstance(trigger, Pays | AllyPays):
        taker.affect(paying(taker.sheet, taker.house, trigger.pool, trigger.points))
    if offer.due:
        holder.detach(offer.held, Due(offer.number))
    elif rolled:
        holder.attach(offer.held, Tried(offer.number, ally))
    # The test may have set off another rule, which took the card away.
    if held := holder.sheet.held(offer.held.key):
        if offer.due and not isinstance(trigger, DemandsTest):
            holder.act(held, offer.number)
        else:
            holder.meet(held, offer.number, success=rolled is None or rolled.success)
    return rolled
