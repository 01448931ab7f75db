"""A Sistema Sombra sheet to start from, and the GM's forms for it."""

import re

from rolnegro.campaigns.write_path import action
from rolnegro.systems.sombra.catalogue.actions import save_template
from rolnegro.systems.sombra.catalogue.queries import gear
from rolnegro.systems.sombra.catalogue.starter.stocking import stock
from rolnegro.systems.sombra.sheets.stored import unfiltered_sheet
from sombra.gear import Armour, Carried, Firearm, Grip, Weapon
from sombra.sheets import Sheet
from sombra.tables import DamageType, Zone
from sombra.traits import ATTRIBUTES
from tests.campaigns.table import boxes, fresh
from tests.factories import by
from tests.play.table import text

PISTOL = Weapon("Old pistol", "handguns", DamageType.PISTOL, firearm=Firearm((3, 8, 15, 30, 50), 8))
SHOTGUN = Weapon("Shotgun", "long_guns", DamageType.RIFLE, 0, True, Firearm((3, 8, 15, 30, 50), 2))
KNIFE = Weapon("Flick knife", "blades", DamageType.BLADE)
VEST = Armour("Vest", 6, (Zone.CHEST, Zone.ABDOMEN))
FIVES = {attribute.key: 5 for attribute in ATTRIBUTES}
SHEET = Sheet(
    FIVES | {"handguns": 9, "ambidextrous": 1},
    (Carried("a", PISTOL, Grip.MAIN, 5, 10), Carried("b", KNIFE), Carried("c", SHOTGUN, spare=1)),
    (VEST,),
)
"""15 hit points. A wound is light from 5, and grave from 10."""


def template(table, name="Thug"):
    return save_template(by(table.gm), name, "", SHEET)


def sombra_of(character):
    return unfiltered_sheet(fresh(character))


def adjust(table, character, do, **fields):
    return table.post(table.gm, "adjust_sombra", character.key, **{"do": do, "reason": "Because", **fields})


def inflict(table, character, damage, location="chest", **fields):
    """Gives the key of the new wound."""
    before = sombra_of(character).wounds
    answer = adjust(
        table, character, "inflict", location=location, damage=damage, **{"lethal": "on", **fields}
    )
    assert answer.status_code == 302, text(answer)
    return next(wound.key for wound in sombra_of(character).wounds if wound not in before)


def form_of(page, do, about=""):
    """What a browser would send for one of the page's forms, untouched."""
    for form in re.findall(r"<form.*?</form>", page.text, re.DOTALL):
        fields = boxes(type("Part", (), {"text": form}))
        if (fields.get("do"), fields.get("about")) == (do, about):
            chosen = re.findall(
                r'<select name="(\w+)"(?:(?!</select>).)*?value="(\w*)" selected', form, re.DOTALL
            )
            ticked = re.findall(r'type="checkbox" name="(\w+)"(?: value="(\w+)")?[^>]* checked', form)
            del fields["form_key"]
            return fields | dict(chosen) | {name: value or "on" for name, value in ticked}
    raise AssertionError(f"no form for {do} {about}")


def pass_time(table, characters, amount, unit="rounds", **fields):
    """Previews it, and confirms."""
    form = {
        "who": [one.key for one in characters],
        "amount": amount,
        "unit": unit,
        "reason": "A wait",
        **fields,
    }
    previewed = table.post(table.gm, "pass_time", **form).context["preview"].key
    return table.post(table.gm, "pass_time", **form, previewed=previewed)


def stock_catalogue(table):
    """Gives the keys of the starter weapons and armour, by name."""
    action("test.stock")(stock)(by(table.gm))
    return {one.name: key for key, one in gear(table.gm).items()}
