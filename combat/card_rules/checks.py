"""What makes a card's rules, and a whole deck, fit to play."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter

from combat.card_rules import consequences as c
from combat.card_rules import triggers as t
from combat.card_rules.measures import FACE, INTERVALS, MARGIN, TOKENS, Counted
from combat.card_rules.rules import Line, Rule
from combat.cards import Card
from combat.margins import SIDES
from combat.refusals import Refusal

MOST_RULES = 8
MOST_LINES = 8
MOST_POINTS = 20
"""The bound of a modifier, a payment, a difficulty, a margin, a count of times and a wait."""
MOST_HOURS = 24 * 365
MOST_MINUTES = 180
MOST_WEIGHT = 2
MOST_DESCENDANTS = 40
"""The cards that one card can lead to, counting each way to each."""


class Flaw(Refusal):
    """A card or a deck that cannot be saved as it is."""


def check_card(card: Card, abilities: Collection[str]) -> None:
    """Raises the card's first `Flaw`. One that lies in a rule gives that rule's place, from 1, as `rule`."""
    if len(card.rules) > MOST_RULES:
        raise Flaw("too_many_rules", limit=MOST_RULES)
    for number, rule in enumerate(card.rules, 1):
        check_rule(rule, number, abilities)
        if _counts_too_soon(rule, card.rules[: number - 1]):
            raise Flaw("counted_too_soon", rule=number)


def check_deck(deck: Mapping[str, Card]) -> None:
    """Every trade leads to a card of the deck, and none leads back. A flaw names a `card` at fault."""
    for card in deck.values():
        for title in card.leads_to:
            if title not in deck:
                raise Flaw("unknown_card", card=card.title, missing=title)
    try:
        order = list(TopologicalSorter({title: card.leads_to for title, card in deck.items()}).static_order())
    except CycleError as error:
        loop = error.args[1][::-1]
        raise Flaw("trade_loop", card=loop[0], loop=" → ".join(loop)) from None
    descendants: dict[str, int] = {}
    for title in order:
        descendants[title] = sum(1 + descendants[later] for later in deck[title].leads_to)
        if descendants[title] > MOST_DESCENDANTS:
            raise Flaw("too_many_stages", card=title, limit=MOST_DESCENDANTS)


def _counts_too_soon(rule: Rule, earlier: Sequence[Rule]) -> bool:
    """Whether something that happens once, at the deal, needs a count that is always 0 then."""
    if rule.trigger != t.RECEIPT:
        return False
    before = (line.consequence for one in earlier if one.trigger == t.RECEIPT for line in one.lines)
    zeros = [INTERVALS] if any(isinstance(one, c.AddTokens) for one in before) else [INTERVALS, TOKENS]
    return any(
        line.per in zeros or (line.only_if and line.only_if.measure in zeros and not line.only_if.admits(0))
        for line in rule.lines
        if not rule.is_standing(line)
    )


def check_rule(rule: Rule, number: int, abilities: Collection[str]) -> None:
    """Raises the first `Flaw` that a rule has whatever the card's other rules are."""
    if not 1 <= len(rule.lines) <= MOST_LINES:
        raise Flaw("rule_length", rule=number, limit=MOST_LINES)
    parts = [rule.trigger, *(line.consequence for line in rule.lines)]
    pools = [one.name for one in rule.measures if one.counted is Counted.POOL and one.name != c.PUSHES]
    for name in (*pools, *(name for part in parts for name in _abilities_in(part))):
        if name not in abilities:
            raise Flaw("unknown_ability", rule=number, name=name)
    bounded = [(rule.times, 1, MOST_POINTS), (rule.wait, 0, MOST_POINTS)]
    for only_if in filter(None, (line.only_if for line in rule.lines)):
        bounded += [(bound, 0, MOST_POINTS) for bound in (only_if.least, only_if.most or 0)]
    for value, least, most in (*bounded, *(bounds for part in parts for bounds in _numbers_in(part))):
        if not least <= value <= most:
            raise Flaw("number_out_of_range", rule=number, value=value, least=least, most=most)
    if fault := _trigger_fault(rule) or next(
        filter(None, (_line_fault(one, rule) or _measure_fault(one, rule) for one in rule.lines)), ""
    ):
        raise Flaw(fault, rule=number)


