"""The editor's rules, from stored to drawn to sent, with no database."""

from dataclasses import replace

import pytest
from django.http import QueryDict
from django.template.loader import render_to_string
from hypothesis import given, settings
from hypothesis import strategies as st

from combat.abilities import DEFAULTS, AbilityClass
from combat.card_rules import consequences as c
from combat.card_rules import triggers as t
from combat.card_rules.checks import MOST_HOURS, MOST_LINES, MOST_POINTS, MOST_RULES, check_card
from combat.card_rules.measures import Condition, Counted, Measure
from combat.card_rules.rules import Line, Rule, when, while_held
from combat.cards import Severity
from rolnegro.campaigns.models import Campaign
from rolnegro.decks.models import Card, CardKind
from rolnegro.systems.gumshoe.abilities.ability_list import Ability
from rolnegro.systems.gumshoe.cards.editor.actions import CardDraft, fill_card
from rolnegro.systems.gumshoe.cards.editor.forms import CardForm
from rolnegro.systems.gumshoe.cards.editor.patterns import PATTERNS
from rolnegro.systems.gumshoe.cards.editor.posted_rules import as_posted
from rolnegro.systems.gumshoe.cards.editor.rule_parts import CONSEQUENCES, TRIGGERS
from rolnegro.systems.gumshoe.cards.wording.rules import word_rule
from tests.campaigns.rules import gumshoe_with
from tests.decks.browsing import _Controls

KEPT = ["fighting", "health", "stability", "first_aid", "stealth"]
CAMPAIGN = Campaign(
    **gumshoe_with(ability_list=tuple(Ability(key, DEFAULTS[key], retired=key == "stealth") for key in KEPT))
)
TITLES = ["Fever", '"Old" <wound>']
BASICS = {"title": "Cut", "kind": "injury", "severity": "minor", "counts_as": "1"}
PENALTY = while_held(c.Modify(-1))


def editor(rules=(), sent=None):
    card = fill_card(Card(), CardDraft("Cut", CardKind.INJURY, Severity.MINOR, rules=tuple(rules)))
    if sent is None:
        return CardForm(None, CAMPAIGN, card, TITLES)
    data = QueryDict(mutable=True)
    for name, value in (BASICS | sent).items():
        data.setlist(name, value if isinstance(value, list) else [value])
    return CardForm(data, CAMPAIGN, card, TITLES)


def drawn(form):
    controls = _Controls()
    for rule in form.rules:
        controls.feed(render_to_string("systems/gumshoe/cards/editor/rule.html", {"rule": rule}))
    return controls.sent


def spelt(*rules):
    return dict(as_posted(rules).lists())


def saved(form):
    assert form.is_valid(), form.errors
    return form.draft().rules


abilities, points = st.sampled_from(KEPT), st.integers(1, MOST_POINTS)
pools = abilities | st.just(c.PUSHES)
words = st.text("añ <&\"'", max_size=6) | st.just("long " * 50)
scopes = st.builds(
    c.Scope, *(st.lists(one, max_size=3).map(tuple) for one in (st.sampled_from(AbilityClass), abilities))
)
triggers = st.one_of(
    st.builds(t.At, st.sampled_from(t.Moment)),
    st.builds(t.TimePasses, st.integers(1, MOST_HOURS)),
    st.builds(t.Story, words.filter(str.strip)),
    st.builds(t.OwnTest, scopes, st.sampled_from(t.RequiredResult), st.integers(0, MOST_POINTS)),
    *(st.builds(kind, pools, points) for kind in (t.Pays, t.AllyPays)),
    *(st.builds(kind, abilities, points) for kind in (t.OffersTest, t.AllyTest)),
    st.builds(t.DemandsTest, abilities, points, st.sampled_from(list(t.Moment)[:-1])),
)
consequences = st.one_of(
    st.sampled_from([c.Shed(), c.Forbid(c.Ban.PUSHES)]),
    st.builds(c.Modify, st.integers(-MOST_POINTS, MOST_POINTS).filter(bool), scopes, st.booleans(), words),
    *(st.builds(kind, st.sampled_from(TITLES)) for kind in (c.Trade, c.Gain)),
    *(st.builds(kind, pools, points, st.sampled_from(c.Extent)) for kind in (c.Lose, c.Regain)),
    st.builds(c.Forbid, st.sampled_from([c.Ban.TESTS, c.Ban.SPENDS, c.Ban.REFILLS]), scopes),
    *(st.builds(kind, st.booleans()) for kind in (c.Leave, c.SetContinuity)),
    st.builds(c.RaiseToll, points),
)


