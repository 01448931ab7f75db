"""Standing orders: what a character does in a gunfight when their player does not say."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import StrEnum

from sombra.gunfight import geometry
from sombra.gunfight.advice import Adviser
from sombra.gunfight.declarations import Action, Declaration, Verb
from sombra.gunfight.declaring import attacks_a_friend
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
    if tactic is Tactic.CARRY_ON and last and _can_repeat(advice, last):
        return replace(last, stands=False)
    wanted: tuple[Action, ...] = ()
    if tactic is not Tactic.KEEP_DOWN:
        enemies = sorted(geometry.enemies(advice.fight, advice.who), key=lambda one: one.name != attacker)
        wanted = attack(advice, (one.key for one in enemies)) or getting_ready(advice)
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


def _can_repeat(advice: Adviser, last: Declaration) -> bool:
    needs_a_choice = last.has_free_action or attacks_a_friend(advice.fight, advice.who.key, last)
    return not needs_a_choice and advice.allows(last)


def _attacks(advice: Adviser, enemy: str) -> Iterator[tuple[Action, ...]]:
    """Ways to attack: with what is in hand, what can be drawn, or bare hands. Guns come before blades."""
    weapons = sorted(advice.sheet.weapons, key=lambda one: one.weapon.firearm is None)
    blows = [Action(Verb.SHOOT if one.weapon.firearm else Verb.STRIKE, one.key, (enemy,)) for one in weapons]
    yield from ((blow,) for blow in blows)
    yield from ((Action(Verb.DRAW, blow.weapon), blow) for blow in blows)
    yield (Action(Verb.STRIKE, "", (enemy,)),)


def _first_legal(advice: Adviser, options: Iterable[tuple[Action, ...]]) -> tuple[Action, ...]:
    return next((actions for actions in options if advice.allows(Declaration(actions))), ())
