"""A card's rules in plain words, spoken to whoever holds it."""

from dataclasses import dataclass
from itertools import groupby
from typing import assert_never

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from combat.card_rules import consequences as c
from combat.card_rules import triggers as t
from combat.card_rules.measures import Counted
from combat.card_rules.rules import Line, Rule
from combat.hands.occasions import MINUTES_AN_HOUR
from rolnegro.campaigns.models import Campaign
from rolnegro.common.wording.numbers import either, listed, signed
from rolnegro.systems.gumshoe.cards.wording.measures import word_condition, word_one_card, word_per
from rolnegro.systems.gumshoe.cards.wording.others import word_for_others
from rolnegro.systems.gumshoe.cards.wording.terms import (
    of_kinds,
    scope_names,
    word_amount,
    word_minutes,
    word_points,
    word_price,
)
from rolnegro.systems.gumshoe.system import gumshoe_rules


@dataclass(frozen=True)
class WordedRule:
    """A sentence, and under it any outcomes that depend on a test or on the d6."""

    lead: str
    outcomes: list[str]

    def __str__(self) -> str:
        return " ".join([self.lead, *self.outcomes])


def word_rule(rule: Rule, campaign: Campaign) -> WordedRule:
    def joined(lines: list[Line]) -> str:
        return listed(_line(line, rule, campaign) for line in lines)

    if all(map(rule.is_standing, rule.lines)):
        return WordedRule(f"{capfirst(joined(list(rule.lines)))}.", [])
    lead, is_test = word_trigger(rule, campaign), isinstance(rule.trigger, t.Test)
    if not is_test and not any(line.is_on_table for line in rule.lines):
        return WordedRule(f"{lead}: {joined(list(rule.lines))}.", [])
    ordered = sorted(rule.lines, key=_case)
    groups = (list(lines) for case, lines in groupby(ordered, _case))
    return WordedRule(
        f"{lead}.", [f"{_word_case(one[0], is_test=is_test)}: {joined(one)}." for one in groups]
    )


def word_trigger(rule: Rule, campaign: Campaign) -> str:
    lead, notes = _trigger(rule.trigger, campaign), []
    if rule.times > 1 and rule.trigger == t.At(t.Moment.INTERVAL):
        lead = _("Every %(times)d intervals") % {"times": rule.times}
    elif rule.times > 1:
        counted = (
            _("it takes %(times)d successes")
            if isinstance(rule.trigger, t.Test)
            else _("it must happen %(times)d times")
        )
        notes.append(counted % {"times": rule.times})
    if rule.plus:
        raised = (
            _("+1 to the difficulty %(per)s") if isinstance(rule.trigger, t.Test) else _("1 more %(per)s")
        )
        notes.append(raised % {"per": word_per(rule.plus, campaign)})
    if rule.wait:
        waited = ngettext(
            "once you have held it for %(wait)d interval",
            "once you have held it for %(wait)d intervals",
            rule.wait,
        )
        notes.append(waited % {"wait": rule.wait})
    return f"{lead} ({'; '.join(notes)})" if notes else lead


def _line(line: Line, rule: Rule, campaign: Campaign) -> str:
    worded = word_consequence(line.consequence, campaign)
    if isinstance(rule.trigger, t.Exposes) and isinstance(line.consequence, c.OnAnyone):
        worded = word_for_others(line.consequence, campaign)
    if isinstance(line.consequence, c.ShedOther) and rule.is_played_by_holder:
        worded = _("discard %(card)s of your choice") % {"card": word_one_card(line.consequence.cards)}
    if isinstance(line.consequence, c.RefillOne) and rule.is_played_by_holder:
        worded = _("refill a pool of your choice") + _among(line.consequence.scope, campaign)
    if line.per:
        worded += f" {word_per(line.per, campaign)}"
    return f"{worded} ({word_condition(line.only_if, campaign)})" if line.only_if else worded