@st.composite
def rules(draw):
    trigger, lines = draw(triggers), []
    for what in draw(st.lists(consequences, min_size=1, max_size=3)):
        low, high = sorted(draw(st.tuples(st.integers(1, 6), st.integers(1, 6))))
        lines.append(Line(what, low, high, isinstance(trigger, t.Test) and draw(st.booleans())))
    if getattr(trigger, "moment", None) is t.Moment.RECEIPT:
        return Rule(trigger, tuple(lines))
    return Rule(trigger, tuple(lines), draw(points), draw(st.integers(0, MOST_POINTS)))


@settings(max_examples=20)
@given(st.lists(rules(), min_size=1, max_size=2))
def test_any_playable_rules_survive_being_opened_and_saved(stored):
    form = editor(stored, drawn(editor(stored)))
    assert saved(form) == tuple(stored)
    check_card(form.draft().as_rule(), KEPT)


def test_every_trigger_and_effect_can_be_written_on_a_new_card():
    values = {"ability": "health", "pool": "pushes", "event": "rain", "title": "Fever", "kinds": "Law"}
    values |= {"option": "Run", "text": "you run"}

    def complete(part):
        return replace(part.model, **{name: values[name] for name in part.blanks.values() if name in values})

    written = [when(complete(part), c.Lose("health")) for part in TRIGGERS.values()]
    needs = {"recall": t.OtherCard(taken=False), "lose_tested": t.OwnTest(), "lend": t.Exposes("rain")}
    written += [when(needs.get(code, t.RECEIPT), complete(part)) for code, part in CONSEQUENCES.items()]
    for rule in written:
        assert saved(editor(sent=spelt(rule))) == (rule,)


@pytest.mark.parametrize("counted", Counted)
def test_every_measure_can_be_written_and_is_worded(counted):
    measure = Measure(counted, {Counted.TITLED: TITLES[1], Counted.POOL: "health"}.get(counted, ""))
    line = Line(c.Lose("health"), only_if=Condition(measure, 0, 2), per=measure)
    rule = Rule(t.AllyTest("health"), (line,), plus=None if counted is Counted.MARGIN else measure)
    if counted is Counted.FACE:
        rule = when(t.RECEIPT, replace(line, consequence=c.Modify(-1)))
    assert saved(editor(sent=drawn(editor([rule])))) == (rule,)
    assert "(with 0 to 2 " in str(word_rule(rule, CAMPAIGN))


@pytest.mark.parametrize("code", PATTERNS)
def test_a_pattern_is_ready_but_for_what_only_the_gm_knows(code):
    sent = drawn(editor(sent={"preview": f"add:{code}"}))
    blank = {"story": {"r1-event": "rain"}, "worsens": {"r1-e1-title": "Fever"}}.get(code, {})
    assert editor(sent=sent).is_valid() == (not blank)
    if not blank:
        assert saved(editor(sent=sent)) == (PATTERNS[code].rule,)
    assert len(saved(editor(sent=sent | blank))) == 1


def test_rules_and_effects_come_and_go_without_touching_the_rest():
    paid = when(t.Pays("health", 3), c.Regain("stability"))
    sent = spelt(PENALTY, paid)
    for button in ("extend:r2", "remove:r2-e1", "remove:r1", "add:penalty", "add:nonsense", "extend:r9"):
        sent = drawn(editor(sent=sent | {"preview": button}))
    assert saved(editor(sent=sent)) == (when(paid.trigger, c.Shed()), PENALTY)


