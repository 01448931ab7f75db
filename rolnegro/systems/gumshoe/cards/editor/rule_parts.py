"""Triggers and consequences as a GM picks them: one choice from a list, and a few blanks to fill in.

The card editor and the spreadsheets both spell rules this way.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Generic, TypeVar

from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from combat.card_rules import consequences as c
from combat.card_rules import triggers as t
from combat.card_rules.measures import Counted

T = TypeVar("T", t.Trigger, c.Consequence)


class Blank(StrEnum):
    """A kind of blank. They hold a `Scope`, an ability's key, that or `PUSHES`, a number, words, and a card's title.

    The rest hold a `Measure` of cards, kinds of Push, and the pool and the points that a test costs.
    """

    SCOPE = "scope"
    ABILITY = "ability"
    POOL = "pool"
    NUMBER = "number"
    TEXT = "text"
    CARD = "card"
    CARDS = "cards"
    KINDS = "kinds"
    PRICE_POOL = "price_pool"
    PRICE = "price"


@dataclass(frozen=True)
class RulePart(Generic[T]):
    """A trigger or a consequence to pick. Each of its `blanks` fills a field of the `model`, which keeps the rest."""

    label: StrOrPromise
    model: T
    blanks: Mapping[Blank, str] = field(default_factory=dict)

    def filled(self, values: Mapping[Blank, Any]) -> T:
        return replace(
            self.model, **{name: values[one] for one, name in self.blanks.items() if one in values}
        )

    def values(self, filled: T) -> dict[Blank, Any]:
        return {blank: getattr(filled, name) for blank, name in self.blanks.items()}


def as_part(parts: Mapping[str, RulePart[T]], filled: T) -> tuple[str, dict[Blank, Any]]:
    """The code of the part, and the values, that give this trigger or consequence."""
    for code, part in parts.items():
        if type(part.model) is type(filled) and part.filled(part.values(filled)) == _essence(filled):
            return code, part.values(filled)
    raise ValueError(f"no part spells {filled}")


def _essence(filled: object) -> object:
    """The part without what no blank holds: points count only where the extent is fixed."""
    if isinstance(filled, c.Rollable) and filled.extent is not c.Extent.FIXED:
        return replace(filled, points=1)
    return filled


_WATCHED = {Blank.SCOPE: "scope", Blank.NUMBER: "by"}
_POINTS = {Blank.POOL: "pool", Blank.NUMBER: "points"}
_POOL = {Blank.POOL: "pool"}
_TEST = {Blank.ABILITY: "ability", Blank.NUMBER: "difficulty"}
_SCOPE = {Blank.SCOPE: "scope"}
_MODIFIER = {Blank.NUMBER: "value", Blank.SCOPE: "scope", Blank.TEXT: "situation"}
_CARDS = {Blank.CARDS: "cards"}
_KINDS = {Blank.KINDS: "kinds"}
_PAID_TEST = {**_TEST, Blank.PRICE_POOL: "pool", Blank.PRICE: "points"}
_HOW_MANY = {Blank.NUMBER: "points"}
_OPTION = {Blank.TEXT: "option"}
_WEIGHT = {Blank.NUMBER: "weight"}

TRIGGERS: dict[str, RulePart[t.Trigger]] = {
    "receipt": RulePart(pgettext_lazy("trigger", "From when it is dealt"), t.RECEIPT),
    "interval": RulePart(pgettext_lazy("trigger", "An interval passes"), t.At(t.Moment.INTERVAL)),
    "chapter": RulePart(pgettext_lazy("trigger", "The chapter ends"), t.At(t.Moment.CHAPTER)),
    "scenario": RulePart(pgettext_lazy("trigger", "The scenario ends"), t.At(t.Moment.SCENARIO)),
    "next_scenario": RulePart(pgettext_lazy("trigger", "The next scenario starts"), t.NextScenario()),
    "minutes": RulePart(
        pgettext_lazy("trigger", "Minutes pass"), t.MinutesPass(30), {Blank.NUMBER: "minutes"}
    ),
    "time": RulePart(pgettext_lazy("trigger", "Hours pass"), t.TimePasses(24), {Blank.NUMBER: "hours"}),
    "story": RulePart(
        pgettext_lazy("trigger", "Something happens in the story"), t.Story(""), {Blank.TEXT: "event"}
    ),
    "exposes": RulePart(
        pgettext_lazy("trigger", "Something happens to other characters"),
        t.Exposes(""),
        {Blank.TEXT: "event"},
    ),
    "before_test": RulePart(
        pgettext_lazy("trigger", "The holder is about to take a test"), t.OwnTest(before=True), _SCOPE
    ),
    "own_test": RulePart(pgettext_lazy("trigger", "The holder takes a test"), t.OwnTest(), _WATCHED),
    "own_success": RulePart(
        pgettext_lazy("trigger", "The holder passes a test"),
        t.OwnTest(result=t.RequiredResult.SUCCESS),
        _WATCHED,
    ),
    "own_failure": RulePart(
        pgettext_lazy("trigger", "The holder fails a test"),
        t.OwnTest(result=t.RequiredResult.FAILURE),
        _WATCHED,
    ),
    "spends_push": RulePart(pgettext_lazy("trigger", "The holder spends a Push"), t.SpendsPush(), _KINDS),
    "others_test": RulePart(
        pgettext_lazy("trigger", "Another character takes a test"), t.OthersTest(), _WATCHED
    ),
    "others_success": RulePart(
        pgettext_lazy("trigger", "Another character passes a test"),
        t.OthersTest(result=t.RequiredResult.SUCCESS),
        _WATCHED,
    ),
    "others_failure": RulePart(
        pgettext_lazy("trigger", "Another character fails a test"),
        t.OthersTest(result=t.RequiredResult.FAILURE),
        _WATCHED,
    ),
    "others_push": RulePart(
        pgettext_lazy("trigger", "Another character spends a Push"), t.OthersPush(), _KINDS
    ),
    "takes_card": RulePart(
        pgettext_lazy("trigger", "The holder takes another card"), t.OtherCard(taken=True), _CARDS
    ),
    "sheds_card": RulePart(
        pgettext_lazy("trigger", "The holder discards another card"), t.OtherCard(taken=False), _CARDS
    ),
    "chooses": RulePart(pgettext_lazy("trigger", "The holder chooses to"), t.Chooses(""), _OPTION),
    "chooses_once": RulePart(
        pgettext_lazy("trigger", "The holder chooses to, once an interval"), t.Chooses("", once=True), _OPTION
    ),
    "pays": RulePart(pgettext_lazy("trigger", "The holder pays"), t.Pays(""), _POINTS),
    "pays_once": RulePart(
        pgettext_lazy("trigger", "The holder pays, once an interval"), t.Pays("", once=True), _POINTS
    ),
    "pays_push": RulePart(
        pgettext_lazy("trigger", "The holder pays a kind of Push"), t.Pays(c.PUSHES), _KINDS
    ),
    "ally_pays": RulePart(pgettext_lazy("trigger", "An ally pays"), t.AllyPays(""), _POINTS),
    "ally_pays_once": RulePart(
        pgettext_lazy("trigger", "An ally pays, once an interval"), t.AllyPays("", once=True), _POINTS
    ),
    "ally_pays_push": RulePart(
        pgettext_lazy("trigger", "An ally pays a kind of Push"), t.AllyPays(c.PUSHES), _KINDS
    ),
    "offers_test": RulePart(pgettext_lazy("trigger", "The holder may try a test"), t.OffersTest(""), _TEST),
    "offers_paid_test": RulePart(
        pgettext_lazy("trigger", "The holder may pay to try a test"), t.OffersTest("", pool=""), _PAID_TEST
    ),
    "ally_test": RulePart(pgettext_lazy("trigger", "An ally may try a test"), t.AllyTest(""), _TEST),
    "ally_paid_test": RulePart(
        pgettext_lazy("trigger", "An ally may pay to try a test"), t.AllyTest("", pool=""), _PAID_TEST
    ),
    "test_on_receipt": RulePart(
        pgettext_lazy("trigger", "It demands a test when dealt"),
        t.DemandsTest("", moment=t.Moment.RECEIPT),
        _TEST,
    ),
    "test_each_interval": RulePart(
        pgettext_lazy("trigger", "It demands a test each interval"), t.DemandsTest(""), _TEST
    ),
    "test_each_chapter": RulePart(
        pgettext_lazy("trigger", "It demands a test each chapter"),
        t.DemandsTest("", moment=t.Moment.CHAPTER),
        _TEST,
    ),
    "test_when_called": RulePart(
        pgettext_lazy("trigger", "It demands a test when called for"), t.DemandsTest("", moment=None), _TEST
    ),
}

CONSEQUENCES: dict[str, RulePart[c.Consequence]] = {
    "modify": RulePart(pgettext_lazy("effect", "Modify tests"), c.Modify(-1), _MODIFIER),
    "modify_next": RulePart(
        pgettext_lazy("effect", "Modify the next test"), c.Modify(-1, next_only=True), _MODIFIER
    ),
    "fail": RulePart(pgettext_lazy("effect", "Fail tests"), c.Modify(1, sway=c.Sway.FAIL), _MODIFIER),
    "fail_next": RulePart(
        pgettext_lazy("effect", "Fail the next test"),
        c.Modify(1, next_only=True, sway=c.Sway.FAIL),
        _MODIFIER,
    ),
    "worsen": RulePart(
        pgettext_lazy("effect", "Make failures worse"), c.Modify(1, sway=c.Sway.WORSEN), _MODIFIER
    ),
    "shed": RulePart(pgettext_lazy("effect", "Discard this card"), c.Shed()),
    "trade": RulePart(
        pgettext_lazy("effect", "Trade it for another card"), c.Trade(""), {Blank.CARD: "title"}
    ),
    "gain": RulePart(pgettext_lazy("effect", "Take another card too"), c.Gain(""), {Blank.CARD: "title"}),
    "lend": RulePart(
        pgettext_lazy("effect", "Lend them a card while this one is held"),
        c.Gain("", lent=True),
        {Blank.CARD: "title"},
    ),
    "set_aside": RulePart(pgettext_lazy("effect", "Set this card aside"), c.SetAside()),
    "come_back": RulePart(pgettext_lazy("effect", "Bring this card back from aside"), c.SetAside(on=False)),
    "shed_other": RulePart(pgettext_lazy("effect", "Discard another card"), c.ShedOther(), _CARDS),
    "recall": RulePart(pgettext_lazy("effect", "Bring the discarded card back"), c.Recall()),
    "lose": RulePart(pgettext_lazy("effect", "Lose points"), c.Lose(""), _POINTS),
    "lose_die": RulePart(
        pgettext_lazy("effect", "Lose a d6 of points"), c.Lose("", extent=c.Extent.DIE), _POOL
    ),
    "lose_all": RulePart(pgettext_lazy("effect", "Lose all points"), c.Lose("", extent=c.Extent.ALL), _POOL),
    "lose_each": RulePart(
        pgettext_lazy("effect", "Lose points from several pools"), c.LoseEach(), _HOW_MANY | _SCOPE
    ),
    "lose_shared": RulePart(pgettext_lazy("effect", "Share out a loss"), c.LoseShared(), _HOW_MANY | _SCOPE),
    "lose_shared_die": RulePart(
        pgettext_lazy("effect", "Share out a loss of a d6"), c.LoseShared(extent=c.Extent.DIE), _SCOPE
    ),
    "lose_tested": RulePart(
        pgettext_lazy("effect", "Lose points of the ability tested"), c.LoseTested(), _HOW_MANY
    ),
    "regain": RulePart(pgettext_lazy("effect", "Regain points"), c.Regain(""), _POINTS),
    "regain_die": RulePart(
        pgettext_lazy("effect", "Regain a d6 of points"), c.Regain("", extent=c.Extent.DIE), _POOL
    ),
    "regain_all": RulePart(
        pgettext_lazy("effect", "Regain all points"), c.Regain("", extent=c.Extent.ALL), _POOL
    ),
    "refill_one": RulePart(
        pgettext_lazy("effect", "Refill a pool of the holder’s choice"), c.RefillOne(), _SCOPE
    ),
    "cut_refills": RulePart(
        pgettext_lazy("effect", "Make refills smaller"), c.CutRefills(), _HOW_MANY | _SCOPE
    ),
    "forbid_tests": RulePart(pgettext_lazy("effect", "Forbid tests"), c.Forbid(c.Ban.TESTS), _SCOPE),
    "forbid_spends": RulePart(pgettext_lazy("effect", "Forbid spends"), c.Forbid(c.Ban.SPENDS), _SCOPE),
    "forbid_refills": RulePart(pgettext_lazy("effect", "Forbid refills"), c.Forbid(c.Ban.REFILLS), _SCOPE),
    "forbid_pushes": RulePart(pgettext_lazy("effect", "Forbid Pushes"), c.Forbid(c.Ban.PUSHES)),
    "forbid_some_pushes": RulePart(
        pgettext_lazy("effect", "Forbid a kind of Push"), c.Forbid(c.Ban.PUSHES), _KINDS
    ),
    "forbid_advancement": RulePart(
        pgettext_lazy("effect", "Forbid advancement"), c.Forbid(c.Ban.ADVANCEMENT)
    ),
    "forbid_discards": RulePart(
        pgettext_lazy("effect", "Forbid discarding other cards"), c.ForbidDiscards(), _CARDS
    ),
    "renew_tries": RulePart(pgettext_lazy("effect", "Allow a new try at this card"), c.RenewTries()),
    "call_test": RulePart(pgettext_lazy("effect", "Call for this card’s test"), c.CallTest()),
    "add_tokens": RulePart(pgettext_lazy("effect", "Put tokens on this card"), c.AddTokens(), _HOW_MANY),
    "remove_tokens": RulePart(
        pgettext_lazy("effect", "Take some tokens off this card"), c.RemoveTokens(), _HOW_MANY
    ),
    "clear_tokens": RulePart(pgettext_lazy("effect", "Remove this card’s tokens"), c.ClearTokens()),
    "raise_toll": RulePart(
        pgettext_lazy("effect", "Raise the Toll"),
        c.RaiseToll(),
        {Blank.NUMBER: "by", Blank.TEXT: "situation"},
    ),
    "hinder": RulePart(
        pgettext_lazy("effect", "Make an ally’s help harder"),
        c.Hinder(""),
        {Blank.ABILITY: "ability"} | _HOW_MANY,
    ),
    "count_as_injuries": RulePart(
        pgettext_lazy("effect", "Count as so many Injuries"), c.CountAs(Counted.INJURIES), _WEIGHT
    ),
    "count_as_shocks": RulePart(
        pgettext_lazy("effect", "Count as so many Shocks"), c.CountAs(Counted.SHOCKS), _WEIGHT
    ),
    "narrate": RulePart(
        pgettext_lazy("effect", "Tell what happens in the story"), c.Narrate(""), {Blank.TEXT: "text"}
    ),
    "gain_continuity": RulePart(pgettext_lazy("effect", "Gain Continuity"), c.SetContinuity(on=True)),
    "lose_continuity": RulePart(pgettext_lazy("effect", "Lose Continuity"), c.SetContinuity(on=False)),
    "leave": RulePart(pgettext_lazy("effect", "Leave play"), c.Leave(dies=False)),
    "die": RulePart(pgettext_lazy("effect", "Die"), c.Leave(dies=True)),
}
