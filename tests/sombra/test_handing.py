from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from sombra import harm
from sombra.gear import Armour, Carried, Firearm, Grip, Repair, Weapon
from sombra.handing import Place, handing, label_of, things_on
from sombra.refusals import Refusal
from sombra.sheet_edits import from_template
from sombra.sheets import Sheet
from sombra.tables import DamageType, Zone

GUN = Weapon("Gun", "handguns", DamageType.PISTOL, firearm=Firearm((1, 2, 3, 4, 5), 8))
VEST, HAT = Armour("Vest", 5, (Zone.CHEST,)), Armour("Hat", 1, (Zone.HEAD,))
ARMED = Sheet(
    {}, (Carried("a", GUN, Grip.MAIN, 3, 7, repair=Repair.JAMMED), Carried("b", GUN)), (VEST, HAT, VEST)
)


def everything(sheets):
    things = (one for sheet in sheets for one in things_on(sheet))
    return Counter(
        replace(one, key="", grip=Grip.STOWED) if isinstance(one, Carried) else one for one in things
    )


def test_no_run_of_moves_makes_loses_or_mends_anything():
    random, sheets = Random(3), [ARMED, ARMED, Sheet()]
    at_first = everything(sheets)
    for turn in range(300):
        giver, receiver = random.sample(range(3), 2)
        held = things_on(sheets[giver])
        labels = [label_of(one) for one in random.sample(held, random.randint(0, len(held)))]
        done = handing(
            sheets[giver], sheets[receiver], labels, [Place(f"{turn} {n}") for n in range(len(labels))]
        )
        sheets[giver] = harm.after(done.losing, sheets[giver])
        sheets[receiver] = harm.after(done.gaining, sheets[receiver])
        assert len(things_on(sheets[giver])) == len(held) - len(labels)
        assert everything(sheets) == at_first


@pytest.mark.parametrize("labels", [["weapon a", "weapon a"], ["weapon c"], ["armour Hat", "armour Hat"]])
def test_nobody_gives_what_they_lack(labels):
    with pytest.raises(Refusal, match="thing_is_gone"):
        handing(ARMED, Sheet(), labels, [Place(label) for label in labels])


@pytest.mark.parametrize(
    ("weapon", "wanted", "got"),
    [
        (GUN, Grip.OFF, Grip.OFF),
        (GUN, Grip.DROPPED, Grip.DROPPED),
        (GUN, Grip.MAIN, Grip.STOWED),
        (replace(GUN, two_handed=True), Grip.OFF, Grip.STOWED),
    ],
)
def test_a_weapon_goes_only_to_hands_that_are_free(weapon, wanted, got):
    done = handing(Sheet({}, (Carried("x", weapon),)), ARMED, ["weapon x"], [Place("y", wanted)])
    assert done.things == (Carried("y", weapon, got),)


def test_a_first_sheet_keeps_what_was_handed_before_it():
    handed = Sheet({}, (Carried("x", GUN),), (HAT,))
    assert everything([harm.after(from_template(handed, ARMED), handed)]) == everything([handed, ARMED])
