"""Random decks that pass the checks, and fights with their cards."""

from dataclasses import replace
from functools import cache
from random import Random

from combat.abilities import DEFAULTS, AbilityClass
from combat.card_rules import consequences as c
from combat.card_rules import triggers as t
from combat.card_rules.checks import Flaw, check_card, check_deck
from combat.card_rules.measures import (
    ANY_CARD,
    FACE,
    INTERVALS,
    MARGIN,
    MISS,
    TOKENS,
    Condition,
    Counted,
    Measure,
)
from combat.card_rules.rules import Line, Rule
from combat.cards import Card, Harm, Severity, Stakes
from tests.combat.fight.random_play import ABILITIES, random_fight
from tests.combat.table import sheet

REST, DARK = t.Story("rest"), "in the dark"
SCOPES = [c.EVERYTHING, c.Scope((AbilityClass.PHYSICAL,)), c.Scope(abilities=("stability",))]
CARDS = [ANY_CARD, ANY_CARD, Measure(Counted.INJURIES), Measure(Counted.TITLED, "Card 0")]
MEASURES = [*CARDS, INTERVALS, MARGIN, TOKENS, TOKENS, Measure(Counted.POOL, "health")]
HARMS = [(Harm.INJURY,), (Harm.SHOCK,), (Harm.INJURY, Harm.SHOCK)]
ENTWINED, CHANGING, REACHING = 1000, 2000, 3000
BANS = [ban for ban in c.Ban if ban is not c.Ban.ADVANCEMENT]


@cache
def random_deck(seed, *, for_fights=False):
    """Six cards that are ready to deal. One `for_fights` has only the triggers that a fight can meet.

    From seed `ENTWINED` on, cards also count things, answer one another and act before tests.
    From `CHANGING` on, they also change their weight, count minutes or their miss, and leave choices.
    From `REACHING` on, they also look at the die, are set aside, bear on refills and answer others' tests.
    """
    random, deck = Random(seed), {}
    while len(deck) < 6:
        card = Card(
            f"Card {len(deck)}",
            random.choice(HARMS),
            Severity.MINOR,
            rules=tuple(_rule(random, list(deck), for_fights) for _ in range(random.randint(1, 3))),
            counts_as=random.choice([1, 1, 1, 1, 2]),
            continuity=random.random() < 0.3,
            nonlethal=random.random() < 0.5,
        )
        if seed >= ENTWINED:
            card = replace(card, rules=tuple(_entwined(random, rule) for rule in card.rules))
        if seed >= CHANGING:
            card = replace(card, rules=tuple(_changing(random, rule, for_fights) for rule in card.rules))
        if seed >= REACHING:
            card = replace(card, rules=tuple(_reaching(random, rule) for rule in card.rules))
        try:
            check_card(card, DEFAULTS)
            check_deck(deck | {card.title: card})
        except Flaw:
            continue
        deck[card.title] = card
    return [card.linked_to(deck) for card in deck.values()]


@cache
def ruled_fight(seed, *, other_scenes=True):
    random, deck = Random(seed), random_deck(seed, for_fights=True)

    def cards(fight, sheets):
        stakes = Stakes(*(tuple(random.sample(deck, random.randint(1, 2))) for _ in range(2)))
        hands = {who: sheet(*random.choices(deck, k=random.randint(0, 2))).hand for who in sheets}
        dealt = {who: replace(one, hand=hands[who]) for who, one in sheets.items()}
        return replace(fight, foe=replace(fight.foe, stakes=stakes)), dealt

    return random_fight(random, other_scenes=other_scenes, cards=cards)


def _rule(random, titles, for_fights):
    trigger = _trigger(random, for_fights)
    lines = tuple(
        Line(
            _consequence(random, titles),
            *random.choice([(1, 6), (1, 6), (1, 6), (1, 6), (1, 3), (3, 6)]),
            on_failure=isinstance(trigger, t.Test) and random.random() < 0.4,
        )
        for _ in range(random.randint(1, 3))
    )
    once = trigger == t.RECEIPT or random.random() < 0.7
    return Rule(trigger, lines) if once else Rule(trigger, lines, random.randint(1, 2), random.randint(0, 1))


