"""A street to have gunfights in, so that a test reads like a rulebook's example.

Unless a test says otherwise, everyone has 15 to roll under, RES 8 (24 hit points) and 6 in every other attribute,
and the two sides stand 20 metres apart, which is normal range. A roll is written with its shadow die first.
"""

from dataclasses import replace

import pytest

from sombra import harm
from sombra.effects import applied
from sombra.gear import Armour, Carried, Cover, Feed, Firearm, Grip, Weapon
from sombra.gunfight import commands as c
from sombra.gunfight import engine, view
from sombra.gunfight.decisions import decisions
from sombra.gunfight.declarations import Action, Declaration, Heading, Movement, Pace, Verb
from sombra.gunfight.events import Did, Reckoned, Threw, known_to
from sombra.gunfight.positions import Position, Side
from sombra.gunfight.state import Rulings
from sombra.refusals import Refusal
from sombra.rules import Rules
from sombra.sheets import PRIMARY, SECONDARY, Sheet
from sombra.tables import DamageType, Location, Zone
from sombra.traits import ATTRIBUTES, SKILLS

PLAYERS = ("ana", "bea", "cruz")
"""They are one side. Anyone else is the GM's, on the other."""

RANGES = (5, 10, 25, 50, 100)
PISTOL = Weapon("Pistol", "handguns", DamageType.PISTOL, firearm=Firearm(RANGES, 15))
REVOLVER = Weapon("Revolver", "handguns", DamageType.PISTOL, firearm=Firearm(RANGES, 6, Feed.REVOLVER))
SMG = Weapon("SMG", "automatic_weapons", DamageType.PISTOL, firearm=Firearm(RANGES, 30, rate=3))
RIFLE = Weapon("Rifle", "long_guns", DamageType.RIFLE, 0, True, Firearm(RANGES, 14, Feed.LOOSE))
KNIFE = Weapon("Knife", "blades", DamageType.BLADE)
VEST = Armour("Vest", 10, (Zone.CHEST,))
CRATE, WALL = Cover("Crate", 4), Cover("Wall", 30, full=True)

GRAZE = (1, 2, 3)
"""A success even at +9. From a pistol, 5 points to the chest: trivial, and a round of stun."""
FLESH = (1, 4, 5)
"""From a pistol, 9 points to the chest: light, and it pushes back."""
MISS = (8, 9, 10)
JAM = (10, 1, 3)
"""A low failure at +2 or worse."""
FUMBLE = (7, 7, 7)
KILL = (1, 6, 7)
"""From a rifle, 26 points."""

WALK_IN, CHARGE = Movement(Pace.HALF_WALK, Heading.CLOSER), Movement(Pace.RUN, Heading.CLOSER)
WALK_ACROSS, RUN_AWAY = Movement(Pace.HALF_WALK, Heading.ACROSS), Movement(Pace.RUN, Heading.AWAY)
DODGE, TAKE_COVER = Action(Verb.DODGE), Action(Verb.TAKE_COVER)


def held(weapon, key="gun", **changes):
    """In the main hand and full, with 30 rounds to spare."""
    rounds = {"loaded": weapon.firearm.capacity, "spare": 30} if weapon.firearm else {}
    return replace(Carried(key, weapon, Grip.MAIN, **rounds), **changes)


def person(*weapons, armour=(), initiative=None, **scores):
    usual = {one.key: 6 for one in ATTRIBUTES} | {one.key: 9 for one in SKILLS} | {"resistance": 8}
    if initiative:
        usual |= dict(zip((PRIMARY, SECONDARY), initiative, strict=True))
    carried = (one if isinstance(one, Carried) else held(one) for one in weapons)
    return Sheet(usual | scores, tuple(sorted(carried, key=lambda one: one.key)), armour)


def wounded(sheet, damage, location=Location.CHEST, *, hidden=0, key="old"):
    injury = harm.inflict(sheet, key, location, damage, Rules(), lethal=True, hidden=hidden)
    return harm.after(injury.effects, sheet)


def _aimed(verb, default="gun"):
    def action(*targets, weapon=default, **details):
        return Action(verb, weapon, targets, **details)

    return action


shoot, spread, sweep, aim, reload, clear, draw, draw_off, stab = map(
    _aimed,
    (
        Verb.SHOOT,
        Verb.SPREAD,
        Verb.SWEEP,
        Verb.AIM,
        Verb.RELOAD,
        Verb.CLEAR,
        Verb.DRAW,
        Verb.DRAW_OFF,
        Verb.STRIKE,
    ),
)
punch, parry, aid, free = (_aimed(verb, "") for verb in (Verb.STRIKE, Verb.PARRY, Verb.AID, Verb.FREE))


class Throws:
    """Gives each new purpose the next scripted roll, and a purpose seen before the roll that it had."""

    def __init__(self):
        self.script = []
        self.given = {}

    def __call__(self, purpose):
        if purpose not in self.given:
            assert self.script, f"dice were rolled that should not have been: {purpose}"
            self.given[purpose] = self.script.pop(0)
        faces = iter(self.given[purpose])
        return lambda _sides: next(faces)