def word_consequence(consequence: c.Consequence, campaign: Campaign) -> str:
    match consequence:
        case c.Modify():
            return _modifier(consequence, campaign)
        case c.Lose() | c.Regain() | c.RefillOne() | c.CutRefills():
            return _points(consequence, campaign)
        case c.LoseEach() | c.LoseTested() | c.LoseShared():
            return _loss(consequence, campaign)
        case c.Forbid() | c.ForbidDiscards():
            return _ban(consequence, campaign)
        case c.Leave() | c.Narrate():
            return _outcome(consequence)
        case c.RaiseToll() | c.Hinder():
            return _burden(consequence, campaign)
        case c.Shed() | c.Trade() | c.Gain() | c.ShedOther() | c.Recall() | c.SetAside():
            return _move(consequence)
    return _mark(consequence)


def _points(change: c.Lose | c.Regain | c.RefillOne | c.CutRefills, campaign: Campaign) -> str:
    if isinstance(change, c.RefillOne):
        return _("refill the pool that lacks most") + _among(change.scope, campaign)
    if isinstance(change, c.CutRefills):
        cut = _("whenever you regain points, regain %(points)d fewer") % {"points": change.points}
        return cut + _among(change.scope, campaign)
    sentence = _("lose %(points)s") if isinstance(change, c.Lose) else _("regain %(points)s")
    return sentence % {"points": word_amount(change, campaign)}


def _among(scope: c.Scope, campaign: Campaign) -> str:
    return "" if scope.is_everything else f" ({either(scope_names(scope, campaign))})"


def _outcome(consequence: c.Leave | c.Narrate) -> str:
    if isinstance(consequence, c.Narrate):
        return consequence.text.rstrip(".")
    return _("you die") if consequence.dies else _("you leave play")


def _burden(burden: c.RaiseToll | c.Hinder, campaign: Campaign) -> str:
    if isinstance(burden, c.Hinder):
        return _("%(by)s to the difficulty when an ally tests %(ability)s for any of your cards") % {
            "by": signed(burden.points),
            "ability": gumshoe_rules(campaign).ability_name(burden.ability),
        }
    worded = _("%(by)s to the Toll that you pay") % {"by": signed(burden.by)}
    return f"{worded} ({burden.situation})" if burden.situation else worded


def _weight(change: c.CountAs) -> str:
    weight = change.weight
    if change.among is Counted.INJURIES:
        none = _("this card does not count as an Injury")
        some = ngettext(
            "this card counts as %(count)d Injury", "this card counts as %(count)d Injuries", weight
        )
    else:
        none = _("this card does not count as a Shock")
        some = ngettext("this card counts as %(count)d Shock", "this card counts as %(count)d Shocks", weight)
    return some % {"count": weight} if weight else none


def _move(consequence: c.Shed | c.Trade | c.Gain | c.ShedOther | c.Recall | c.SetAside) -> str:
    match consequence:
        case c.Shed():
            return _("discard this card")
        case c.Trade(title):
            return _("trade this card for “%(title)s”") % {"title": title}
        case c.Gain(title):
            return _("take “%(title)s” too") % {"title": title}
        case c.SetAside(on):
            return _("set this card aside") if on else _("this card comes back")
        case c.ShedOther(cards):
            return _("discard %(card)s (a Major one first)") % {"card": word_one_card(cards)}
        case c.Recall():
            return _("that card returns to your hand")
    assert_never(consequence)


def _mark(consequence: c.OnItself | c.CountAs) -> str:
    match consequence:
        case c.CountAs():
            return _weight(consequence)
        case c.SetContinuity(on):
            return _("this card gains Continuity") if on else _("this card loses Continuity")
        case c.AddTokens(points):
            put = ngettext("put %(count)d token on this card", "put %(count)d tokens on this card", points)
            return put % {"count": points}
        case c.RemoveTokens(points):
            take = ngettext(
                "take %(count)d token off this card", "take %(count)d tokens off this card", points
            )
            return take % {"count": points}
        case c.RenewTries():
            return _("everyone may try this card again")
        case c.ClearTokens():
            return _("remove this card’s tokens")
        case c.CallTest():
            return _("this card calls for its test")
    assert_never(consequence)