def _trigger(random, for_fights):
    ability, pool = random.choice(ABILITIES), random.choice([*ABILITIES, c.PUSHES])
    moment = random.choice(list(t.Moment))
    own = t.OwnTest(random.choice(SCOPES), random.choice(list(t.RequiredResult)), random.choice([0, 0, 2]))
    others = [t.At(moment), t.TimePasses(random.choice([1, 8])), REST, t.Pays(pool), t.AllyPays(pool)]
    tests = [t.OffersTest(ability), t.AllyTest(ability), t.DemandsTest(ability, 4, moment)]
    return random.choice([t.RECEIPT, own, *([] if for_fights else others + tests)])


def _consequence(random, titles):
    scope, ban = random.choice(SCOPES), random.choice(BANS)
    points = random.choice([*ABILITIES, c.PUSHES]), random.randint(1, 3), random.choice(list(c.Extent))
    return random.choice(
        [
            c.Leave(random.random() < 0.5) if random.random() < 0.3 else c.Shed(),
            c.Modify(random.choice([-2, -1, 1]), scope, random.random() < 0.4, random.choice(["", DARK])),
            c.Lose(*points),
            c.Regain(*points),
            c.Forbid(ban, c.EVERYTHING if ban is c.Ban.PUSHES else scope),
            c.SetContinuity(random.random() < 0.5),
            c.RaiseToll(),
            *(kind(random.choice(titles)) for kind in (c.Trade, c.Gain) if titles),
        ]
    )


def _entwined(random, rule):
    scope, cards = random.choice(SCOPES), random.choice(CARDS)
    triggers = [
        t.OtherCard(True, cards),
        t.OtherCard(False, cards),
        t.OwnTest(scope, before=True),
        t.SpendsPush(),
    ]
    triggers += [
        t.OffersTest("health", 4, random.choice(["health", c.PUSHES])),
        t.DemandsTest("health", 4, None),
    ]
    setback = c.Modify(2, scope, random.random() < 0.5, sway=random.choice([c.Sway.FAIL, c.Sway.WORSEN]))
    others = [c.Shed(), c.ShedOther(cards), c.Recall(), c.AddTokens(), c.ClearTokens(), c.CallTest(), setback]
    others += [c.LoseEach(1, scope), c.LoseTested(), c.Modify(-1)]
    others += [c.AddTokens(3), c.RemoveTokens(), c.ForbidDiscards(cards), c.RenewTries()]

    def line(one):
        return replace(
            one,
            consequence=random.choice(others) if random.random() < 0.5 else one.consequence,
            only_if=Condition(random.choice(MEASURES), 0, 1) if random.random() < 0.2 else None,
            per=random.choice(MEASURES) if random.random() < 0.1 else None,
        )

    trigger = random.choice(triggers) if random.random() < 0.5 else rule.trigger
    return replace(rule, trigger=trigger, lines=tuple(map(line, rule.lines)))


def _changing(random, rule, for_fights):
    scope, among = random.choice(SCOPES), random.choice([Counted.INJURIES, Counted.SHOCKS])
    lines = [
        Line(c.CountAs(among, random.randint(0, 2))),
        Line(c.LoseShared(2, scope, random.choice([c.Extent.FIXED, c.Extent.DIE]))),
        Line(random.choice([c.Lose("health"), c.LoseShared(1, scope)]), per=MISS),
        Line(random.choice([c.Narrate("you run"), c.Hinder("health"), c.RaiseToll(1, DARK)])),
    ]
    triggers = [t.MinutesPass(25), t.NextScenario(), t.Chooses("Run", random.random() < 0.5)]
    trigger = random.choice(triggers) if not for_fights and random.random() < 0.3 else rule.trigger
    return replace(rule, trigger=trigger, lines=(random.choice(lines), *rule.lines[1:]))


def _reaching(random, rule):
    scope, face = random.choice(SCOPES), random.randint(1, 6)
    if random.random() < 0.3:
        swayed = c.Modify(2, scope, sway=random.choice(list(c.Sway)))
        return Rule(t.RECEIPT, (Line(swayed, only_if=Condition(FACE, face, face + 1)),))
    what = random.choice([c.SetAside(), c.SetAside(on=False), c.RefillOne(scope), c.CutRefills(1, scope)])
    trigger = t.OthersTest(scope) if random.random() < 0.2 else rule.trigger
    return replace(rule, trigger=trigger, lines=(Line(what), *rule.lines[1:]))
