"""What a hand lets its holder do now, or makes them do: pay, take a test, ask an ally, roll for a card."""

from collections.abc import Iterable
from dataclasses import dataclass

from combat import ability_tests, tolls
from combat.ability_tests import AbilityTest, Attempt
from combat.card_rules import push_kinds
from combat.card_rules.consequences import PUSHES, LoseShared, RefillOne, ShedOther
from combat.card_rules.marks import Due, Shared, Tried
from combat.card_rules.rules import Rule, when
from combat.card_rules.triggers import (
    RECEIPT,
    AllyPays,
    AllyTest,
    Chooses,
    Chosen,
    DemandsTest,
    Offered,
    Payment,
    Test,
)
from combat.cards import HeldCard, HouseRules
from combat.effects import Effect, applied
from combat.hands import futility, sharing
from combat.hands.held_effects import discardable, hindrance, refills
from combat.hands.measuring import measured
from combat.hands.paying import paying
from combat.hands.playing import Play, Played
from combat.hands.sparks import Spark
from combat.refusals import Refusal
from combat.sheets import Fate, Named, Sheet


@dataclass(frozen=True)
class CardOffer:
    """One rule of one held card, that can be played now. A `due` one is owed, rather than offered.

    `plus` is what its measure, and any hindrance, now add. `holder` is the sheet that it would act on.
    A `shared` loss can be moved between pools. It belongs to no rule, so its number is the one after the last.
    """

    holder: Sheet
    held: HeldCard
    number: int
    due: bool
    plus: int = 0
    shared: Shared | None = None

    @property
    def rule(self) -> Rule:
        return when(RECEIPT, LoseShared()) if self.shared else self.held.card.rules[self.number]

    @property
    def is_owed(self) -> bool:
        return self.due or self.shared is not None

    @property
    def needs_an_ally(self) -> bool:
        return isinstance(self.rule.trigger, AllyPays | AllyTest)

    @property
    def price(self) -> Named | None:
        """The pool that it is paid from, and the points."""
        trigger = self.rule.trigger
        if not isinstance(trigger, Chosen) or trigger.pool is None:
            return None
        return Named(trigger.pool, trigger.points + (self.plus if isinstance(trigger, Payment) else 0))

    @property
    def kinds(self) -> str:
        """The kinds of Push that pay for it."""
        return self.rule.trigger.kinds if isinstance(self.rule.trigger, Payment) else ""

    @property
    def test(self) -> AbilityTest | None:
        trigger = self.rule.trigger
        if not isinstance(trigger, Test):
            return None
        # No ban stands between a holder and their card's own test, or the card could never be shed.
        return AbilityTest(
            trigger.ability, trigger.difficulty + self.plus, unavoidable=not self.needs_an_ally
        )


@dataclass(frozen=True)
class Choices:
    """What a holder decides in taking up an offer: the key of another card to discard, a loss's shares, a pool."""

    picked: str = ""
    shares: tolls.Payment = ()
    pool: str = ""


NO_CHOICES = Choices()


def offers(sheet: Sheet) -> tuple[CardOffer, ...]:
    if sheet.fate is not Fate.IN_PLAY:
        return ()
    of_rules = (
        _offer(held, number, sheet, due=due)
        for held in sheet.hand
        for number, rule in enumerate(held.card.rules)
        if held.heeds(rule) and ((due := Due(number) in held.marks) or isinstance(rule.trigger, Offered))
    )
    losses = (
        CardOffer(sheet, held, len(held.card.rules), False, shared=loss)
        for held in sheet.hand
        if (loss := next((one for one in held.shared_losses if sharing.movable(one, sheet)), None))
    )
    return (*losses, *of_rules)


def _offer(held: HeldCard, number: int, sheet: Sheet, *, due: bool) -> CardOffer:
    rule = held.card.rules[number]
    plus = measured(rule.plus, held, sheet) if rule.plus else 0
    if isinstance(rule.trigger, AllyTest):
        plus += hindrance(sheet, rule.trigger.ability)
    return CardOffer(sheet, held, number, due, plus)


def find(sheet: Sheet, key: str, number: int) -> CardOffer:
    for offer in offers(sheet):
        if (offer.held.key, offer.number) == (key, number):
            return offer
    raise Refusal("not_on_offer")


def pickable(offer: CardOffer, sheet: Sheet) -> list[HeldCard]:
    """The other cards among which the holder can pick one for this offer to discard."""
    effects = (line.consequence for line in offer.rule.lines if offer.rule.is_played_by_holder)
    kinds = (one.cards for one in effects if isinstance(one, ShedOther))
    return list({one.key: one for cards in kinds for one in discardable(cards, offer.held, sheet)}.values())


