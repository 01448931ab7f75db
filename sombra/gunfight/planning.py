"""Checks a declaration and works out its rolls, from nothing but its own sheet and what anyone can see."""

from dataclasses import dataclass, replace

from sombra import melee, shooting
from sombra.gear import Carried, Cover, Grip, Repair
from sombra.gunfight import bursts, geometry, initiative, walking
from sombra.gunfight.attempts import Actor, rounds_per_target
from sombra.gunfight.declarations import (
    BURSTS,
    CALLABLE,
    DEFENCES,
    MAX_ACTIONS,
    SHOTS,
    TARGETED,
    Action,
    Declaration,
    Verb,
)
from sombra.gunfight.state import Combatant, Gunfight
from sombra.harm import after
from sombra.modifiers import Attempt
from sombra.readying import gripping
from sombra.refusals import Refusal
from sombra.rules import Rules
from sombra.sheets import Condition, Sheet


@dataclass(frozen=True)
class PlannedRoll:
    """One roll of an action. `target` is a name, or empty, and `cover` is what a shot at them may strike."""

    target: str
    attempt: Attempt
    cover: Cover | None = None


@dataclass(frozen=True)
class PlannedAction:
    """An action, its primary initiative and its rolls. Those of a burst assume that none of them misses.

    On a floor plan, a burst's `action` names all whom it takes.
    """

    action: Action
    count: int | None
    chances: tuple[PlannedRoll, ...]


def plan(
    fight: Gunfight, who: Combatant, sheet: Sheet, declaration: Declaration, rules: Rules
) -> list[PlannedAction]:
    """A declaration's actions with their rolls. If it is not legal, this raises a refusal that says why."""
    if not fight.can_act(who):
        raise Refusal("cannot_act", name=who.name)
    _check_the_round(declaration, sheet)
    first = initiative.opening(fight, who, sheet, rules)[0]
    walking.check(fight, who, declaration.movement)
    fight = walking.moved(fight, who, declaration, rules)
    moved = replace(who, position=fight.combatant(who.key).position) if declaration.movement else who
    actor, planned = Actor(fight, moved, sheet, declaration, rules), list[PlannedAction]()
    for action, beat in zip(declaration.actions, initiative.beats(declaration), strict=True):
        count = None if beat is None else first - initiative.DELAY * beat
        _check_the_shape(action, planned, count)
        if action.called and any(one.thing and one.key in action.targets for one in fight.combatants):
            raise Refusal("no_locations")
        whole = _widened(actor, action) if action.verb in BURSTS else action
        chances, actor = _try(actor, whole)
        planned.append(PlannedAction(whole, count, tuple(chances)))
    # Reloading ends with the round, and the gun must still be in hand by then.
    if any(one.verb is Verb.RELOAD and not actor.wielding(one) for one in declaration.actions):
        raise Refusal("being_reloaded")
    return planned


def takes_the_whole_round(action: Action, sheet: Sheet) -> bool:
    gun = sheet.carried(action.weapon)
    loose = action.verb is Verb.RELOAD and gun is not None and not shooting.takes_a_magazine(gun)
    return loose or action.verb in (Verb.AIM, Verb.CLEAR)


def _check_the_round(declaration: Declaration, sheet: Sheet) -> None:
    """One shot allows movement, and more allow none. A burst is one shot."""
    actions = declaration.actions
    if len(actions) > MAX_ACTIONS:
        raise Refusal("too_many_actions", limit=MAX_ACTIONS)
    if any(takes_the_whole_round(one, sheet) for one in actions) and (
        len(actions) > 1 or declaration.movement
    ):
        raise Refusal("whole_round")
    if declaration.movement and sum(action.verb in SHOTS for action in actions) > 1:
        raise Refusal("shots_and_movement")