def _trigger_fault(rule: Rule) -> str:
    trigger = rule.trigger
    demanded_at = trigger.moment if isinstance(trigger, t.DemandsTest) else None
    if (trigger == t.RECEIPT or demanded_at is t.Moment.RECEIPT) and (rule.times, rule.wait) != (1, 0):
        return "received_once"
    if demanded_at is t.Moment.SCENARIO:
        return "demanded_too_late"
    if rule.plus and (rule.plus in (MARGIN, FACE) or not isinstance(trigger, t.Test | t.Payment)):
        return "nothing_to_raise"
    if isinstance(trigger, t.Chooses) and not trigger.option.strip():
        return "choice_unnamed"
    if isinstance(trigger, t.Exposes) and not _suits_others(rule):
        return "not_for_others"
    if isinstance(trigger, t.OthersTest | t.OthersPush) and any(
        isinstance(one.consequence, c.Perilous) and one.consequence != c.SetAside() for one in rule.lines
    ):
        return "unwarned_peril"
    return "story_unnamed" if isinstance(trigger, t.Story | t.Exposes) and not trigger.event.strip() else ""


def _suits_others(rule: Rule) -> bool:
    return rule.times == 1 and all(
        isinstance(one.consequence, c.OnAnyone) and not one.measures for one in rule.lines
    )


def _line_fault(line: Line, rule: Rule) -> str:
    what = line.consequence
    if not 1 <= line.low <= line.high <= SIDES:
        return "bad_faces"
    if line.on_failure and not isinstance(rule.trigger, t.Test):
        return "nothing_to_fail"
    if isinstance(what, c.Forbid) and what.ban is c.Ban.PUSHES and not what.scope.is_everything:
        return "pushes_have_no_scope"
    if isinstance(what, c.LoseTested) and not isinstance(rule.trigger, t.OwnTest):
        return "nothing_tested"
    if isinstance(what, c.Recall) and not (isinstance(rule.trigger, t.OtherCard) and not rule.trigger.taken):
        return "nothing_to_recall"
    if isinstance(what, c.Narrate) and not what.text.strip():
        return "nothing_to_tell"
    if isinstance(what, c.Gain) and what.lent and not isinstance(rule.trigger, t.Exposes):
        return "nobody_to_lend_to"
    return "modifier_of_nothing" if isinstance(what, c.Modify) and not what.value else ""


def _measure_fault(line: Line, rule: Rule) -> str:
    what, only_if = line.consequence, line.only_if
    if only_if and only_if.most is not None and only_if.most < only_if.least:
        return "empty_range"
    if line.per and not (isinstance(what, c.Numbered) and getattr(what, "extent", "fixed") == c.Extent.FIXED):
        return "nothing_to_grow"
    if MARGIN in line.measures and not isinstance(rule.trigger, t.Test):
        return "no_margin"
    if FACE in line.measures and not (isinstance(what, c.Modify) and rule.is_standing(line)):
        return "no_face"
    # The spend moves a pool, so the odds of a test could not be shown if a pool could sway it.
    moves_points = isinstance(what, c.OnPools)
    is_a_ban = isinstance(what, c.Forbid | c.ForbidDiscards)
    sways = (rule.is_standing(line) and not is_a_ban) or (rule.acts_before_tests and not moves_points)
    return "pool_sways_test" if sways and any(one.counted is Counted.POOL for one in line.measures) else ""


def _abilities_in(part: t.Trigger | c.Consequence) -> Iterator[str]:
    if isinstance(
        part, t.WatchedTest | c.Modify | c.Forbid | c.LoseEach | c.LoseShared | c.RefillOne | c.CutRefills
    ):
        yield from part.scope.abilities
    if isinstance(part, t.Test | c.Hinder):
        yield part.ability
    if isinstance(part, t.Chosen | c.Lose | c.Regain) and part.pool is not None and part.pool != c.PUSHES:
        yield part.pool


def _numbers_in(part: t.Trigger | c.Consequence) -> Iterator[tuple[int, int, int]]:
    """Each number in a trigger or a consequence, with the least and the most that it may be."""
    if isinstance(
        part,
        t.Chosen
        | c.Rollable
        | c.Hinder
        | c.CutRefills
        | c.LoseEach
        | c.LoseTested
        | c.AddTokens
        | c.RemoveTokens,
    ):
        yield part.points, 1, MOST_POINTS
    if isinstance(part, t.Test):
        yield part.difficulty, 1, MOST_POINTS
    elif isinstance(part, t.TimePasses):
        yield part.hours, 1, MOST_HOURS
    elif isinstance(part, t.MinutesPass):
        yield part.minutes, 1, MOST_MINUTES
    elif isinstance(part, c.CountAs):
        yield part.weight, 0, MOST_WEIGHT
    elif isinstance(part, t.WatchedTest):
        yield part.by, 0, MOST_POINTS
    elif isinstance(part, c.Modify):
        yield part.value, -MOST_POINTS if part.sway is c.Sway.ADD else 1, MOST_POINTS
    elif isinstance(part, c.RaiseToll):
        yield part.by, 1, MOST_POINTS
