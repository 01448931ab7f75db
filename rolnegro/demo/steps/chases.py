"""A chase. The story names vehicles and people by their names."""

from dataclasses import dataclass

from chases import commands, road
from chases.plans import Plan, Stunt
from chases.state import Car, Settings
from chases.view import ChaseView
from rolnegro.characters.audiences import Reader
from rolnegro.demo.people import Person
from rolnegro.demo.story.cast import DIRECTOR
from rolnegro.demo.table import DemoTable, words
from rolnegro.encounters import reader_view
from rolnegro.encounters.actions.playing import answer, direct
from rolnegro.systems.sombra.catalogue.queries import vehicles
from rolnegro.systems.sombra.chases.actions import Entrant, start_chase
from sombra.fingerprints import fingerprint
from sombra.gunfight.declarations import Action, Declaration, Verb


@dataclass(frozen=True)
class Crew:
    """One vehicle and its people. `vehicle` names an entry of the catalogue."""

    name: str
    vehicle: str
    driver: str
    passengers: tuple[str, ...] = ()
    gap: int = 0


@dataclass(frozen=True)
class Chase:
    title: str
    quarry: Crew
    pursuers: tuple[Crew, ...]
    body: str
    notes: str = ""

    def perform(self, table: DemoTable) -> None:
        entrants = [
            Entrant(
                vehicles(table.gm).get(name=crew.vehicle).key,
                table.named(crew.driver).key,
                table.keys(crew.passengers),
                crew.name,
                None if crew is self.quarry else 0,
                crew.gap,
            )
            for crew in (self.quarry, *self.pursuers)
        ]
        opening = words(self.body, self.notes)
        table.encounter = start_chase(table.by_gm(), table.scene, self.title, entrants, Settings(), opening)


@dataclass(frozen=True)
class TryStunt:
    """A driver asks for a stunt, and the GM says how many grades it is worth."""

    who: Person
    stunt: Stunt
    granted: int
    body: str
    notes: str = ""

    def perform(self, table: DemoTable) -> None:
        _declare(table, self.who, Plan(stunt=self.stunt), self.body, self.notes)
        table.clock.tick()
        seen = fingerprint(self.stunt)
        ruling = commands.GradeStunt(table.characters[self.who], self.granted, seen)
        answer(table.by_gm(), table.prompt(DIRECTOR, "stunt"), ruling)


@dataclass(frozen=True)
class ShootTyres:
    """A character plans to shoot a vehicle's tyres, if it ends up alongside."""

    who: Person
    car: str
    body: str
    notes: str = ""

    def perform(self, table: DemoTable) -> None:
        tyres = road.tyres_of(_car(table, self.car))
        shot = Action(Verb.SHOOT, table.main_weapon(self.who.character), (tyres,))
        _declare(table, self.who, Plan(declaration=Declaration((shot,))), self.body, self.notes)


@dataclass(frozen=True)
class PlayCycle:
    """The GM plays a cycle. `rolls` are the quarry's, each pursuer's, and then the shots by initiative."""

    rolls: tuple[tuple[int, int, int], ...]

    def perform(self, table: DemoTable) -> None:
        faces = [face for roll in self.rolls for face in roll]
        stage = reader_view.of(Reader(table.gm), table.encounter).phase_key
        direct(table.by(DIRECTOR, *faces), table.encounter, commands.Resolve(stage, onward=True))


def _chase(table: DemoTable) -> ChaseView:
    chase: ChaseView = reader_view.of(Reader(table.gm), table.encounter).view
    return chase


def _car(table: DemoTable, name: str) -> Car:
    return next(seen.car for seen in _chase(table).cars.values() if seen.car.name == name)


def _declare(table: DemoTable, who: Person, plan: Plan, body: str, notes: str) -> None:
    command = commands.Declare(_chase(table).cycle, table.characters[who], plan)
    answer(table.by(who), table.prompt(who, "plan"), command, words(body, notes))
