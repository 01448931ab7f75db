"""The rules that cards most often have, for a GM to start from. An empty blank is theirs to fill in."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from combat.abilities import FIGHTING, HEALTH, STABILITY
from combat.card_rules import consequences as c
from combat.card_rules import triggers as t
from combat.card_rules.measures import INTERVALS, MARGIN, Condition, Counted, Measure
from combat.card_rules.rules import Line, Rule, when, while_held


@dataclass(frozen=True)
class Pattern:
    label: StrOrPromise
    rule: Rule


_INTERVAL = t.At(t.Moment.INTERVAL)

PATTERNS = {
    "penalty": Pattern(_("A penalty while it is held"), while_held(c.Modify(-1))),
    "next_test": Pattern(_("A penalty to the next test"), when(t.RECEIPT, c.Modify(-2, next_only=True))),
    "loss": Pattern(_("It costs points when dealt"), when(t.RECEIPT, c.Lose(HEALTH, 2))),
    "cannot_fight": Pattern(
        _("Its holder cannot fight"), while_held(c.Forbid(c.Ban.TESTS, c.Scope(abilities=(FIGHTING,))))
    ),
    "treated": Pattern(_("An ally treats it with First Aid"), when(t.AllyTest("first_aid"), c.Shed())),
    "shaken_off": Pattern(_("Pass a test to discard it"), when(t.OffersTest(STABILITY), c.Shed())),
    "paid_off": Pattern(_("Pay to discard it"), when(t.Pays(HEALTH, 2), c.Shed())),
    "fades": Pattern(_("It goes after some intervals"), when(_INTERVAL, c.Shed(), times=2)),
    "story": Pattern(_("A story event discards it"), when(t.Story(""), c.Shed())),
    "worsens": Pattern(_("It worsens into another card"), when(_INTERVAL, c.Trade(""), times=2)),
    "table": Pattern(
        _("A d6 decides each interval"), when(_INTERVAL, Line(c.Lose(HEALTH), 1, 2), Line(c.Shed(), 5, 6))
    ),
    "demands": Pattern(
        _("It demands a test each interval"),
        when(t.DemandsTest(HEALTH), c.Shed(), Line(c.Lose(HEALTH), on_failure=True)),
    ),
    "fatal": Pattern(
        _("It kills if held when the scenario ends"), when(t.At(t.Moment.SCENARIO), c.Leave(dies=True))
    ),
    "grows": Pattern(
        _("A penalty that grows each interval"), when(t.RECEIPT, Line(c.Modify(-1), per=INTERVALS))
    ),
    "well_treated": Pattern(
        _("An ally treats it with a good margin"),
        when(t.AllyTest("first_aid"), Line(c.Shed(), only_if=Condition(MARGIN, 2))),
    ),
    "displaced": Pattern(
        _("The next Injury discards it"),
        when(t.OtherCard(taken=True, cards=Measure(Counted.INJURIES)), c.Shed()),
    ),
    "falters": Pattern(
        _("A d6 can spoil any test"),
        when(t.OwnTest(before=True), Line(c.Modify(1, next_only=True, sway=c.Sway.FAIL), 1, 1)),
    ),
    "other": Pattern(_("Another kind of rule"), when(_INTERVAL, c.Shed())),
}