def _check_the_shape(action: Action, earlier: list[PlannedAction], count: int | None) -> None:
    targets = action.targets
    if action.verb in TARGETED and not targets:
        raise Refusal("no_target")
    if len(targets) > (action.verb in TARGETED) and action.verb not in BURSTS:
        raise Refusal("one_target")
    if len(set(targets)) < len(targets):
        raise Refusal("target_twice")
    if action.called and action.verb not in CALLABLE:
        raise Refusal("cannot_call")
    if action.stop_after is not None and not (
        action.verb is Verb.SWEEP and 0 < action.stop_after < len(targets)
    ):
        raise Refusal("cannot_stop_there")
    same_weapon = [one for one in earlier if _share_a_weapon(one.action, action)]
    if any(one.count == count is not None for one in same_weapon):
        raise Refusal("not_at_once")
    if action.verb in (*SHOTS, Verb.RELOAD) and any(one.action.verb is Verb.RELOAD for one in same_weapon):
        raise Refusal("being_reloaded")


def _share_a_weapon(one: Action, other: Action) -> bool:
    """Bare hands are one weapon, so punches come one after another."""
    return one.weapon == other.weapon and (bool(one.weapon) or one.verb is other.verb is Verb.STRIKE)


def _widened(actor: Actor, burst: Action) -> Action:
    """A burst with all whom it takes, who must include those that it names."""
    firearm = _gun(actor, burst, Repair.WORKING).weapon.firearm
    assert firearm is not None
    whole = bursts.widened(actor.fight, actor.who, burst, firearm.ranges[-1], actor.rules)
    for key in (key for key in burst.targets if key not in whole.targets):
        name = _in_range(actor, key, firearm.ranges[-1]).name
        if burst.verb is Verb.SPREAD:
            raise Refusal("outside_zone", name=name, limit=actor.rules.house.burst_zone)
        raise Refusal("outside_arc", name=name)
    return whole


def _try(actor: Actor, action: Action) -> tuple[list[PlannedRoll], Actor]:
    """The action's rolls, and the actor as it leaves them for the next."""
    if action.verb in SHOTS:
        return _try_shooting(actor, action)
    if action.verb in (Verb.DRAW, Verb.DRAW_OFF):
        return [], replace(actor, sheet=_try_drawing(actor.sheet, action))
    if action.verb is Verb.TAKE_COVER:
        position = actor.fight.position(actor.who)
        if not position.can_take_cover:
            raise Refusal("no_cover")
        return [], replace(actor, who=replace(actor.who, position=replace(position, in_cover=True)))
    if action.verb in (Verb.AIM, Verb.RELOAD, Verb.CLEAR):
        _try_handling_gun(actor, action)
        return [], actor
    return _try_by_hand(actor, action), actor


