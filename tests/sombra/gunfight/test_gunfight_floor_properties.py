"""What holds on any floor plan, whatever anybody does."""

import json
from dataclasses import astuple, dataclass, replace
from functools import cache
from itertools import pairwise

import pytest

from rolnegro.systems.sombra.gunfights.kind import GunfightKind
from sombra.effects import applied, inverse
from sombra.floor.plan import Barrier, Door, Floor
from sombra.floor.shapes import Point, crossing
from sombra.gunfight import commands as c
from sombra.gunfight import engine, geometry, prospects, walking
from sombra.gunfight.declarations import Declaration, Movement, Pace
from sombra.gunfight.events import Deed, Did, known_to
from sombra.gunfight.move import Move, Step
from sombra.gunfight.positions import Position
from sombra.gunfight.state import Gunfight
from sombra.gunfight.terrain import Terrain
from sombra.refusals import Refusal
from tests.sombra.gunfight.bank import Bank
from tests.sombra.gunfight.random_gunfights import EVERYONE, Chaos, SeededThrows
from tests.sombra.gunfight.street import PLAYERS, shoot
from tests.sombra.gunfight.test_gunfight_properties import ON_A_FLOOR

SEEDS = range(16)
WIDTH, HEIGHT = 16, 10
CONTACT = {
    *(Deed.HITS, Deed.MISSES, Deed.HITS_COVER, Deed.PIERCES_COVER, Deed.AIMS),
    *(Deed.STRIKES, Deed.SWINGS, Deed.IS_PARRIED, Deed.IS_DODGED, Deed.AIDS, Deed.FAILS_TO_AID),
}


class FloorChaos(Chaos):
    def point(self, left=0):
        return Point(self.uniform(left, WIDTH), self.uniform(0, HEIGHT))

    def line(self, left=0):
        one = self.point(left)
        other = one.towards(self.point(left), self.uniform(1, 3))
        return one.x, one.y, max(left, other.x), other.y

    def floor(self):
        """Two rooms with a door between them, and loose walls and cover at any angle."""
        x, y = self.uniform(4, 12), self.uniform(1, 7)
        walls = ((x, 0, x, y), (x, y + 2, x, HEIGHT), *(self.line() for _ in range(4)))
        barriers = tuple(Barrier(self.line(), self.pick(self.covers)) for _ in range(3))
        return Floor(walls, (Door("door", (x, y, x, y + 2)),), barriers, (WIDTH, HEIGHT))

    def bank(self, seed, **setting):
        people = {key: (*astuple(self.point()), self.person()) for key in EVERYONE}
        bank = Bank(floor=self.floor(), hidden=("sniper",), **setting, **people)
        bank.dice_for = SeededThrows(seed)
        return bank

    def movement(self):
        return Movement(self.pick(Pace), to=self.point()) if self.chance(0.5) else super().movement()

    def command(self, street):
        command = super().command(street)
        return (
            replace(command, position=Position(point=self.point()))
            if isinstance(command, c.Place)
            else command
        )


@dataclass(frozen=True)
class Turn:
    """A command that was obeyed, after the state, the floor and the sheets that it found."""

    before: Gunfight
    floor: Floor
    sheets: dict
    command: c.Command
    step: Step
    floor_after: Floor


def is_cut(one, other, lines):
    """Checked by brute force, and with none of the floor's own indexes or margins."""
    return any(crossing((one.x, one.y, other.x, other.y), line) for line in lines)


@cache
def played(seed):
    """Each turn of a fight; and the floor at each leg that was walked and at each contact between two people."""
    chaos = FloorChaos(seed)
    bank = chaos.bank(seed, fog_from=chaos.pick((None, 8, 11)), let_in=chaos.pick(((), ("bea",))))
    turns, legs, contacts = [], [], []

    def watched_did_to(move, who, deed, other, thing=""):
        if deed in CONTACT:
            points = (move.fight.combatant(one.key).position.point for one in (who, other))
            contacts.append((move.fight.floor, *points))
        did_to(move, who, deed, other, thing)

    def watched_along(fight, mover, path):
        after = along(fight, mover, path)
        assert path.points[0] == fight.floor.footing(fight.position(mover).point)
        legs.extend((after.floor, *leg) for leg in pairwise(path.points))
        return after

    did_to, along = Move.did_to, walking.along
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Move, "did_to", watched_did_to)
        patch.setattr(walking, "along", watched_along)
        while not bank.fight.ending and len(turns) < 30:
            if chaos.chance(0.1):
                bank.swing(door=False)
            command = chaos.command(bank)
            before = bank.fight, bank.floor, dict(bank.sheets)
            try:
                bank.do(command)
            except Refusal:
                assert not isinstance(command, c.Resolve)
                continue
            turns.append(Turn(*before, command, bank.last, bank.floor))
    return {"turns": turns, "legs": legs, "contacts": contacts}


