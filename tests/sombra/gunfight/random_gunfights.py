"""Seeded gunfights in which people do anything at all, legal or not."""

import random
from dataclasses import replace

from sombra import harm, medicine
from sombra.fingerprints import fingerprint
from sombra.gear import Ammunition, Grip, Repair
from sombra.gunfight import commands as c
from sombra.gunfight import declaring
from sombra.gunfight.declarations import Action, Declaration, Fallback, Heading, Movement, Pace, Verb
from sombra.gunfight.events import Reckoned
from sombra.gunfight.positions import Position
from sombra.gunfight.state import AcceptedModifier, FreeActionRuling, Rulings, Stance
from sombra.rules import House, Rules
from sombra.sheets import Mark
from sombra.tables import Location
from tests.sombra.gunfight.street import (
    CRATE,
    KNIFE,
    PISTOL,
    PLAYERS,
    REVOLVER,
    RIFLE,
    SMG,
    VEST,
    WALL,
    Street,
    held,
    person,
)

EVERYONE = (*PLAYERS, "thug", "boss", "sniper")
WEAPONS = (PISTOL, REVOLVER, SMG, SMG, RIFLE, KNIFE)


class SeededThrows:
    """The faces depend on nothing but the seed and the purpose. One roll in twelve is a triple."""

    script = ()

    def __init__(self, seed):
        self.seed = seed
        self.asked = 0

    def __call__(self, purpose):
        self.asked += 1
        luck = random.Random(f"{self.seed} {purpose}")
        faces = [luck.randint(1, 10) for _ in range(3)]
        shown = iter(faces[:1] * 3 if luck.random() < 1 / 12 else faces)
        return lambda _sides: next(shown)