def _loss(loss: c.LoseEach | c.LoseTested | c.LoseShared, campaign: Campaign) -> str:
    if isinstance(loss, c.LoseTested):
        return _("lose %(points)d from the ability tested") % {"points": loss.points}
    names = scope_names(loss.scope, campaign)
    if isinstance(loss, c.LoseShared):
        return _("lose %(points)s from %(pools)s, shared out as you choose") % {
            "points": "1d6" if loss.extent is c.Extent.DIE else loss.points,
            "pools": either(names) if names else _("your pools"),
        }
    sentence = (
        _("lose %(points)d from each of your pools of %(scope)s")
        if names
        else _("lose %(points)d from every pool")
    )
    return sentence % {"points": loss.points, "scope": listed(names)}


def _case(line: Line) -> tuple[bool, bool, int, int]:
    return line.on_failure, line.is_on_table, line.low, line.high


def _word_case(line: Line, *, is_test: bool) -> str:
    result = _("On a failure") if line.on_failure else _("On a success")
    if not line.is_on_table:
        return result if is_test else _("Always")
    faces = str(line.low) if line.low == line.high else f"{line.low}–{line.high}"
    sentence = _("%(result)s, with %(faces)s on a d6") if is_test else _("With %(faces)s on a d6")
    return sentence % {"result": result, "faces": faces}


def _trigger(trigger: t.Trigger, campaign: Campaign) -> str:
    match trigger:
        case t.At(moment):
            return _moment(moment)
        case t.TimePasses() | t.MinutesPass() | t.NextScenario():
            return _time(trigger)
        case t.Story(event):
            return _("When the GM confirms “%(event)s”") % {"event": event}
        case t.Exposes(event):
            return _("For each other character of whom the GM confirms “%(event)s”") % {"event": event}
        case t.OwnTest() | t.OthersTest():
            return _watched_test(trigger, campaign)
        case t.SpendsPush() | t.OthersPush() | t.OtherCard():
            return _watch(trigger)
        case t.Pays() | t.AllyPays() | t.Chooses():
            return _payment(trigger, campaign)
        case t.OffersTest() | t.AllyTest() | t.DemandsTest():
            return _test(trigger, campaign)
    assert_never(trigger)


def _time(trigger: t.TimePasses | t.MinutesPass | t.NextScenario) -> str:
    if isinstance(trigger, t.NextScenario):
        return _("When the next scenario starts")
    minutes = trigger.minutes if isinstance(trigger, t.MinutesPass) else trigger.hours * MINUTES_AN_HOUR
    return (
        _("Every hour")
        if minutes == MINUTES_AN_HOUR
        else _("Every %(time)s") % {"time": word_minutes(minutes)}
    )


def _watch(trigger: t.SpendsPush | t.OthersPush | t.OtherCard) -> str:
    if isinstance(trigger, t.SpendsPush):
        return of_kinds(_("When you spend a Push"), trigger.kinds)
    if isinstance(trigger, t.OthersPush):
        return of_kinds(_("When another character in your scene spends a Push"), trigger.kinds)
    sentence = _("When you take %(card)s") if trigger.taken else _("When you discard %(card)s")
    return sentence % {"card": word_one_card(trigger.cards)}


def _payment(trigger: t.Payment | t.Chooses, campaign: Campaign) -> str:
    if isinstance(trigger, t.Chooses):
        lead = _("If you choose “%(option)s”") % {"option": trigger.option}
    else:
        sentence = (
            _("If you pay %(points)s") if isinstance(trigger, t.Pays) else _("If an ally pays %(points)s")
        )
        lead = sentence % {"points": word_price(trigger.pool, trigger.points, trigger.kinds, campaign)}
    return _("%(lead)s, once an interval") % {"lead": lead} if trigger.once else lead


def _moment(moment: t.Moment | None) -> str:
    return {
        None: _("When this card calls for it"),
        t.Moment.RECEIPT: _("When you take this card"),
        t.Moment.INTERVAL: _("When an interval passes"),
        t.Moment.CHAPTER: _("When the chapter ends"),
        t.Moment.SCENARIO: _("When the scenario ends"),
    }[moment]


