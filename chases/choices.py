"""What a rider can plan, with the odds."""

from dataclasses import dataclass
from fractions import Fraction

from chases import boarding, contests, driving, planning, road
from chases.move import attempt_by
from chases.plans import Gambit, Judgement, Plan
from chases.state import Car, Chase, Phase, Seat
from sombra import death_risk
from sombra.gunfight.advice import Adviser
from sombra.modifiers import Attempt, Modifier, grades
from sombra.rules import Rules
from sombra.sheets import Sheet
from sombra.traits import DRIVE, JUMP


@dataclass(frozen=True)
class ManoeuvreOption:
    """A manoeuvre against one vehicle, with its first roll."""

    gambit: Gambit
    car: Car
    alongside: bool
    attempt: Attempt


class RiderChoices:
    """What is needed to plan for one rider, from their sheet as they believe it."""

    def __init__(self, chase: Chase, key: str, sheet: Sheet, rules: Rules) -> None:
        self._chase, self._rider, self._sheet, self._rules = (
            chase,
            chase.rider(key),
            sheet.as_believed(),
            rules,
        )
        self._car = chase.car(self._rider.car)
        self.plan: Plan | None = self._rider.plan
        self.judgement: Judgement | None = self._rider.judgement
        self.drives = self._rider.seat is Seat.DRIVER
        self.sets_the_pace = self.drives and chase.phase is Phase.DRIVING
        self.pursues = self.sets_the_pace and bool(self._car.quarry)
        self.rides = not self.drives and chase.phase is not Phase.MANOEUVRES and not self._rider.wish_done
        self.knows_the_gap = chase.phase is not Phase.DRIVING
        self.is_under_way = chase.is_under_way(self._rider)
        self.is_inside = self._rider.seat is not Seat.CLINGING

    @property
    def stunts(self) -> list[Attempt]:
        """The roll at each grade of stunt, from none. Only a quarry has any."""
        if not (self.sets_the_pace and self._chase.pursuers(self._car.key)):
            return []
        return [
            self._attempt(DRIVE, driving.handling(self._chase, self._car, k))
            for k in range(contests.MOST_STUNT_GRADES + 1)
        ]

    @property
    def driving(self) -> Attempt:
        return self._attempt(DRIVE, driving.handling(self._chase, self._car))

    @property
    def when_cut_off(self) -> Attempt:
        return self._attempt(
            DRIVE, [*driving.handling(self._chase, self._car), Modifier("speed", self._car.penalty)]
        )

    @property
    def manoeuvres(self) -> list[ManoeuvreOption]:
        """Once the gap is known, only against those alongside. Before, against any that may come to be."""
        chase, own, options = self._chase, self._car, []
        for car in (car for car in chase.cars if car.runs and car.key != own.key):
            level = road.are_alongside(chase, own.key, car.key)
            if not (level or (not self.knows_the_gap and (car.quarry == own.key or own.quarry == car.key))):
                continue
            if self.drives:
                options += [
                    ManoeuvreOption(one, car, level, self.driving)
                    for one in Gambit
                    if one is not Gambit.BOARD
                ]
            else:
                leap = self._attempt(JUMP, [boarding.leap_penalty(own, car)])
                options.append(ManoeuvreOption(Gambit.BOARD, car, level, leap))
        return options

    @property
    def wish_rolls(self) -> list[Attempt]:
        demands = self.judgement.demands if self.judgement else ()
        return [self._attempt(demand.trait, [grades(demand.grades)]) for demand in demands]

    @property
    def crash_danger(self) -> Fraction:
        """The chance of being left dying by a crash or a fall, as they believe their wounds to be."""
        return self.danger_of_a_crash(self._sheet)

    def danger_of_a_crash(self, sheet: Sheet) -> Fraction:
        if not self.is_under_way:
            return Fraction(0)
        return death_risk.of_dying(sheet, [death_risk.mishap(self._car.crash, self._rules)], self._rules)

    @property
    def intentions(self) -> list[death_risk.Intention]:
        """What they mean to do in each of their rounds this cycle, and from alongside while the gap is not known."""
        if not (self.rides and self._chase.is_able(self._rider)):
            return []
        adviser = self.adviser(0)
        habit = adviser.by_default() if adviser.who.gm_run else None
        declaration = self.plan.declaration if self.plan else habit
        return [(adviser, declaration)] * self._rider.rounds if declaration else []

    def adviser(self, within: int) -> Adviser:
        return planning.adviser(self._chase, self._rider.key, self._sheet, self._rules, within)

    def _attempt(self, trait: str, modifiers: list[Modifier]) -> Attempt:
        return attempt_by(self._chase, self._rider.key, self._sheet, self._rules, trait, modifiers)
