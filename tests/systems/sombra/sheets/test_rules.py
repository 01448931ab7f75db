"""Whatever the GM and a player do to a sheet by hand leaves it sound, can be undone, and can be told."""

import random

import pytest

from rolnegro.campaigns.models import Campaign
from rolnegro.characters.wording import word_effect
from sombra import sheet_edits as edits
from sombra.effects import inverse
from sombra.equipping import equipping
from sombra.gear import Ammunition, Grip, Repair
from sombra.handing import giving_up
from sombra.harm import after, with_collapse
from sombra.passing_time import forecast
from sombra.readying import readying
from sombra.refusals import Refusal
from sombra.rules import Rules
from sombra.sheets import Condition, Mark
from sombra.tables import Location
from tests.systems.sombra.sheets.table import KNIFE, PISTOL, SHEET, SHOTGUN, VEST

RULES = Rules()


def some_edit(sheet, key, luck):
    pick, number = luck.choice, luck.randint
    wounds = [wound.key for wound in sheet.wounds if number(0, 1)]
    weapons = [one.key for one in sheet.weapons]

    def retouch():
        seen = edits.WeaponState.of(gun := pick(sheet.weapons))
        kinds = (pick(list(kind)) for kind in (Ammunition, Grip, Repair))
        return edits.changing_weapon(
            sheet, gun.key, seen, edits.WeaponState(number(0, 3), number(0, 3), *kinds)
        )

    def wound():
        lethal, hidden = bool(number(0, 1)), pick([None, 0, 3, 8])
        return edits.wounding(
            sheet, key, pick(list(Location)), number(1, 11), RULES, lethal=lethal, hidden=hidden
        )

    return pick(
        [
            retouch,
            wound,
            lambda: equipping(
                sheet, {key: pick([PISTOL, SHOTGUN, KNIFE])}, Rules(), in_hand=bool(number(0, 1))
            ),
            lambda: equipping(sheet, {key: VEST}, Rules()),
            lambda: giving_up(sheet, [*(f"weapon {one}" for one in weapons[3:4]), "armour Vest"])[1],
            lambda: edits.healing(sheet, wounds, pick([None, 2])),
            lambda: edits.staunching(sheet, wounds),
            lambda: edits.revealing(sheet, wounds),
            lambda: edits.marking(sheet, pick(list(Mark)), RULES, added=bool(number(0, 1))),
            lambda: forecast(sheet, number(1, 20), RULES).effects,
            lambda: readying(sheet, pick(["", *weapons]), pick(["", *weapons]), weapons[:2], RULES),
        ]
    )()


@pytest.mark.parametrize("seed", range(10))
def test_random_edits(seed):
    luck, sheet, campaign, done = random.Random(seed), SHEET, Campaign(), 0
    for step in range(80):
        try:
            effects = with_collapse(some_edit(sheet, f"k{step}", luck), sheet, RULES)
        except Refusal:
            continue
        changed, undoing = after(effects, sheet), [inverse(effect) for effect in reversed(effects)]
        assert after(undoing, changed) == sheet
        assert all(word_effect(effect, campaign) for effect in (*effects, *undoing))
        arms = [arm for one in changed.weapons for arm in one.arms]
        assert len(arms) == len(set(arms))
        assert all(0 <= one.loaded <= one.capacity and one.spare >= 0 for one in changed.weapons)
        assert changed.condition(RULES) is Condition.UP or changed.felt == changed.wounds
        assert changed.as_believed().condition(RULES) is changed.condition(RULES)
        sheet, done = changed, done + bool(effects)
    assert done > 20
