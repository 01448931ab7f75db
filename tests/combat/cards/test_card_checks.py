import pytest

from combat.abilities import DEFAULTS
from combat.card_rules import consequences as c
from combat.card_rules import triggers as t
from combat.card_rules.checks import MOST_RULES, Flaw, check_card, check_deck
from combat.card_rules.measures import FACE, INTERVALS, TOKENS, Condition, Counted
from combat.card_rules.rules import Line, when, while_held
from combat.cards import Card, Harm, Severity
from tests.combat.cards.hand import card

SHED, REST, TAROT = c.Shed(), t.Story("rest"), c.Scope(abilities=("tarot",))
SOUND = when(REST, SHED)
SWELLS = Line(c.CountAs(Counted.INJURIES, 2), only_if=Condition(TOKENS, 1))


def flaw(check, *args):
    with pytest.raises(Flaw) as found:
        check(*args)
    return found.value.code, found.value.params


def deck(**leads):
    rules = {title: tuple(when(REST, c.Trade(one)) for one in later) for title, later in leads.items()}
    return {title: Card(title, (Harm.INJURY,), Severity.MINOR, rules=rules[title]) for title in leads}


FLAWED = {
    "rule_length": [when(REST), when(REST, *[SHED] * 9)],
    "unknown_ability": [
        while_held(c.Modify(-1, TAROT)),
        while_held(c.Forbid(c.Ban.TESTS, TAROT)),
        when(t.OwnTest(TAROT), SHED),
        when(t.OffersTest(c.PUSHES), SHED),
        *(when(REST, kind("tarot")) for kind in (c.Lose, c.Regain)),
        *(when(kind("tarot"), SHED) for kind in (t.Pays, t.AllyPays, t.AllyTest, t.DemandsTest)),
    ],
    "number_out_of_range": [
        when(REST, SHED, times=0),
        when(REST, SHED, wait=-1),
        when(t.Pays("health", 0), SHED),
        when(t.TimePasses(0), SHED),
        when(t.AllyTest("health", 21), SHED),
        when(t.OwnTest(by=-1), SHED),
        when(REST, c.Lose("health", -1)),
        while_held(c.Modify(-21)),
        while_held(c.RaiseToll(0)),
    ],
    "received_once": [
        when(t.RECEIPT, SHED, times=2),
        when(t.DemandsTest("health", 4, t.Moment.RECEIPT), SHED, wait=1),
    ],
    "counted_too_soon": [
        when(t.RECEIPT, SWELLS),
        when(t.RECEIPT, c.AddTokens(), SWELLS),
        when(t.RECEIPT, Line(SHED, only_if=Condition(INTERVALS, 2))),
        when(t.RECEIPT, Line(c.Lose("health"), per=TOKENS)),
    ],
    "no_face": [when(t.OwnTest(), Line(SHED, only_if=Condition(FACE)))],
    "unwarned_peril": [when(t.OthersTest(), c.Leave(dies=True)), when(t.OthersPush(), c.SetAside(on=False))],
    "demanded_too_late": [when(t.DemandsTest("health", 4, t.Moment.SCENARIO), SHED)],
    "story_unnamed": [when(t.Story(" "), SHED)],
    "bad_faces": [when(REST, Line(SHED, *faces)) for faces in [(0, 3), (4, 3), (5, 7)]],
    "nothing_to_fail": [when(t.OwnTest(), Line(SHED, on_failure=True))],
    "pushes_have_no_scope": [while_held(c.Forbid(c.Ban.PUSHES, c.Scope(abilities=("health",))))],
    "modifier_of_nothing": [while_held(c.Modify(0))],
}


@pytest.mark.parametrize("code", FLAWED)
def test_a_flaw_names_its_rule(code):
    for rule in FLAWED[code]:
        found, params = flaw(check_card, card(SOUND, rule), DEFAULTS)
        assert (found, params["rule"]) == (code, 2), rule


def test_tokens_can_be_counted_later_or_by_what_lasts_or_once_the_deal_has_put_some():
    check_card(card(when(REST, SWELLS), when(t.RECEIPT, Line(c.Modify(-1), per=TOKENS))), DEFAULTS)
    check_card(card(when(t.RECEIPT, Line(c.AddTokens(), 1, 3)), when(t.RECEIPT, SWELLS)), DEFAULTS)


def test_a_card_has_only_so_many_rules():
    check_card(card(*[SOUND] * MOST_RULES), DEFAULTS)
    assert flaw(check_card, card(*[SOUND] * (MOST_RULES + 1)), DEFAULTS)[0] == "too_many_rules"


def test_a_trade_must_lead_to_a_card_of_the_deck():
    assert flaw(check_deck, deck(A="B")) == ("unknown_card", {"card": "A", "missing": "B"})


def test_a_loop_of_trades_is_told_in_the_order_that_it_would_run():
    assert flaw(check_deck, deck(A="A")) == ("trade_loop", {"card": "A", "loop": "A → A"})
    code, params = flaw(check_deck, deck(D="A", A="B", B="C", C="A"))
    assert code == "trade_loop"
    assert params["loop"] in {"A → B → C → A", "B → C → A → B", "C → A → B → C"}


def test_two_ways_to_one_card_are_no_loop_but_they_cannot_multiply_without_end():
    check_deck(deck(A="BC", B="D", C="D", D=""))
    code, params = flaw(check_deck, deck(A="BBB", B="CCC", C="DDD", D="EEE", E=""))
    assert (code, params["card"]) == ("too_many_stages", "A")