def pools_to_refill(offer: CardOffer, sheet: Sheet, house: HouseRules) -> dict[str, int]:
    """The pools among which the holder can pick one for this offer to refill, with what each would gain."""
    effects = (line.consequence for line in offer.rule.lines if offer.rule.is_played_by_holder)
    scopes = (one.scope for one in effects if isinstance(one, RefillOne))
    return {pool: gain for scope in scopes for pool, gain in refills(sheet, scope, house).items()}


def check_ready(offer: CardOffer, house: HouseRules) -> None:
    if offer.is_owed:
        return
    if (left := offer.rule.wait - offer.held.age) > 0:
        raise Refusal("card_must_wait", intervals=left)
    futility.check_useful(offer.rule, offer.held, offer.holder, house)


def check_kind(offer: CardOffer, investigative: Iterable[str]) -> None:
    """Refuses a Push of a kind for which its payer has no investigative ability."""
    if not push_kinds.covers(offer.kinds, investigative):
        raise Refusal("no_such_push", kinds=offer.kinds)


def after_paying(offer: CardOffer, taker: Sheet, house: HouseRules) -> Sheet:
    """The sheet with which the offer's test is taken."""
    return applied(payment, taker) if (payment := _payment(offer, taker, house)) else taker


def _payment(offer: CardOffer, taker: Sheet, house: HouseRules) -> Effect | None:
    if (price := offer.price) is None:
        return None
    return paying(taker, house, price.name, price.value, push_kinds.names_in(offer.kinds))


def check(offer: CardOffer, taker: Sheet, house: HouseRules, ally: str = "", spend: int = 0) -> None:
    """Refuses an offer that the holder, or the `ally` with this key, cannot take up. `taker` is their sheet."""
    check_ready(offer, house)
    if offer.needs_an_ally != bool(ally):
        raise Refusal("not_on_offer")
    if Tried(offer.number, ally) in offer.held.marks:
        raise Refusal("already_tried")
    paid = after_paying(offer, taker, house)
    if offer.test:
        ability_tests.check(offer.test, spend, paid, house)


def obstacle(
    offer: CardOffer, holder: Sheet, house: HouseRules, investigative: Iterable[str] = ()
) -> Refusal | None:
    """Why the holder cannot take it up now, or ask an ally to. An ally's means are not theirs to know."""
    try:
        if offer.needs_an_ally:
            check_ready(offer, house)
        else:
            check(offer, holder, house)
            check_kind(offer, investigative)
    except Refusal as refusal:
        return refusal
    return None


def take_up(holder: Play, offer: CardOffer, spend: int = 0, choices: Choices = NO_CHOICES) -> Attempt | None:
    """The holder pays, chooses or rolls, and their card acts. `spend` is for the test, if there is one."""
    if choices.picked and choices.picked not in (one.key for one in pickable(offer, holder.sheet)):
        raise Refusal("does_not_fit")
    if choices.pool and choices.pool not in pools_to_refill(offer, holder.sheet, holder.house):
        raise Refusal("does_not_fit")
    with holder.on_account_of(offer.held):
        if offer.shared:
            _share_out(holder, offer.held, offer.shared, choices.shares)
            return None
        return _take_up(holder, holder, "", offer, spend, choices)


def _share_out(holder: Play, held: HeldCard, shared: Shared, shares: tolls.Payment) -> None:
    changes = sharing.moving(shares, shared, holder.sheet, holder.house)
    holder.detach(held, shared)
    start = len(holder.effects)
    for change in changes:
        holder.affect(change)
    holder.played.append(Played(held.card.title, effects=tuple(holder.effects[start:])))


def help_with(holder: Play, ally: Play, ally_key: str, offer: CardOffer, spend: int = 0) -> Attempt | None:
    """The ally pays or rolls, and the holder's card acts."""
    return _take_up(holder, ally, ally_key, offer, spend)


def _take_up(
    holder: Play, taker: Play, ally: str, offer: CardOffer, spend: int, choices: Choices = NO_CHOICES
) -> Attempt | None:
    check(offer, taker.sheet, taker.house, ally, spend)
    trigger = offer.rule.trigger
    if payment := _payment(offer, taker.sheet, taker.house):
        taker.affect(payment)
    rolled = ability_tests.attempt(taker, offer.test, spend) if offer.test else None
    if offer.due:
        holder.detach(offer.held, Due(offer.number))
    elif rolled or (isinstance(trigger, Payment | Chooses) and trigger.once):
        holder.attach(offer.held, Tried(offer.number, ally))
    # The test may have set off another rule, which took the card away.
    if held := holder.sheet.held(offer.held.key):
        spark = Spark(rolled.margin if rolled else 0, picked=choices.picked, pool=choices.pool)
        if offer.due and not isinstance(trigger, DemandsTest):
            holder.act(held, offer.number, spark)
        else:
            holder.meet(held, offer.number, spark)
    if offer.price and offer.price.name == PUSHES:
        taker.after_push(push_kinds.names_in(offer.kinds))
    return rolled
