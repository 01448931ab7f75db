"""Seeded chases in which people do anything at all, legal or not."""

from dataclasses import replace

from chases import commands as c
from chases.choices import RiderChoices
from chases.plans import Demand, Gambit, Judgement, Manoeuvre, Plan, Reaction, Stunt
from chases.sides import SIDES
from chases.state import MOST_VEHICLES, Seat, Settings, Status
from chases.vehicles import Vehicle
from sombra.fingerprints import fingerprint
from sombra.gunfight.declarations import Action, Declaration, Fallback, Verb
from sombra.gunfight.state import AcceptedModifier
from sombra.rules import Rules
from sombra.sheets import Mark
from sombra.tables import DamageType
from sombra.traits import DRIVE, JUMP
from tests.chases.highway import Highway, car
from tests.sombra.gunfight.random_gunfights import Chaos, SeededThrows
from tests.sombra.gunfight.street import PLAYERS


class Mayhem(Chaos):
    def highway(self, seed):
        count = MOST_VEHICLES if seed % 10 == 0 else self.randint(2, 4)
        settings, keys = Settings(escape=self.pick((1, 3, 6))), [f"car{n}" for n in range(count)]
        seats = [self.pick((1, 2, 2, 3)) for _ in keys]
        people = [*PLAYERS, *(f"thug{n}" for n in range(sum(seats)))][: sum(seats)]
        self.shuffle(people)
        sheets = {key: self.person() for key in people}
        for key, sheet in sheets.items():
            sheets[key] = replace(sheet, scores={**sheet.scores, DRIVE: self.randint(6, 16)})
        crews = []
        for key, size in zip(keys, seats, strict=True):
            others = [one for one in keys if one != key]
            quarry = self.pick(others) if key == "car1" or self.chance(0.6) else ""
            vehicle = Vehicle("Car", self.pick((8, 40)), self.pick((0, 4)), self.chance(0.2), 2)
            crew = " ".join(people.pop() for _ in range(size))
            side = self.pick(("", "", *SIDES[:3]))
            crews.append(car(key, crew, quarry, self.pick((0, 0, 1)) % settings.escape, vehicle, side))
        road = Highway(*crews, settings=settings, rules=Rules(hidden_share=self.pick((0, 50))), **sheets)
        road.dice_for = SeededThrows(seed)
        return road

    def sensible(self, road, rider):
        """A plan built from what a form would offer."""
        choices = RiderChoices(road.chase, rider.key, road.sheets[rider.key], road.rules)
        options, within = choices.manoeuvres, self.pick((0, 0, 1))
        option = self.pick(options) if options and self.chance(0.7) else None
        plan = Plan(
            stunt=Stunt("Ramp", self.randint(1, 2)) if self.chance(0.4) and choices.stunts else None,
            keep=self.pick((0, 0, 1)),
            manoeuvre=option and Manoeuvre(option.gambit, option.car.key),
            if_cut_off=self.pick((Reaction.BRAKE, Reaction.RAM)),
            dodges=self.chance(0.8),
            within=within,
            repels=self.chance(0.7),
        )
        if not choices.rides or self.chance(0.2):
            return plan
        if self.chance(0.3):
            return replace(plan, wish="Throws a crate")
        return replace(plan, declaration=self.deed(road, choices.adviser(within)))

    def deed(self, road, adviser):
        verb = self.pick((*[Verb.SHOOT] * 8, *Verb))
        near = [one.key for one in adviser.fight.in_sight]
        aimed = verb in (Verb.SHOOT, Verb.SWEEP, Verb.SPREAD, Verb.AIM, Verb.STRIKE, Verb.AID)
        weapon = "" if verb in (Verb.STRIKE, Verb.AID, Verb.DODGE) else "gun"
        action = Action(verb, weapon, (self.pick(near or road.sheets),) * aimed)
        return Declaration((action,) * self.pick((1, 1, 2)), fallback=self.pick(Fallback))

    def command(self, road):
        chase = road.chase
        able = [one for one in chase.riders if chase.is_able(one)]
        if chase.ending:
            return c.Adjust(self.pick(chase.cars).key, Status.RUNNING, gap=0)
        if self.chance(0.25):
            return self._direction(road)
        if wishing := [one.key for one in able if one.plan and one.plan.wish and not one.judgement]:
            judgement = Judgement(self.chance(0.7), (Demand(JUMP, self.randint(-1, 2)),))
            return road.judging(wishing[0], judgement)
        undecided = [one for one in able if one.plan is None]
        if undecided and self.chance(0.75):
            rider = self.pick(undecided)
            return c.Declare(chase.cycle, rider.key, self.sensible(road, rider))
        return c.Resolve(chase.stage, self.chance(0.5))

    def _direction(self, road):
        chase = road.chase
        rider = self.pick(chase.riders)
        who = rider.key if self.chance(0.95) else "nobody"
        one, other = (self.pick(chase.cars).key if self.chance(0.95) else "nothing" for _ in range(2))
        asked = rider.plan or Plan()
        wild = Plan(
            Stunt(self.pick(("", "Ramp")), self.randint(0, 6)) if self.chance(0.3) else None,
            self.randint(-1, 8),
            Manoeuvre(self.pick(Gambit), one, self.chance(0.5)) if self.chance(0.5) else None,
            self.pick(Reaction),
            declaration=self.wild() if self.chance(0.3) else None,
            within=self.randint(-1, 8),
        )
        return self.pick(
            (
                c.Declare(chase.cycle + self.chance(0.1), who, wild),
                c.GradeStunt(who, self.randint(-1, 6), fingerprint(asked.stunt)),
                c.Judge(who, Judgement(True, (Demand("nothing"),)), fingerprint(asked.wish)),
                c.RollWish(who),
                c.Reseat(who, one, self.pick(Seat), self.pick((0, 1, 1, 3))),
                c.Reseat(who, one, Seat.CLINGING),
                c.Reseat(who, rider.car, rider.seat, self.pick((2, 10))),
                c.Adjust(one, self.pick((Status.RUNNING, *Status)), gap=self.randint(-1, 3)),
                c.Adjust(one, quarry=self.pick(("", other)), gap=self.randint(0, 1)),
                c.Adjust(one, hit_points=self.randint(-1, 9), burst_tyres=self.randint(-1, 5)),
                c.Adjust(one, side=self.pick(("nowhere", *SIDES[:3]))),
                c.Reseat(who, rider.car, rider.seat, side=self.pick(SIDES[:3])),
                c.DrawLevel(one, other),
                c.Scrape(self.pick((who, one)), self.pick(DamageType)),
                c.SetModifiers((AcceptedModifier("Rain", self.pick((-5, 5)), self.pick(("", one, who))),)),
                c.Reopen(),
            )
        )

    def meddle(self, road):
        """Another scene, or the GM's own hand, changes a sheet."""
        who = self.pick(road.sheets)
        changes = ({"marks": ()}, {"marks": (Mark.KNOCKED_OUT,)}, {"marks": (Mark.DEAD,)}, {"weapons": ()})
        road.sheets[who] = replace(road.sheets[who], **self.pick(changes))
