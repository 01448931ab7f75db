"""Effects and their inverses, over seeded random lives."""

from dataclasses import replace
from random import Random

import pytest

from sombra import check, effects, harm, medicine
from sombra.effects import AmmoChange, applied, fitted, inverse, is_secret
from sombra.gear import Armour, Carried, Firearm, Grip, Repair, Weapon
from sombra.refusals import Refusal
from sombra.sheets import Mark
from sombra.tables import DamageType, Location, Zone
from tests.sombra.examples import RULES, bled, hurt, somebody

PISTOL = Weapon("Pistol", "handguns", DamageType.PISTOL, firearm=Firearm((2, 5, 15, 30, 50), capacity=8))
ARMED = somebody(weapons=(Carried("gun", PISTOL, Grip.MAIN, loaded=5, spare=2),))
VEST = Armour("Vest", 8, (Zone.CHEST,))


def something_happens(random, sheet, key):
    roll = check(target=18, dice=[random.randint(1, 10) for _ in range(3)])
    wound = random.choice(sheet.wounds).key if sheet.wounds else ""
    damage, where = random.randint(1, 11), random.choice(list(Location))
    hidden, lethal = random.choice((0, random.randint(0, damage))), random.random() < 0.7
    gun, rounds = sheet.carried("gun"), random.randint(-9, 9)
    ammunition = fitted(AmmoChange("gun", "Pistol", rounds, random.choice((0, -rounds))), sheet)
    spare = sheet.carried("a spare")
    return random.choice(
        [
            harm.inflict(sheet, key, where, damage, RULES, lethal=lethal, hidden=hidden).effects,
            harm.bleed(sheet, random.randint(1, 20), RULES),
            harm.reveal(sheet, wound),
            medicine.treat(sheet, wound, roll, RULES),
            medicine.heal(sheet, wound, damage),
            medicine.heal(sheet, wound, 2 * damage),
            medicine.examine(sheet, "medic", roll),
            [ammunition] if ammunition else [],
            [effects.GripChange("gun", "Pistol", gun.grip, random.choice(list(Grip)))],
            [effects.RepairChange("gun", "Pistol", gun.repair, random.choice(list(Repair)))],
            [effects.WeaponChange(spare, None if spare else Carried("a spare", PISTOL))],
            [effects.ArmourChange(sheet.armour, () if sheet.armour else (VEST,))],
            [effects.ScoreChange("jump", sheet.scores.get("jump"), random.choice((None, 0, 4)))],
            [effects.WoundRetracted(False, key)],
        ]
    )


def life(seed):
    """Each step as the sheet before it, its effects, and the sheet after."""
    random, sheet = Random(seed), ARMED
    for step in range(40):
        changes = something_happens(random, sheet, f"wound {step}")
        before, sheet = sheet, harm.after(changes, sheet)
        yield before, changes, sheet


STEPS = [step for seed in range(40) for step in life(seed)]


def test_the_lives_meet_every_effect_and_every_way_down():
    assert {type(change) for _, changes, _ in STEPS for change in changes} == set(effects.Effect.__args__)
    assert {sheet.condition(RULES) for *_, sheet in STEPS} == {"up", "unconscious", "dying"}


def test_inverses_in_reverse_order_restore_the_sheet_exactly():
    for before, changes, after in STEPS:
        assert harm.after(map(inverse, reversed(changes)), after) == before
        assert [inverse(inverse(change)) for change in changes] == list(changes)


def test_what_is_believed_follows_from_the_effects_that_are_not_secret():
    for before, changes, after in STEPS:
        told = harm.after([change for change in changes if not is_secret(change)], before.as_believed())
        assert told.as_believed() == after.as_believed()


def test_numbers_stay_in_range_and_nobody_feels_worse_than_they_are():
    for *_, sheet in STEPS:
        true, believed, gun = (
            sheet.hit_points(RULES),
            sheet.as_believed().hit_points(RULES),
            sheet.carried("gun"),
        )
        assert 0 <= true.blows <= true.wounds <= believed.wounds <= true.maximum
        assert true.blows <= believed.blows
        assert 0 <= gun.loaded <= gun.capacity
        assert gun.spare >= 0
        assert sheet.condition(RULES) == "up" or sheet.felt == sheet.wounds


def test_rounds_bleed_the_same_at_once_as_one_by_one():
    for *_, sheet in STEPS[::20]:
        slowly = sheet
        for _ in range(21):
            slowly = bled(slowly, 1)
        assert slowly == bled(sheet, 21)


@pytest.mark.parametrize(
    ("asked", "possible"),
    [((-9, 0), (-5, 0)), ((9, 0), (3, 0)), ((3, -3), (2, -2)), ((-9, 9), (-5, 5)), ((0, -9), (0, -2))],
)
def test_ammunition_fits_as_far_as_it_goes_and_none_is_made_on_the_way(asked, possible):
    assert fitted(AmmoChange("gun", "Pistol", *asked), ARMED) == AmmoChange("gun", "Pistol", *possible)


def test_undoing_some_shots_leaves_later_ones_spent():
    first, later = AmmoChange("gun", "Pistol", -2), AmmoChange("gun", "Pistol", -1)
    assert harm.after([first, later, inverse(first)], ARMED).carried("gun").loaded == 4


WOUNDED = hurt(ARMED, 6)
TWO_GUNS = replace(ARMED, weapons=(*ARMED.weapons, Carried("other", PISTOL)))


@pytest.mark.parametrize(
    ("change", "sheet"),
    [
        (AmmoChange("gun", "Pistol", -6), ARMED),
        (AmmoChange("lost", "Pistol", -1), ARMED),
        (effects.ScoreChange("brawl", 6, 8), ARMED),
        (effects.GripChange("gun", "Pistol", Grip.OFF, Grip.MAIN), ARMED),
        (effects.RepairChange("gun", "Pistol", Repair.JAMMED, Repair.WORKING), ARMED),
        (effects.ArmourChange((VEST,), ()), ARMED),
        (effects.MarkChange(Mark.DEAD, added=False), ARMED),
        (effects.Examined("medic", "a", added=False), WOUNDED),
        (effects.WoundChange(False, None, WOUNDED.wounds[0]), WOUNDED),
        (effects.WoundChange(False, WOUNDED.wounds[0], None), bled(WOUNDED, 16)),
        (effects.WeaponChange(None, Carried("gun", PISTOL)), ARMED),
        (effects.WeaponChange(Carried("other", PISTOL), Carried("gun", PISTOL)), TWO_GUNS),
    ],
)
def test_an_effect_that_does_not_fit_whole_is_refused(change, sheet):
    with pytest.raises(Refusal, match="does_not_fit"):
        applied(change, sheet)
