"""Standing orders: what a character does in a gunfight when their player does not say."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import StrEnum

from sombra.gunfight import footwork, geometry, walking
from sombra.gunfight.advice import Adviser
from sombra.gunfight.declarations import SHOTS, Action, Declaration, Pace, Verb
from sombra.gunfight.declaring import is_harmless
from sombra.gunfight.events import Deed, Did
from sombra.readying import usable_guns

_COVER = Action(Verb.TAKE_COVER)
_ASSAULTS = (
    *(Deed.HITS, Deed.MISSES, Deed.HITS_COVER, Deed.PIERCES_COVER),
    *(Deed.STRIKES, Deed.SWINGS, Deed.IS_PARRIED, Deed.IS_DODGED),
)


class Tactic(StrEnum):
    KEEP_DOWN = "keep_down"
    RETURN_FIRE = "return_fire"
    CARRY_ON = "carry_on"


def follow(tactic: Tactic, advice: Adviser, attacker: str = "") -> Declaration:
    """The declaration for a tactic. It is legal, and never stands, asks for a ruling or attacks a friend.

    `advice` has only what the character knows. `attacker` is the name of whoever last attacked them.
    """
    last = advice.who.last_declaration
    if tactic is Tactic.CARRY_ON and last and (again := _repeated(advice, last)):
        return again
    feet = footwork.of(advice.fight, advice.who, advice.rules)
    wanted: tuple[Action, ...] = ()
    if tactic is not Tactic.KEEP_DOWN:
        enemies = sorted(geometry.enemies(advice.fight, advice.who), key=lambda one: one.name != attacker)
        if shot := advice.best_shot(next((one.key for one in enemies), None), opens_doors=False):
            return shot
        clear = (one.key for one in enemies if footwork.is_clear(advice.fight, advice.who, one))
        wanted = attack(advice, clear) or getting_ready(advice)
    if feet:
        return _from_shelter(advice, feet, wanted)
    # Cover comes before a chore that would take the whole round.
    return Declaration(_first_legal(advice, [(_COVER, *wanted), (_COVER,), wanted]))


def last_attacker(name: str, latest_first: Iterable[object]) -> str:
    """The name of whoever last attacked them, by the events that they were told. The unseen are passed over."""
    deeds = (event for event in latest_first if isinstance(event, Did) and event.deed in _ASSAULTS)
    return next((deed.name for deed in deeds if deed.other == name and deed.name), "")


def attack(advice: Adviser, enemies: Iterable[str]) -> tuple[Action, ...]:
    """An attack on the first of these enemies who can be attacked without moving, if any can."""
    return _first_legal(advice, (actions for enemy in enemies for actions in _attacks(advice, enemy)))


def getting_ready(advice: Adviser) -> tuple[Action, ...]:
    """Reload or clear the gun in hand, or else draw one that could be made to fire."""
    guns = usable_guns(advice.sheet)
    chores = [Action(Verb.CLEAR, gun.key) for gun in guns]
    chores += [Action(Verb.RELOAD, gun.key) for gun in guns if not gun.loaded]
    if not any(gun.arms for gun in guns):
        chores += [Action(Verb.DRAW, gun.key) for gun in guns]
    return _first_legal(advice, ((chore,) for chore in chores))


def is_safe_for_friends(advice: Adviser, declaration: Declaration) -> bool:
    """Whether it is legal, attacks no friend and, on a floor plan, fires past none."""
    if not is_harmless(advice, declaration):
        return False
    fight = walking.moved(advice.fight, advice.who, declaration, advice.rules)
    targets = (key for action in declaration.actions if action.verb in SHOTS for key in action.targets)
    return all(
        footwork.is_clear(fight, fight.combatant(advice.who.key), fight.combatant(key)) for key in targets
    )


def _repeated(advice: Adviser, last: Declaration) -> Declaration | None:
    """The last declaration again, unless it takes a fresh choice. A move to a point is over once they are there."""
    again = replace(last, stands=False)
    if last.movement and last.movement.to:
        path = walking.route(advice.fight, advice.who, last, advice.rules)
        if path and not path.length:
            if not last.actions:
                return None
            again = replace(again, movement=None)
    return again if not last.has_free_action and is_safe_for_friends(advice, again) else None


def _from_shelter(advice: Adviser, feet: footwork.Footwork, wanted: tuple[Action, ...]) -> Declaration:
    """On a floor plan: attack from where they are, or get to shelter, and see to the gun on the way if they can."""
    if any(action.targets for action in wanted):
        return Declaration(wanted)
    movement = feet.to_shelter(Pace.RUN)
    return next(
        filter(advice.allows, [Declaration(wanted, movement), Declaration((), movement)]), Declaration()
    )


def _attacks(advice: Adviser, enemy: str) -> Iterator[tuple[Action, ...]]:
    """Ways to attack: with what is in hand, what can be drawn, or bare hands. Guns come before blades."""
    weapons = sorted(advice.sheet.weapons, key=lambda one: one.weapon.firearm is None)
    blows = [Action(Verb.SHOOT if one.weapon.firearm else Verb.STRIKE, one.key, (enemy,)) for one in weapons]
    yield from ((blow,) for blow in blows)
    yield from ((Action(Verb.DRAW, blow.weapon), blow) for blow in blows)
    yield (Action(Verb.STRIKE, "", (enemy,)),)


def _first_legal(advice: Adviser, options: Iterable[tuple[Action, ...]]) -> tuple[Action, ...]:
    return next((actions for actions in options if advice.allows(Declaration(actions))), ())