class Chaos(random.Random):
    covers = (CRATE, WALL)

    def chance(self, odds):
        return self.random() < odds

    def pick(self, options):
        return self.choice(list(options))

    def weapon(self, key, grip):
        carried = held(self.pick(WEAPONS), key)
        if carried.weapon.two_handed and grip is Grip.OFF:
            grip = Grip.STOWED
        if not carried.weapon.firearm:
            return replace(carried, grip=grip)
        loaded, spare = self.randint(0, carried.capacity), self.pick((0, 3, 30))
        return replace(
            carried,
            grip=grip,
            loaded=loaded,
            spare=spare,
            ammunition=self.pick(Ammunition),
            repair=Repair.JAMMED if self.chance(0.1) else Repair.WORKING,
        )

    def person(self):
        main = self.weapon("gun", self.pick((Grip.MAIN, Grip.MAIN, Grip.MAIN, Grip.STOWED)))
        other = self.weapon(
            "other", Grip.STOWED if main.weapon.two_handed else self.pick((Grip.OFF, Grip.STOWED))
        )
        return person(
            main,
            other,
            armour=(VEST,) * self.chance(0.3),
            initiative=(self.pick((10, 15, 16)), self.randint(1, 2)),
            resistance=self.randint(5, 10),
            strength=self.randint(2, 8),
            coordination=self.randint(6, 10),
            agility=self.randint(6, 10),
            brawl=15,
        )

    def street(self, seed):
        rules = Rules(
            house=House(rounds_to_clear_a_jam=self.randint(1, 2)),
            hidden_share=self.pick((0, 0, 50, 100)),
            sure_extremes=self.chance(0.3),
        )
        present = [key for key in EVERYONE if key in ("ana", "thug") or self.chance(0.7)]
        street = Street(
            metres=self.pick((1, 1, 8, 20, 40, 120)),
            rules=rules,
            hidden=("sniper",),
            surprised=[key for key in present if self.chance(0.2)],
            **{key: self.person() for key in present},
        )
        street.sheets |= {key: self.person() for key in EVERYONE if key not in present}
        street.dice_for = SeededThrows(seed)
        if self.chance(0.4):
            street.do(c.Place("them", replace(street.them.position, cover=CRATE, in_cover=True)))
        return street

    def movement(self):
        return Movement(self.pick(Pace), self.pick(Heading)) if self.chance(0.25) else None

    def advised(self, adviser):
        """A declaration built as a form would build it, and then embellished, perhaps beyond what is legal."""
        draft = Declaration((), self.movement(), self.pick(Fallback), self.chance(0.4))
        for _ in range(self.pick((1, 1, 2, 3))):
            offered = adviser.actions(draft)
            aimed = [action for action in offered if action.targets]
            if jam := next((action for action in offered if action.verb is Verb.CLEAR), None):
                return replace(draft, actions=(jam,))
            if offered:
                action = self.pick(aimed if aimed and self.chance(0.6) else offered)
                draft = replace(draft, actions=(*draft.actions, self._embellished(adviser, draft, action)))
        return draft

    def _embellished(self, adviser, draft, action):
        if action.verb in (Verb.SPREAD, Verb.SWEEP):
            keys = [one.key for one in adviser.target_options(draft, action)]
            targets = tuple(self.sample(keys, self.randint(1, len(keys))))
            stops = action.verb is Verb.SWEEP and len(targets) > 1 and self.chance(0.5)
            return replace(action, targets=targets, stop_after=1 if stops else None)
        if action.verb is Verb.FREE:
            return replace(action, trait=self.pick(("", "jump")))
        called = self.pick(Location) if self.chance(0.05) else None
        return replace(action, called=called, together=self.chance(0.1))

    def wild(self):
        def action():
            return Action(
                self.pick(Verb),
                self.pick(("gun", "gun", "other", "", "nothing", "sniper")),
                tuple(self.choices((*EVERYONE, "", "nobody"), k=self.pick((0, 1, 1, 2)))),
                self.pick(Location) if self.chance(0.1) else None,
                self.randint(-1, 2) if self.chance(0.1) else None,
                self.pick(("", "Shouts")),
                self.pick(("", "jump", "nothing")),
                self.chance(0.2),
            )

        return Declaration(tuple(action() for _ in range(self.pick((0, 1, 1, 2)))), self.movement())

    def resolving(self, fight):
        account = fight.held.account if fight.held else ()
        hidden = {
            told.event.key: self.randint(-1, 30) for told in account if isinstance(told.event, Reckoned)
        }
        fumbles = fight.held.fumbles if fight.held else ()
        backfires = tuple(one.key for one in fumbles if self.chance(0.5))
        return c.Resolve(fight.round, self.chance(0.2), Rulings(hidden, backfires))

    def command(self, street):
        fight = street.fight
        undecided = [one.key for one in fight.actors if one.declaration is None]
        if asking := next(filter(declaring.awaits_ruling, fight.combatants), None):
            leave = FreeActionRuling(self.chance(0.5), 1)
            return c.RuleOnFreeAction(asking.key, leave, fingerprint(asking.declaration.free_actions))
        if (asking := next(filter(declaring.awaits_ruling, fight.actors), None)) and self.chance(0.7):
            seen = fingerprint(asking.declaration.free_actions)
            return c.RuleOnFreeAction(asking.key, FreeActionRuling(self.chance(0.5), 1), seen)
        if self.chance(0.3):
            return self._direction(street)
        if undecided and not fight.held and self.chance(0.7):
            who = self.pick(undecided)
            return c.Declare(fight.round, (who,), self.advised(street.adviser(who)))
        return self.resolving(fight)

    def _direction(self, street):
        fight, who = street.fight, self.pick(EVERYONE)
        position = Position(
            self.randint(0, 30), self.pick((None, *self.covers)), self.chance(0.5), self.chance(0.2)
        )
        declared = next((one.declaration for one in fight.combatants if one.key == who), None)
        return self.pick(
            (
                *[c.Declare(fight.round, (who,), self.wild())] * 3,
                c.Declare(fight.round + self.chance(0.2), tuple(self.sample(EVERYONE, 2)), self.wild()),
                c.Quit((who,), self.pick(Stance)),
                street.joining(who, hidden=self.chance(0.2), surprised=self.chance(0.3)),
                c.Place(who, position if self.chance(0.8) else None),
                c.Place(self.pick(("us", "them")), position),
                c.SetHidden((who,), self.chance(0.4)),
                c.SetModifiers((AcceptedModifier("Fog", self.pick((-5, 5)), self.pick(("", "us", who))),)),
                c.RuleOnFreeAction(
                    who,
                    FreeActionRuling(self.chance(0.7), 1),
                    fingerprint((declared or Declaration()).free_actions),
                ),
                c.Reopen(),
            )
        )

    def meddle(self, street, key):
        """Another scene, or the GM's own hand, changes a sheet."""
        who = self.pick(EVERYONE)
        sheet = street.sheets[who]
        injury = harm.inflict(
            sheet,
            key,
            self.pick(Location),
            self.randint(1, 12),
            street.rules,
            lethal=True,
            hidden=self.randint(0, 1),
        )
        healing = [effect for wound in sheet.wounds for effect in medicine.heal(sheet, wound.key, 20)]
        changes = ({"loaded": 0}, {"repair": self.pick(Repair)}, {"grip": Grip.DROPPED})
        street.sheets[who] = self.pick(
            (
                harm.after(injury.effects, sheet),
                harm.after(healing, sheet),
                replace(sheet, marks=self.pick(((), (), (Mark.KNOCKED_OUT,), (Mark.DEAD,)))),
                replace(sheet, weapons=sheet.weapons[1:]),
                replace(sheet, weapons=(self.weapon("gun", Grip.MAIN),)),
                replace(sheet, weapons=tuple(replace(one, **self.pick(changes)) for one in sheet.weapons)),
            )
        )
