"""The roll that each action takes, with every modifier. The form's odds and the round itself both come from here."""

from dataclasses import dataclass

from sombra import melee, shooting
from sombra.gear import FISTS, Carried, Cover, Firearm, Grip
from sombra.gunfight import geometry
from sombra.gunfight.declarations import BURSTS, Action, Declaration, Pace, Verb
from sombra.gunfight.state import Combatant, Gunfight, Thing
from sombra.modifiers import Attempt, Modifier, attempt, grades
from sombra.rolls import GRADE
from sombra.rules import Rules
from sombra.sheets import Sheet
from sombra.tables import Location
from sombra.traits import AGILITY, COORDINATION, MEDICINE, STRENGTH

BARE_HANDS = Carried("", FISTS, Grip.MAIN)


def combined_penalty(actions: int, coordination: int) -> int:
    """The penalty for several actions: a grade for each after the first, less COO, and never under 1."""
    return max(1, GRADE * (actions - 1) - coordination) if actions > 1 else 0


def rounds_per_target(firearm: Firearm, verb: Verb) -> int:
    """The rounds spent: one for a shot, the rate of fire for a concentrated burst, and twice that if spread."""
    return {Verb.SWEEP: firearm.rate, Verb.SPREAD: 2 * firearm.rate}.get(verb, 1)


@dataclass(frozen=True)
class Actor:
    """A combatant at one moment of a round."""

    fight: Gunfight
    who: Combatant
    sheet: Sheet
    declaration: Declaration
    rules: Rules

    def wielding(self, action: Action) -> Carried | None:
        """The action's weapon, if it is in hand."""
        carried = self.sheet.carried(action.weapon) if action.weapon else BARE_HANDS
        return carried if carried and carried.arms else None

    def cover_of(self, target: Combatant) -> Cover | None:
        return geometry.shelter_from(self.fight, self.who, target)

    def shot(
        self,
        action: Action,
        gun: Carried,
        target: Combatant,
        *,
        place: int = 0,
        missed: bool = False,
        crossing: bool = False,
    ) -> Attempt:
        """A shot's roll. `place` counts a burst's earlier targets, and `missed` is about the last of them."""
        shot_target = geometry.shot_target(self.fight, self.who, target, self.rules, crossing=crossing)
        aimed = self.who.aiming_at == target.key
        modifiers = shooting.shot_modifiers(
            self.sheet, gun, shot_target, self.rules, aimed=aimed, called=action.called
        )
        modifiers.append(Modifier("lurching", self.fight.position(self.who).lurch))
        modifiers.append(Modifier("small", 2 * GRADE * (target.thing is Thing.SMALL)))
        if action.verb in BURSTS:
            modifiers += shooting.burst_modifiers(
                spread=action.verb is Verb.SPREAD, place=place, missed=missed
            )
        return self._declared(gun.weapon.skill, modifiers, gun.arms)

    def stopping_burst(self, gun: Carried, spared: int) -> Attempt:
        return attempt(self.sheet, STRENGTH, self.rules, [Modifier("spared", GRADE * spared)], arms=gun.arms)

    def strike(self, action: Action, weapon: Carried) -> Attempt:
        modifiers = [*shooting.calling(action.called), shooting.off_hand(self.sheet, weapon)]
        return self._declared(weapon.weapon.skill, modifiers, weapon.arms)

    def defence(self, action: Action, *, declared: bool = True) -> Attempt:
        """A parry uses Brawl or the weapon's skill, and a dodge AGI x 3. An undeclared one is not an action."""
        weapon = self.wielding(action) if action.verb is Verb.PARRY else None
        if weapon is None or not melee.serves(weapon):
            weapon = BARE_HANDS
        trait, arms = (AGILITY, ()) if action.verb is Verb.DODGE else (weapon.weapon.skill, weapon.arms)
        modifiers = [shooting.off_hand(self.sheet, weapon)]
        if declared:
            return self._declared(trait, modifiers, arms)
        modifiers.append(Modifier("undeclared", self.rules.house.undeclared_defence_penalty))
        return self._with_rulings(trait, modifiers, arms)

    def aid(self) -> Attempt:
        return self._declared(MEDICINE, [], ())

    def free(self, action: Action) -> Attempt:
        return self._declared(action.trait, [grades(self.who.leave.grades if self.who.leave else 0)], ())

    def other(
        self, trait: str, modifiers: list[Modifier], arms: tuple[Location, ...], *, moving: bool
    ) -> Attempt:
        """A roll that is no action of a round, such as driving."""
        return attempt(
            self.sheet, trait, self.rules, [*modifiers, *self._rulings()], arms=arms, moving=moving
        )

    def _declared(self, trait: str, modifiers: list[Modifier], arms: tuple[Location, ...]) -> Attempt:
        """The roll of a declared action. Moving further than half a walk is a grade that COO does not reduce."""
        movement = self.declaration.movement
        combined = combined_penalty(len(self.declaration.actions), self.sheet.attribute(COORDINATION))
        running = movement is not None and movement.pace is Pace.RUN
        return self._with_rulings(
            trait, [*modifiers, Modifier("combined", combined), Modifier("running", GRADE * running)], arms
        )

    def _with_rulings(self, trait: str, modifiers: list[Modifier], arms: tuple[Location, ...]) -> Attempt:
        return self.other(trait, modifiers, arms, moving=self.declaration.movement is not None)

    def _rulings(self) -> list[Modifier]:
        return [
            Modifier("ruling", line.value, line.label)
            for line in self.fight.modifiers
            if line.applies_to(self.who)
        ]
