"""The first phase: each quarry rolls once, and each of its pursuers rolls against that."""

from dataclasses import replace

from chases import contests, crashes
from chases.events import Occurrence
from chases.move import Move
from chases.state import Car, Chase, Rider, Status
from sombra.modifiers import Modifier
from sombra.rolls import GRADE, Check, Outcome
from sombra.traits import DRIVE

_HOW_A_STUNT_GOES = {
    Outcome.CRITICAL: Occurrence.BLOCKS_THE_WAY,
    Outcome.SUCCESS: Occurrence.PULLS_IT_OFF,
    Outcome.LOW_SUCCESS: Occurrence.IS_CLIPPED,
    Outcome.LOW_FAILURE: Occurrence.IS_DIVERTED,
    Outcome.FAILURE: Occurrence.BACKS_OUT,
}


def handling(chase: Chase, car: Car, stunt: int = 0) -> list[Modifier]:
    return [Modifier("stunt", GRADE * stunt), Modifier("tyres", chase.settings.tyre * car.burst_tyres)]


def drive(move: Move, car: Car, purpose: str, *modifiers: Modifier, stunt: int = 0) -> Check:
    driver = move.chase.driver(car.key)
    assert driver is not None, "a vehicle with no driver is stopped as each phase begins"
    return move.roll(driver, DRIVE, purpose, [*handling(move.chase, car, stunt), *modifiers])


def stunt_grades(driver: Rider) -> int:
    """The grades of a driver's stunt: as the GM ruled, or as asked if the GM goes ahead without a word."""
    if driver.plan is None or driver.plan.stunt is None:
        return 0
    return driver.plan.stunt.grades if driver.granted is None else driver.granted


def play(move: Move) -> None:
    """Play the contests at once: a vehicle that both flees and pursues rolls for each, before any crash."""
    crashing: list[str] = []
    pursuits = [(car, move.chase.pursuers(car.key)) for car in move.chase.cars if car.runs]
    leaving: dict[str, Status] = {}
    for quarry, pursuers in pursuits:
        if not pursuers:
            continue
        stunt, fled = _flee(move, quarry)
        if fled.outcome is Outcome.FUMBLE:
            crashing.append(quarry.key)
            continue
        for pursuer in pursuers:
            followed = drive(move, pursuer, "pursue", stunt=contests.grades_to_follow(stunt, fled.outcome))
            if followed.outcome is Outcome.FUMBLE:
                crashing.append(pursuer.key)
            elif contests.is_blocked(stunt, fled.outcome, followed.outcome):
                move.occurs(pursuer.name, Occurrence.IS_BLOCKED)
                leaving[pursuer.key] = Status.STOPPED
            elif _follow(move, pursuer, quarry, fled, followed):
                leaving[pursuer.key] = Status.LEFT_BEHIND
    move.update(cars=tuple(replace(car, range_in_hand=False) for car in move.chase.cars))
    for key in crashing:
        crashes.crash(move, key)
    for key, status in leaving.items():
        drop_out(move, key, status)


def drop_out(move: Move, key: str, status: Status) -> None:
    """Take a pursuer out of the chase. One that is left behind runs on if it has pursuers of its own."""
    if not move.chase.car(key).runs:
        return
    if status is Status.LEFT_BEHIND and move.chase.pursuers(key):
        move.update(shaken_off=(*move.chase.shaken_off, move.chase.car(key).quarry))
        move.update_car(key, quarry="", gap=0)
    else:
        move.update_car(key, status=status)


def _flee(move: Move, quarry: Car) -> tuple[int, Check]:
    driver = move.chase.driver(quarry.key)
    assert driver is not None
    stunt = stunt_grades(driver)
    if stunt and driver.plan and driver.plan.stunt:
        move.occurs(quarry.name, Occurrence.TRIES_STUNT, number=stunt, text=driver.plan.stunt.text)
    fled = drive(move, quarry, "flee", stunt=stunt)
    if stunt and fled.outcome in _HOW_A_STUNT_GOES:
        move.occurs(quarry.name, _HOW_A_STUNT_GOES[fled.outcome])
    elif contests.level(fled) == 1:
        move.occurs(quarry.name, Occurrence.SCRAPES)
    return stunt, fled


def _follow(move: Move, pursuer: Car, quarry: Car, fled: Check, followed: Check) -> bool:
    """Move the gap, and say whether the quarry has got away."""
    driver = move.chase.driver(pursuer.key)
    keep = driver.plan.keep if driver and driver.plan else 0
    shift = contests.gap_shift(quarry=fled, pursuer=followed)
    gap = contests.new_gap(pursuer.gap, shift - pursuer.range_in_hand, keep)
    if gap != contests.new_gap(pursuer.gap, shift, keep):
        move.occurs(pursuer.name, Occurrence.USES_THE_RANGE)
    move.update_car(pursuer.key, gap=gap)
    if not followed.succeeded:
        move.occurs(pursuer.name, Occurrence.SCRAPES)
    if gap >= move.chase.settings.escape:
        turn = Occurrence.IS_LEFT_BEHIND
    elif gap == 0:
        turn = Occurrence.DRAWS_LEVEL
    else:
        turn = (
            Occurrence.KEEPS_UP
            if gap == pursuer.gap
            else Occurrence.GAINS
            if gap < pursuer.gap
            else Occurrence.LOSES_GROUND
        )
    move.occurs(pursuer.name, turn, quarry.name, gap * contests.METRES_A_RANGE)
    return turn is Occurrence.IS_LEFT_BEHIND
