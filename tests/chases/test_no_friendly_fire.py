"""In random gunfights and chases, nothing that is done for a character attacks their own side."""

from chases import commands as c
from chases import orders as chase_orders
from chases import planning
from chases.move import Move as ChaseMove
from chases.state import Phase
from sombra.gunfight import commands, orders, rounds, view
from sombra.gunfight.declarations import Verb
from sombra.gunfight.events import Deed, Did
from sombra.gunfight.move import Move
from sombra.gunfight.state import Stance
from tests.chases.test_chase_properties import steps
from tests.sombra.gunfight.street import MISS, PISTOL, Street, person, shoot
from tests.sombra.gunfight.test_gunfight_properties import turns

ASSAULTS = {
    *(Deed.HITS, Deed.MISSES, Deed.HITS_COVER, Deed.PIERCES_COVER, Deed.AIMS, Deed.SWITCHES_TARGET),
    *(Deed.STRIKES, Deed.SWINGS, Deed.IS_PARRIED, Deed.IS_DODGED),
}


def attacked(declaration):
    actions = declaration.actions if declaration else ()
    return {key for action in actions if action.verb is not Verb.AID for key in action.targets}


def friends(fight, key):
    return {one.key for one in fight.combatants if one.side == fight.combatant(key).side}


def check(cases):
    """Each case is a fight, somebody in it, and whom they attack."""
    attacks = [case for case in cases if case[2]]
    assert len(attacks) > 50
    assert [(key, targets) for fight, key, targets in attacks if targets & friends(fight, key)] == []


def unchosen(fight, step, chosen):
    """The attacks that were made on anybody whom the attacker had not named."""
    keys = {one.name: one.key for one in fight.combatants}
    for event in (told.event for told in step.events if isinstance(told.event, Did)):
        if event.deed in ASSAULTS and {event.name, event.other} <= keys.keys():
            yield fight, keys[event.name], {keys[event.other]} - attacked(chosen(keys[event.name]))


def test_in_a_gunfight_no_order_habit_or_repeated_declaration_does():
    def cases():
        for turn in (one for one in turns() if one.published and not one.step.state.ending):
            fight, sheets = turn.step.state, turn.sheets_after
            for who in fight.actors:
                advice = view.adviser(fight, who.key, sheets[who.key], turn.rules)
                yield fight, who.key, attacked(rounds.intention(Move(fight, sheets, turn.rules), who))
                for tactic in orders.Tactic:
                    yield fight, who.key, attacked(orders.follow(tactic, advice, attacker="Ana"))

    check(cases())


def test_in_a_chase_no_order_or_habit_does():
    def cases():
        for one in (one for one in steps()[::3] if one.step.state.phase is not Phase.MANOEUVRES):
            chase, sheets = one.step.state, one.sheets_after
            if not isinstance(one.command, c.Resolve | c.Adjust):
                continue
            for rider in (each for each in chase.riders if chase.is_able(each) and each.plan is None):
                habit = planning.plan_of(ChaseMove(chase, sheets, one.rules, None), rider)
                shooting = chase_orders.Riding.SHOOTING
                order = chase_orders.follow(shooting, chase, rider.key, sheets[rider.key], one.rules)
                yield chase.fight, rider.key, attacked(habit.declaration) | attacked(order.declaration)

    check(cases())


def test_no_shot_or_blow_in_play_falls_on_a_friend_who_was_not_named():
    def cases():
        for turn in (one for one in turns() if one.published):
            declared = {who.key: who.declaration for who in turn.before.combatants}
            yield from unchosen(turn.before, turn.step, declared.get)
        for one in steps():
            planned = {rider.key: rider.plan and rider.plan.declaration for rider in one.before.riders}
            yield from unchosen(one.before.fight, one.step, planned.get)

    check(cases())


def test_a_shot_at_a_friend_is_never_repeated_for_its_shooter():
    street = Street(ana=person(PISTOL), bea=person(), thug=person())
    street.declare("ana", shoot("bea"), stands=True).play(MISS)
    assert street.fight.combatant("ana").declaration is None
    assert orders.follow(orders.Tactic.CARRY_ON, street.adviser("ana")).actions == (shoot("thug"),)


def test_an_enemy_who_comes_over_is_spared():
    street = Street(ana=person(PISTOL), thug=person(), boss=person()).declare("ana", shoot("thug"))
    street.do(commands.Quit(("thug",), Stance.SURRENDERED))
    street.do(commands.Join(street.us, street.joining("thug").recruits))
    assert street.fight.combatant("ana").declaration is None
