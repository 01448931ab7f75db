"""A gunfight. The story names a combatant by their name, and each uses the weapon in their main hand."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from rolnegro.characters.audiences import Reader
from rolnegro.common.keys import new_key
from rolnegro.demo.people import Person
from rolnegro.demo.steps.maps import At
from rolnegro.demo.story.cast import DIRECTOR
from rolnegro.demo.table import DemoTable, words
from rolnegro.encounters import reader_view
from rolnegro.encounters.actions.playing import answer, direct
from rolnegro.maps.models import Map
from rolnegro.systems.sombra.gunfights.actions import Party, resolve, start_gunfight
from sombra.floor.shapes import Point
from sombra.gunfight import commands
from sombra.gunfight.declarations import SHOTS, Action, Declaration, Movement, Pace, Verb
from sombra.gunfight.events import Reckoned
from sombra.gunfight.positions import Position, Side
from sombra.gunfight.state import Rulings
from sombra.gunfight.view import GunfightView


@dataclass(frozen=True)
class Lineup:
    name: str
    members: tuple[str, ...]
    hidden: tuple[str, ...] = ()


@dataclass(frozen=True)
class Gunfight:
    """The GM starts a gunfight, on the scene's map, where everyone has a token."""

    title: str
    sides: tuple[Lineup, ...]
    body: str
    notes: str = ""

    def perform(self, table: DemoTable) -> None:
        parties = []
        for lineup in self.sides:
            side = Side(new_key(), lineup.name, Position())
            parties.append(Party(side, table.keys(lineup.members)))
            parties.append(Party(side, table.keys(lineup.hidden), hidden=True))
        opening, map_key = words(self.body, self.notes), Map.objects.get(scene__key=table.scene).key
        table.encounter = start_gunfight(table.by_gm(), table.scene, self.title, parties, opening, map_key)


@dataclass(frozen=True)
class StepTo:
    """A player declares nothing but a step."""

    who: Person
    to: At
    body: str
    notes: str = ""

    def perform(self, table: DemoTable) -> None:
        step = Declaration(movement=Movement(Pace.HALF_WALK, to=Point(*self.to)))
        command = commands.Declare(_fight(table).round, table.keys([self.who.character]), step)
        answer(table.by(self.who), table.prompt(self.who, "declare"), command, words(self.body, self.notes))


@dataclass(frozen=True)
class Declare:
    who: Person
    verb: Verb
    targets: tuple[str, ...]
    body: str
    notes: str = ""

    def perform(self, table: DemoTable) -> None:
        command = _declaring(table, (self.who.character,), self.verb, self.targets)
        answer(table.by(self.who), table.prompt(self.who, "declare"), command, words(self.body, self.notes))


@dataclass(frozen=True)
class Order:
    """The GM declares for some characters at once."""

    names: tuple[str, ...]
    verb: Verb
    targets: tuple[str, ...]

    def perform(self, table: DemoTable) -> None:
        direct(table.by_gm(), table.encounter, _declaring(table, self.names, self.verb, self.targets))


@dataclass(frozen=True)
class Resolve:
    """The GM holds the round back, hides so many points of each hit on those characters, and publishes it.

    `rolls` come in order of initiative, each with its shadow die first.
    """

    rolls: tuple[tuple[int, int, int], ...]
    body: str
    notes: str = ""
    hiding: Mapping[str, int] = field(default_factory=dict)

    def perform(self, table: DemoTable) -> None:
        faces = [face for roll in self.rolls for face in roll]
        command = commands.Resolve(_fight(table).round)
        resolve(table.by(DIRECTOR, *faces), table.encounter, replace(command, hold=True))
        held = _fight(table).held
        assert held is not None
        hits = [event for event in held.account if isinstance(event, Reckoned)]
        rulings = Rulings({hit.key: self.hiding[hit.name] for hit in hits if hit.name in self.hiding})
        resolve(
            table.by_gm(), table.encounter, replace(command, rulings=rulings), words(self.body, self.notes)
        )


def _fight(table: DemoTable) -> GunfightView:
    fight: GunfightView = reader_view.of(Reader(table.gm), table.encounter).view
    return fight


def _declaring(
    table: DemoTable, names: tuple[str, ...], verb: Verb, targets: tuple[str, ...]
) -> commands.Declare:
    weapon = table.main_weapon(names[0]) if verb in (*SHOTS, Verb.AIM) else ""
    action = Action(verb, weapon, table.keys(targets))
    return commands.Declare(_fight(table).round, table.keys(names), Declaration((action,)))
