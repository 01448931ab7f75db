"""A table to play fights at, so that a test reads like a rulebook's example."""

from dataclasses import replace

import pytest

from combat.card_rules.consequences import Modify
from combat.card_rules.rules import while_held
from combat.cards import Card, Harm, HeldCard, Severity, Stakes
from combat.effects import applied
from combat.fight import commands as c
from combat.fight import engine, narration
from combat.fight.decisions import decisions
from combat.fight.state import Fight, Fighter, Modifier, Order, Settings
from combat.fight.view import choices, view
from combat.foes import Foe, Threat
from combat.objectives import Objective
from combat.refusals import Refusal
from combat.sheets import Fate, Named, Pool, Sheet

BITE = Card("Bite", (Harm.INJURY,), Severity.MINOR)
MAULED = Card("Mauled", (Harm.INJURY,), Severity.MAJOR, rules=(while_held(Modify(-1)),))
SCAR = Card("Scar", (Harm.INJURY,), Severity.MINOR)
LIMP = Card("Limp", (Harm.INJURY,), Severity.MINOR, rules=(while_held(Modify(-1)),))
RATTLED = Card("Rattled", (Harm.SHOCK,), Severity.MINOR)
HAUNTED = Card("Haunted", (Harm.SHOCK,), Severity.MAJOR)


def dog(*, toll=1, minor=(BITE,), major=(MAULED,), **traits):
    """Escape 3, Other 4, Kill 5."""
    return Foe("Dog", Threat(3, 4, 5, toll), Stakes(minor, major), **traits)


def sheet(*cards, pushes=2, fate=Fate.IN_PLAY, **points):
    """Every rating is 6. The Toll's pools are full and Stability holds 2, unless the test says otherwise."""
    points = {"athletics": 6, "fighting": 6, "health": 6, "stability": 2} | points
    hand = tuple(HeldCard(f"old-{number}", card) for number, card in enumerate(cards))
    return Sheet({ability: Pool(left, 6) for ability, left in points.items()}, pushes, hand, fate)


def payment(**points):
    return tuple(Named(*part) for part in points.items())


class Dice:
    """Shows the given faces in order, and fails the test if asked for one more."""

    def __init__(self, *faces):
        self.left = list(faces)

    def __call__(self, sides):
        assert sides == 6
        assert self.left, "a die was rolled that should not have been"
        return self.left.pop(0)


def refusal(code):
    return pytest.raises(Refusal, check=lambda refused: refused.code == code)


class Table:
    """`names` get the usual sheet and `sheets` their own. With no `objective`, the fight opens on a vote."""

    def __init__(
        self,
        *names,
        foe=None,
        objective=Objective.BREAK_THROUGH,
        order=Order.HIGHEST_FIRST,
        settings=None,
        voteless=(),
        one_player=(),
        **sheets,
    ):
        self.sheets = {name: sheet() for name in names} | sheets
        self.events = []
        self.history = {who: [] for who in self.sheets}
        shared = {key: tuple(other for other in one_player if other != key) for key in one_player}
        fighters = tuple(
            Fighter(
                key,
                key.title(),
                key not in (*voteless, *one_player[1:]),
                shares_vote_with=shared.get(key, ()),
            )
            for key in self.sheets
        )
        fight = Fight("fight", foe or dog(), Objective.KILL, settings or Settings(), fighters, order)
        self.keep(engine.start(fight, self.sheets, objective))

    def do(self, command, *faces):
        dice = Dice(*faces)
        step = engine.step(self.fight, command, self.sheets, dice, self.history.get)
        assert not dice.left
        return self.keep(step)

    def keep(self, step):
        self.fight = step.state
        self.events += step.events
        for who, effect in step.effects:
            self.affect(who, effect)
        return step

    def affect(self, who, *effects):
        for effect in effects:
            self.sheets[who] = applied(effect, self.sheets[who])
            self.history[who].append(effect)
        return self

    def refuses(self, code, command):
        """The rules say no, and roll nothing."""
        with refusal(code) as refused:
            self.do(command)
        return refused.value.params

    def vote(self, **votes):
        return self._each(c.Vote(*vote) for vote in votes.items())

    def spend(self, **points):
        return self._each(c.Spend(*spend) for spend in points.items())

    def roll(self, **faces):
        for who, face in faces.items():
            self.do(c.Roll(who), face)
        return self

    def pay(self, who, **points):
        return self._each([c.SettleToll(who, payment(**points))])

    def refuse_toll(self, who):
        return self._each([c.SettleToll(who, None)])

    def modify(self, **values):
        """Replace the modifiers with one aimed at each fighter named; `everyone` is the whole group."""
        lines = (Modifier("Fog", value, None if who == "everyone" else who) for who, value in values.items())
        return self._each([c.SetModifiers(tuple(lines))])

    def choose(self, who, kind, subject="", *, consent=None):
        self.do(c.ChooseReward(who, kind, subject))
        return self._each([] if consent is None else [c.Consent(who, consent)])

    def _each(self, commands):
        for command in commands:
            self.do(command)
        return self

    def elsewhere(self, who, **changes):
        """Another scene, or the GM, changes a sheet: its `fate`, `hand` or `pushes`, or a pool's points."""
        old = self.sheets[who]
        pools = {code: Pool(changes.pop(code, pool.points), pool.rating) for code, pool in old.pools.items()}
        self.sheets[who] = replace(old, pools=pools, **changes)
        return self

    def score(self, who):
        return self.fight.fighter(who).turn.score

    def points(self, who, ability="fighting"):
        return self.sheets[who].points(ability)

    def cards(self, who):
        return [held.card for held in self.sheets[who].hand]

    def fate(self, who):
        return self.sheets[who].fate

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def view(self, *known, gm=False):
        return view(self.fight, {who: self.sheets[who] for who in known}, gm=gm)

    def choices(self, who):
        return choices(self.fight, who, {who: self.sheets[who]})

    @property
    def margins(self):
        return [turn.score.margin for _, turn in self.fight.turns]

    @property
    def waiting(self):
        """The decisions that hold the fight up."""
        return [(one.kind, one.who) for one in decisions(self.fight) if not one.optional and not one.answered]

    @property
    def invited(self):
        return {(one.narrator, one.topic.value, one.about) for one in narration.invitations(self.fight)}