def _test(trigger: t.Test, campaign: Campaign) -> str:
    values = {
        "ability": gumshoe_rules(campaign).ability_name(trigger.ability),
        "difficulty": trigger.difficulty,
    }
    if isinstance(trigger, t.DemandsTest):
        sentence = _("%(moment)s, you must test %(ability)s at difficulty %(difficulty)d")
        return sentence % {**values, "moment": _moment(trigger.moment)}
    if isinstance(trigger, t.AllyTest):
        lead = _("An ally may test %(ability)s at difficulty %(difficulty)d") % values
    else:
        lead = _("You may test %(ability)s at difficulty %(difficulty)d") % values
    if trigger.pool is None:
        return lead
    price = word_points(trigger.pool, trigger.points, campaign)
    return _("%(lead)s, after paying %(points)s") % {"lead": lead, "points": price}


def _watched_test(trigger: t.OwnTest | t.OthersTest, campaign: Campaign) -> str:
    scope = trigger.scope
    test = (
        _("a test")
        if scope.is_everything
        else _("a test of %(scope)s") % {"scope": either(scope_names(scope, campaign))}
    )
    if isinstance(trigger, t.OwnTest) and trigger.before:
        return _("Before %(test)s") % {"test": test}
    own = {
        t.RequiredResult.ANY: _("When you take %(test)s"),
        t.RequiredResult.SUCCESS: _("When you pass %(test)s"),
        t.RequiredResult.FAILURE: _("When you fail %(test)s"),
    }
    others = {
        t.RequiredResult.ANY: _("When another character in your scene takes %(test)s"),
        t.RequiredResult.SUCCESS: _("When another character in your scene passes %(test)s"),
        t.RequiredResult.FAILURE: _("When another character in your scene fails %(test)s"),
    }
    lead = (own if isinstance(trigger, t.OwnTest) else others)[trigger.result] % {"test": test}
    if not trigger.by:
        return lead
    if trigger.result is t.RequiredResult.ANY and isinstance(trigger, t.OwnTest):
        return _("%(lead)s and pass or fail by %(by)d or more") % {"lead": lead, "by": trigger.by}
    return _("%(lead)s by %(by)d or more") % {"lead": lead, "by": trigger.by}


def _modifier(modifier: c.Modify, campaign: Campaign) -> str:
    names = scope_names(modifier.scope, campaign)
    if modifier.sway is not c.Sway.ADD:
        sentence = _setback(modifier)
    elif modifier.next_only:
        sentence = (
            _("%(value)s to your next test of %(scope)s") if names else _("%(value)s to your next test")
        )
    else:
        sentence = _("%(value)s to your tests of %(scope)s") if names else _("%(value)s to all your tests")
    worded = sentence % {
        "value": signed(modifier.value),
        "by": modifier.value,
        "scope": (either if modifier.next_only else listed)(names),
    }
    return f"{worded} ({modifier.situation})" if modifier.situation else worded


def _setback(modifier: c.Modify) -> str:
    if modifier.sway is c.Sway.WORSEN:
        everything, some = (
            _("your failures miss by %(by)d more"),
            _("your failures at %(scope)s miss by %(by)d more"),
        )
    elif modifier.next_only:
        everything, some = (
            _("your next test fails by at least %(by)d"),
            _("your next test of %(scope)s fails by at least %(by)d"),
        )
    else:
        everything, some = (
            _("all your tests fail by at least %(by)d"),
            _("your tests of %(scope)s fail by at least %(by)d"),
        )
    return everything if modifier.scope.is_everything else some


def _ban(forbid: c.Forbid | c.ForbidDiscards, campaign: Campaign) -> str:
    if isinstance(forbid, c.ForbidDiscards):
        return _("you cannot discard %(card)s") % {"card": word_one_card(forbid.cards)}
    if forbid.ban is c.Ban.PUSHES:
        return of_kinds(_("you cannot spend Pushes"), forbid.kinds)
    everything, some = {
        c.Ban.TESTS: (_("you cannot take tests"), _("you cannot take tests of %(scope)s")),
        c.Ban.SPENDS: (_("you cannot spend points"), _("you cannot spend points of %(scope)s")),
        c.Ban.ADVANCEMENT: (_("you cannot spend advancement points"),) * 2,
        c.Ban.REFILLS: (_("you cannot refill any pool"), _("you cannot regain points of %(scope)s")),
    }[forbid.ban]
    return (
        everything
        if forbid.scope.is_everything
        else some % {"scope": either(scope_names(forbid.scope, campaign))}
    )
