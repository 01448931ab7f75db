"""What to put before someone who is about to declare: a turn that is not wasted, and the actions that suit."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from sombra import melee
from sombra.gunfight import footwork, geometry, walking
from sombra.gunfight.advice import CHARGE, STEP, WORTH_A_TRY, Adviser, chance_of
from sombra.gunfight.declarations import ATTACKS, DEFENCES, Action, Declaration, Verb
from sombra.gunfight.orders import getting_ready, is_safe_for_friends
from sombra.readying import usable_guns


def suggestion(advice: Adviser) -> Declaration:
    """The declaration that a form starts from. It is legal, and attacks no friend.

    It is last round's attack, or else the likeliest with a weapon in hand, with one that must be drawn, or with
    bare hands. If none is worth a try, it prepares one: by aiming, readying a gun, or closing in.
    Nobody is sent to cross open ground with empty hands. On a floor plan, moving to a place with a shot comes
    before preparing one, and any movement is to a point.
    """
    declaration = _worthwhile(advice)
    movement = declaration.movement
    if (
        movement
        and not movement.to
        and (path := walking.route(advice.fight, advice.who, declaration, advice.rules))
    ):
        return replace(declaration, movement=replace(movement, to=path.end) if path.length else None)
    return declaration


def _worthwhile(advice: Adviser) -> Declaration:
    if (last := advice.who.last_declaration) and _bears_repeating(advice, last):
        return replace(last, stands=False)
    enemies = _enemies(advice)
    attacks = [_likeliest(advice, ways) for ways in _ways_to_attack(advice, enemies)]
    if good := next((one for chance, one in attacks if chance >= WORTH_A_TRY), None):
        return good
    if shot := advice.best_shot(next(iter(enemies), None)):
        return shot
    long_shots = [one for chance, one in sorted(attacks, key=lambda pair: -pair[0]) if chance]
    options = [*_preparations(advice, enemies), *long_shots, Declaration((Action(Verb.TAKE_COVER),))]
    return next(filter(advice.allows, options), Declaration())


def suits(advice: Adviser, action: Action) -> bool:
    """Whether a legal action, at its likeliest target, is one that the moment calls for. The rest are rare."""
    fight, who, house = advice.fight, advice.who, advice.rules.house
    if action.targets:
        return (fight.combatant(action.targets[0]).side == who.side) == (action.verb is Verb.AID)
    if action.verb in DEFENCES:
        return any(geometry.reaches(fight, who, one, house.reach) for one in geometry.enemies(fight, who))
    if action.verb is Verb.RELOAD and (gun := advice.sheet.carried(action.weapon)):
        return 2 * gun.loaded <= gun.capacity
    if action.verb is Verb.DRAW:
        return not any(gun.arms and gun.loaded for gun in usable_guns(advice.sheet))
    return action.verb is not Verb.DRAW_OFF


def _bears_repeating(advice: Adviser, last: Declaration) -> bool:
    """Whether it was nothing but attacks on enemies, made without moving, and each is still worth a try."""
    if last.movement or not is_safe_for_friends(advice, last):
        return False
    planned = advice.planned(last) or ()
    return bool(planned) and all(
        one.action.verb in ATTACKS and one.chances[0].attempt.chance >= WORTH_A_TRY for one in planned
    )


def _enemies(advice: Adviser) -> list[str]:
    """The enemies' keys, in the order that settles a tie: whoever is aimed at, their own share, the nearest."""
    first = (advice.who.aiming_at, advice.likeliest_enemy())
    keys = (one.key for one in geometry.enemies(advice.fight, advice.who))
    return sorted(keys, key=lambda key: (key != first[0], key != first[1]))


def _ways_to_attack(advice: Adviser, enemies: list[str]) -> Iterator[list[Declaration]]:
    """Each list holds attacks of one sort, and the better sorts come first."""
    weapons = advice.sheet.weapons
    guns, clear = usable_guns(advice.sheet), _in_a_clear_line(advice, enemies)
    shots = [Action(Verb.SHOOT, gun.key, (key,)) for gun in guns for key in clear]
    blows = [Action(Verb.STRIKE, one.key, (key,)) for one in filter(melee.serves, weapons) for key in enemies]
    punches = [Action(Verb.STRIKE, "", (key,)) for key in enemies]
    yield [Declaration((one,)) for one in (*shots, *blows)]
    yield [Declaration((Action(Verb.DRAW, one.weapon), one)) for one in (*shots, *blows)]
    yield [Declaration((one,)) for one in punches]
    if not guns:
        near = set(filter(advice.could_close_with, enemies))
        for sort in (blows, punches):
            yield [
                Declaration((one,), pace) for pace in (STEP, CHARGE) for one in sort if one.targets[0] in near
            ]


def _in_a_clear_line(advice: Adviser, enemies: list[str]) -> list[str]:
    fight = advice.fight
    return [key for key in enemies if footwork.is_clear(fight, advice.who, fight.combatant(key))]


def _likeliest(advice: Adviser, ways: list[Declaration]) -> tuple[Fraction, Declaration]:
    weighed = ((chance_of(advice, one), one) for one in ways)
    return max(weighed, key=lambda pair: pair[0], default=(Fraction(0), Declaration()))


def _preparations(advice: Adviser, enemies: list[str]) -> Iterator[Declaration]:
    for gun in usable_guns(advice.sheet):
        for key in _in_a_clear_line(advice, enemies):
            aimed = replace(advice, who=replace(advice.who, aiming_at=key))
            if chance_of(aimed, Declaration((Action(Verb.SHOOT, gun.key, (key,)),))) >= WORTH_A_TRY:
                yield Declaration((Action(Verb.AIM, gun.key, (key,)),))
    if chore := getting_ready(advice):
        yield Declaration(chore)
    is_armed = usable_guns(advice.sheet) or any(map(melee.serves, advice.sheet.weapons))
    nearest = geometry.enemies(advice.fight, advice.who)[:1] if is_armed else []
    if any(not geometry.reaches(advice.fight, advice.who, one, advice.rules.house.reach) for one in nearest):
        yield Declaration(movement=CHARGE)