def named(roll):
    """The modifiers of a roll or an attempt, added up by code."""
    codes = {one.code for one in roll.modifiers}
    return {code: sum(one.value for one in roll.modifiers if one.code == code) for code in codes}


class Street:
    """People act in the order in which they are given, unless their sheet has an initiative."""

    map_key, terrain = "", None

    def __init__(self, *, metres=20, rules=None, hidden=(), surprised=(), **sheets):
        self.rules = rules or Rules()
        self.sheets = {
            key: replace(sheet, scores={PRIMARY: 20, SECONDARY: 10 - place, **sheet.scores})
            for place, (key, sheet) in enumerate(sheets.items())
        }
        self.dice_for, self.told = Throws(), []
        self.us, self.them = Side("us", "Us", Position(0)), Side("them", "Them", Position(metres))
        groups = [self.joining(key, hidden=key in hidden, surprised=key in surprised) for key in sheets]
        self._keep(
            engine.start(
                "fight", "Ambush", groups, self.sheets, self.rules, map_key=self.map_key, terrain=self.terrain
            )
        )

    def joining(self, key, **how):
        recruit = c.Recruit(key, key.title(), gm_run=key not in PLAYERS)
        return c.Join(self.them if recruit.gm_run else self.us, (recruit,), **how)

    def do(self, command, *rolls, gm_run=None):
        self.dice_for.script = list(rolls)
        step = engine.step(
            self.fight.on(self.terrain), command, self.sheets, self.rules, self.dice_for, gm_run
        )
        assert not self.dice_for.script, "dice were left unrolled"
        return self._keep(step)

    def _keep(self, step):
        self.fight, self.last = step.state, step
        self.told += step.events
        for who, effect in step.effects:
            self.sheets[who] = applied(effect, self.sheets[who])
        return self

    def declaration(self, who, *actions, **how):
        return c.Declare(self.fight.round, tuple(who.split()), Declaration(actions, **how))

    def declare(self, who, *actions, **how):
        return self.do(self.declaration(who, *actions, **how))

    def refuses(self, code, command):
        """The rules say no, and roll nothing. Gives the refusal's parameters."""
        with pytest.raises(Refusal) as refused:
            self.do(command)
        assert refused.value.code == code
        return refused.value.params

    def forbids(self, code, who, *actions, **how):
        return self.refuses(code, self.declaration(who, *actions, **how))

    def play(self, *rolls, hold=False, **rulings):
        """Resolve the round, with the GM's characters standing idle unless they have declared."""
        idle = [one.key for one in self.fight.actors if one.gm_run and one.declaration is None]
        if idle and not (self.fight.held or self.fight.locked):
            self.declare(" ".join(idle))
        return self.do(c.Resolve(self.fight.round, hold, Rulings(**rulings)), *rolls)

    def wait(self, rounds):
        for _ in range(rounds):
            self.play()
        return self

    def place(self, key, at=20, cover=None, **how):
        return self.do(c.Place(key, Position(at, cover, **{"in_cover": cover is not None} | how)))

    def rearm(self, who, **changes):
        """Another scene, or the GM, changes their gun."""
        self.sheets[who] = self.sheets[who].with_weapon(replace(self.gun(who), **changes))
        return self

    def events(self, kind=object):
        """Of the last step, as the GM is told them."""
        return [event for event in known_to(self.last.events, (), gm=True) if isinstance(event, kind)]

    def heard(self, who, kind=object):
        return [event for event in known_to(self.last.events, (who,), gm=False) if isinstance(event, kind)]

    def deeds(self, who):
        return [event.deed for event in self.events(Did) if event.name == who.title()]

    def rolls(self, who="ana"):
        return [event.rolled for event in self.events(Threw) if event.name == who.title()]

    def modifiers(self, who="ana"):
        return [named(roll) for roll in self.rolls(who)]

    def who(self, key):
        return self.fight.combatant(key)

    def at(self, key):
        return self.fight.position(self.who(key))

    def gun(self, who="ana", key="gun"):
        return self.sheets[who].carried(key)

    def wounds(self, who="thug"):
        return [wound.damage for wound in self.sheets[who].wounds]

    def points(self, who="thug"):
        return self.sheets[who].hit_points(self.rules)

    def view(self, *known):
        """The GM's, if nobody is named."""
        sheets = {who: self.sheets[who] for who in known} or self.sheets
        return view.view(self.fight.on(self.terrain), sheets, self.rules, gm=not known)

    def adviser(self, who="ana"):
        return view.adviser(self.fight.on(self.terrain), who, self.sheets[who], self.rules)

    @property
    def order(self):
        """Who rolled, in turn."""
        return [event.name.lower() for event in self.events(Threw)]

    @property
    def hit(self):
        (only,) = self.events(Reckoned)
        return only

    @property
    def waiting(self):
        return [(one.kind, one.who) for one in decisions(self.fight) if not one.answered]


def duel(ana=PISTOL, thug=None, **setting):
    """Ana, with this weapon or sheet, against a thug who is unarmed unless given a sheet."""
    return Street(ana=ana if isinstance(ana, Sheet) else person(ana), thug=thug or person(), **setting)
