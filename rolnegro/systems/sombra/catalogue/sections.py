"""The sections of the Sistema Sombra catalogue. One set of pages serves them all."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from rolnegro.decks.sections import CatalogueSection
from rolnegro.systems.sombra.catalogue import wording
from rolnegro.systems.sombra.catalogue.forms import (
    ArmourForm,
    CoverForm,
    EntryForm,
    TemplateForm,
    VehicleForm,
    WeaponForm,
)
from rolnegro.systems.sombra.catalogue.models import Armour, Cover, Entry, Template, Vehicle, Weapon
from sombra.rules import Rules


@dataclass(frozen=True)
class Shelf:
    """`add` is the words of the button that adds an entry. Without them, entries come from elsewhere."""

    kind: type[Entry]
    form: type[EntryForm]
    summary: Callable[[Any, Rules], wording.Summary]
    title: StrOrPromise
    intro: StrOrPromise
    add: StrOrPromise = ""


SHELVES = {
    "weapons": Shelf(
        Weapon,
        WeaponForm,
        wording.of_weapon,
        _("Weapons"),
        _("The five ranges are where each band ends, from very easy (−10) to very hard (+10)."),
        _("Add a weapon"),
    ),
    "armour": Shelf(
        Armour,
        ArmourForm,
        wording.of_armour,
        _("Armour"),
        _("Armour takes its protection off the damage, and nothing off the impact."),
        _("Add armour"),
    ),
    "covers": Shelf(
        Cover,
        CoverForm,
        wording.of_cover,
        _("Covers"),
        _(
            "Half cover gives whoever shoots +5, and full cover +10. Damage beyond its resistance goes through."
        ),
        _("Add a cover"),
    ),
    "vehicles": Shelf(
        Vehicle,
        VehicleForm,
        wording.of_vehicle,
        _("Vehicles"),
        _("Their numbers pre-fill a chase, where you can still change them."),
        _("Add a vehicle"),
    ),
    "templates": Shelf(
        Template,
        TemplateForm,
        wording.of_template,
        _("Templates"),
        _("Ready-made characters. To add one, open a character and save their sheet as a template."),
    ),
}

CATALOGUE = (
    *(CatalogueSection(code, shelf.title, "catalogue", (code,)) for code, shelf in SHELVES.items()),
    CatalogueSection("tables", _("Tables"), "sombra_tables"),
)