def every(part):
    return [one for seed in SEEDS for one in played(seed)[part]]


def solids(floor):
    return (*floor.walls, *(door.line for door in floor.doors if door.closed))


def test_the_random_fights_reach_every_deed_of_a_floor():
    events = [told.event for turn in every("turns") for told in turn.step.events]
    assert {event.deed for event in events if isinstance(event, Did)} >= ON_A_FLOOR


def test_nobody_moves_through_a_wall_or_a_closed_door_or_off_the_map():
    assert len(every("legs")) > 500
    for floor, here, there in every("legs"):
        assert not is_cut(here, there, solids(floor))
        assert floor.holds(there)


def test_nobody_shoots_strikes_or_treats_through_a_wall_or_a_closed_door():
    assert len(every("contacts")) > 100
    assert not any(is_cut(one, other, solids(floor)) for floor, one, other in every("contacts"))


def test_sight_is_mutual():
    for turn in every("turns")[::5]:
        fight = turn.step.state.on(Terrain(turn.floor_after))
        for one, other in pairwise(fight.combatants):
            assert geometry.is_blocked(fight, one, other) == geometry.is_blocked(fight, other, one)


def test_an_undo_restores_the_people_the_doors_and_the_sheets():
    rounds = [turn for turn in every("turns") if turn.step.state.round > turn.before.round]
    assert any(turn.floor != turn.floor_after for turn in rounds)
    for turn in rounds:
        undone = engine.undone_to(turn.before, turn.step.state)
        assert (undone.combatants, undone.opened) == (turn.before.combatants, turn.before.opened)
        changes = engine.door_changes(turn.step.state, undone)
        doors = {one.key: not one.closed for one in turn.floor_after.doors} | changes
        assert doors == {one.key: not one.closed for one in turn.floor.doors}
        sheets = dict(turn.sheets)
        backwards = [(who, inverse(effect)) for who, effect in reversed(turn.step.effects)]
        for who, effect in (*turn.step.effects, *backwards):
            sheets[who] = applied(effect, sheets[who])
        assert sheets == turn.sheets


def test_what_is_stored_has_no_floor_and_survives_saving():
    kind = GunfightKind
    for turn in every("turns")[::4]:
        assert turn.step.state.terrain is None
        for form, value in (
            (kind.states, turn.step.state),
            (kind.commands, turn.command),
            (kind.events, turn.step.events),
        ):
            assert form.load(json.loads(json.dumps(form.dump(value)))) == value


@pytest.mark.parametrize("seed", SEEDS)
def test_two_fights_that_differ_only_under_the_fog_are_the_same_to_a_player(seed):
    def seen(secret):
        chaos, under = FloorChaos(seed), FloorChaos(f"{seed} {secret}")
        people = {key: (*astuple(chaos.point()), chaos.person()) for key in ("ana", "bea", "thug")}
        people |= {key: (*astuple(under.point(9)), under.person()) for key in ("boss", "lookout")[:secret]}
        floor = chaos.floor()
        floor = replace(floor, walls=(*floor.walls, *(under.line(9.5) for _ in range(3 * secret))))
        people = {
            key: (min(x, 8) if key in (*PLAYERS, "thug") else x, y, sheet)
            for key, (x, y, sheet) in people.items()
        }
        bank = Bank(floor=floor, fog_from=9, **people)
        known = [bank.view("ana"), known_to(bank.told, ("ana",), gm=False)]
        for _ in range(4):
            draft = Declaration(movement=chaos.movement())
            known.append(prospects.prospect(bank.adviser(), draft.movement, EVERYONE))
            for declaration in (
                chaos.wild(),
                chaos.advised(bank.adviser()),
                replace(draft, actions=(shoot("boss"),)),
                replace(draft, actions=(shoot("thug"),)),
            ):
                try:
                    known.append(bank.do(c.Declare(1, ("ana",), declaration)).heard("ana"))
                except Refusal as refusal:
                    known.append(str(refusal))
        return known

    assert seen(0) == seen(2)