def test_the_long_lists_of_a_fold_are_drawn_only_once_it_is_opened():
    sent = drawn(editor([when(t.Pays("health", 3), c.Regain("stability"))]))
    assert not {"r1-plus", "r1-e1-measure", "r1-e1-per"} & set(sent)
    for field in "r1-plus", "r1-e1-measure":
        sent = drawn(editor(sent=sent | {"preview": f"unfold:{field}"}))
    assert {"r1-plus", "r1-e1-measure", "r1-e1-per"} <= set(sent)


def test_a_new_blank_is_suggested_in_a_preview_and_never_in_a_save():
    sent = spelt(PENALTY) | {"r1-trigger": "time"}
    assert drawn(editor(sent=sent | {"preview": ""}))["r1-hours"] == ["24"]
    assert not editor(sent=sent).is_valid()


def test_a_retired_ability_is_offered_only_by_a_card_that_names_it():
    stored = when(t.OffersTest("stealth"), c.Shed())
    harder = spelt(stored) | {"r1-difficulty": "6"}
    assert saved(editor([stored], harder)) == (when(t.OffersTest("stealth", 6), c.Shed()),)
    assert "no longer on offer" in editor(sent=harder).rules[0].errors["ability"][0]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"r2-e1-value": "0"}, "Rule 2: a modifier of 0"),
        ({"r2-e1-value": "a bit"}, "whole number"),
        ({"r2-e1-low": "5", "r2-e1-high": "2"}, "Rule 2: the faces"),
        ({"r2-e1-outcome": "failure"}, "Rule 2 has no test"),
        ({"r2-e1-least": "2"}, "Choose what to count"),
        ({"r2-e1-per": "margin"}, "no margin to count"),
        ({"r2-wait": "1"}, "Rule 2: a card is dealt only once"),
        ({"r2-e1-scope": "flying"}, "no longer on offer"),
        ({"r2-e1-effect": "trade", "r2-e1-title": "Deleted"}, "no longer on offer"),
        ({"r2-trigger": "eclipse"}, "no longer on offer"),
    ],
)
def test_a_mistake_is_named_in_its_rule(change, message):
    form = editor(sent=spelt(PENALTY, PENALTY) | change)
    assert form.non_field_errors() == ["Nothing was saved yet. Check what is marked in rule 2."]
    assert message in render_to_string("systems/gumshoe/cards/editor/rule.html", {"rule": form.rules[1]})


def test_nothing_is_added_past_the_limits():
    sent = spelt(when(t.RECEIPT, *[c.Shed()] * MOST_LINES), *[PENALTY] * (MOST_RULES - 1))
    assert len(editor(sent=sent | {"preview": "add:penalty"}).rules) == MOST_RULES
    assert len(editor(sent=sent | {"preview": "extend:r1"}).rules[0].lines) == MOST_LINES


@pytest.mark.parametrize(
    ("rule", "sentence"),
    [
        (PATTERNS["fades"].rule, "Every 2 intervals: discard this card."),
        (when(t.TimePasses(1), c.Lose("health")), "Every hour: lose 1 point of Health."),
        (when(t.TimePasses(48), c.Shed()), "Every 2 days: discard this card."),
    ],
)
def test_a_repeating_rule_reads_plainly(rule, sentence):
    assert str(word_rule(rule, CAMPAIGN)) == sentence


@pytest.mark.parametrize(
    "effect",
    [
        *(
            move(pool, extent=extent)
            for move in (c.Lose, c.Regain)
            for pool in ("health", c.PUSHES)
            for extent in c.Extent
        ),
        c.LoseEach(1),
        c.LoseEach(1, c.Scope(abilities=("health",))),
        c.Gain("Cut"),
        c.Gain("Cut", lent=True),
        c.ShedOther(),
    ],
)
def test_what_happens_to_others_is_not_said_of_the_holder(effect):
    said = str(word_rule(when(t.Exposes("they see it"), effect), CAMPAIGN)).partition(": ")[2]
    assert said.startswith("they ")
    assert "you" not in said
