"""What a rider can plan, with the odds."""

from dataclasses import dataclass
from fractions import Fraction

from chases import boarding, contests, driving, road
from chases.move import attempt_by
from chases.plans import Gambit, Judgement, Plan
from chases.reach import Reach
from chases.state import Car, Chase, Phase, Seat
from sombra import death_risk
from sombra.gunfight.advice import Adviser
from sombra.modifiers import Attempt, Modifier, grades
from sombra.rules import Rules
from sombra.sheets import Sheet
from sombra.traits import DRIVE, JUMP

HOPELESS = Fraction(1, 100)
"""A stunt or a manoeuvre that is less likely than this is not offered."""


@dataclass(frozen=True)
class ManoeuvreOption:
    """A manoeuvre against one vehicle, with its first roll."""

    gambit: Gambit
    car: Car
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
        self.rides = not self.drives and chase.phase is not Phase.MANOEUVRES and not self._rider.wish_done
        self.knows_the_gap = chase.phase is not Phase.DRIVING
        self.is_under_way = chase.is_under_way(self._rider)
        self.reach = Reach(chase, key, self._sheet, rules)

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
    def stunts_on_offer(self) -> dict[int, Attempt]:
        """The grades that are not hopeless, with any already asked for. None, if that leaves no stunt at all."""
        asked = self.plan.stunt.grades if self.plan and self.plan.stunt else 0
        found = {k: one for k, one in enumerate(self.stunts) if one.chance >= HOPELESS or k in (0, asked)}
        return found if len(found) > 1 else {}

    @property
    def gaps_to_keep(self) -> list[int]:
        """The gaps at which a pursuer could choose to stop closing in, this cycle."""
        if not (self.sets_the_pace and self._car.quarry):
            return []
        least = self._car.gap - contests.WIDEST_SHIFT - self._car.range_in_hand
        return list(range(max(0, least) + 1, self._car.gap + 1))

    @property
    def may_be_cut_off(self) -> bool:
        return self.drives and bool(road.near(self._chase, self._car.key))

    @property
    def may_be_boarded(self) -> bool:
        """Whether they are inside a vehicle that somebody already clings to. A leap is resisted a cycle later."""
        boarders = self._chase.aboard(self._car.key, Seat.CLINGING)
        return bool(boarders) and self._rider.seat is not Seat.CLINGING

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
        """Those against the vehicles that are near, unless they are hopeless."""
        options = []
        for car in road.near(self._chase, self._car.key):
            if not self.drives:
                leap = self._attempt(JUMP, [boarding.leap_penalty(self._car, car)])
                options.append(ManoeuvreOption(Gambit.BOARD, car, leap))
            elif self._chase.driver(car.key):
                options += [
                    ManoeuvreOption(one, car, self.driving) for one in Gambit if one is not Gambit.BOARD
                ]
        return [one for one in options if one.attempt.chance >= HOPELESS]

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
        return self.reach.within(within)

    def _attempt(self, trait: str, modifiers: list[Modifier]) -> Attempt:
        return attempt_by(self._chase, self._rider.key, self._sheet, self._rules, trait, modifiers)