def _try_shooting(actor: Actor, action: Action) -> tuple[list[PlannedRoll], Actor]:
    """A shot's rolls. A burst may name more targets than the magazine can pay for, and then ends early."""
    gun = _gun(actor, action, Repair.WORKING)
    firearm = gun.weapon.firearm
    assert firearm is not None
    if action.verb in BURSTS and not shooting.can_burst(firearm):
        raise Refusal("no_burst", weapon=gun.weapon.name)
    cost = rounds_per_target(firearm, action.verb)
    if gun.loaded < cost:
        raise Refusal("no_rounds", weapon=gun.weapon.name, needed=cost, loaded=gun.loaded)
    targets = [_in_range(actor, key, firearm.ranges[-1]) for key in action.targets][: gun.loaded // cost]
    chances = [
        PlannedRoll(one.name, actor.shot(action, gun, one, place=place), actor.cover_of(one))
        for place, one in enumerate(targets)
    ]
    if action.stop_after is not None and action.stop_after < len(targets):
        chances.append(PlannedRoll("", actor.stopping_burst(gun, len(action.targets) - action.stop_after)))
    spent = actor.sheet.with_weapon(replace(gun, loaded=gun.loaded - cost * len(targets)))
    aim_spent = any(one.key == actor.who.aiming_at for one in targets)
    who = replace(actor.who, aiming_at="") if aim_spent else actor.who
    return chances, replace(actor, sheet=spent, who=who)


def _try_drawing(sheet: Sheet, action: Action) -> Sheet:
    carried, grip = sheet.carried(action.weapon), Grip.MAIN if action.verb is Verb.DRAW else Grip.OFF
    if carried is None:
        raise Refusal("no_such_weapon")
    if carried.grip is grip or (grip is Grip.OFF and carried.weapon.two_handed):
        raise Refusal("cannot_draw", weapon=carried.weapon.name)
    return after(gripping(sheet, {carried.key: grip}), sheet)


def _try_handling_gun(actor: Actor, action: Action) -> None:
    gun = _gun(actor, action, Repair.JAMMED if action.verb is Verb.CLEAR else Repair.WORKING)
    if action.verb is Verb.AIM and gun.weapon.firearm:
        _in_range(actor, action.targets[0], gun.weapon.firearm.ranges[-1])
    if action.verb is Verb.RELOAD and not shooting.rounds_reloaded(gun):
        raise Refusal("full" if gun.loaded == gun.capacity else "no_spare", weapon=gun.weapon.name)


def _try_by_hand(actor: Actor, action: Action) -> list[PlannedRoll]:
    reach = actor.rules.house.reach
    if action.verb is Verb.FREE:
        if not action.text:
            raise Refusal("no_text")
        return [PlannedRoll("", actor.free(action))] if action.trait else []
    if action.verb is Verb.AID:
        patient = _within(actor, action.targets[0], reach)
        if actor.fight.position(patient).aboard != actor.fight.position(actor.who).aboard:
            raise Refusal("another_vehicle", name=patient.name)
        if not patient.scars or patient.condition is Condition.DEAD:
            raise Refusal("nothing_to_treat", name=patient.name)
        return [PlannedRoll(patient.name, actor.aid())]
    weapon = _in_hand(actor, action)
    if not melee.serves(weapon):
        raise Refusal("not_for_melee", weapon=weapon.weapon.name)
    if action.verb in DEFENCES:
        return [PlannedRoll("", actor.defence(action))]
    return [PlannedRoll(_in_range(actor, action.targets[0], reach).name, actor.strike(action, weapon))]


def _in_hand(actor: Actor, action: Action) -> Carried:
    if weapon := actor.wielding(action):
        return weapon
    carried = actor.sheet.carried(action.weapon)
    raise Refusal("not_in_hand", weapon=carried.weapon.name) if carried else Refusal("no_such_weapon")


def _gun(actor: Actor, action: Action, wanted: Repair) -> Carried:
    gun = _in_hand(actor, action)
    if gun.weapon.firearm is None:
        raise Refusal("not_a_gun")
    if gun.repair is not wanted:
        code = {Repair.WORKING: "not_jammed", Repair.JAMMED: "jammed", Repair.RUINED: "ruined"}[gun.repair]
        raise Refusal(code, weapon=gun.weapon.name)
    return gun


def _in_range(actor: Actor, key: str, metres: int) -> Combatant:
    target = _within(actor, key, metres)
    if key == actor.who.key:
        raise Refusal("oneself")
    if not target.is_up:
        raise Refusal("target_down", name=target.name)
    return target


def _within(actor: Actor, key: str, metres: int) -> Combatant:
    """The target, if near and not walled off. Someone hidden gets the same refusal as someone who does not exist."""
    target = actor.fight.by_key.get(key)
    if target is None or not (target.is_in_sight or key == actor.who.key):
        raise Refusal("no_such_target")
    if (distance := geometry.distance(actor.fight, actor.who, target)) > metres:
        raise Refusal("too_far", name=target.name, distance=distance, limit=metres)
    if geometry.is_blocked(actor.fight, actor.who, target):
        raise Refusal("blocked", name=target.name)
    return target
