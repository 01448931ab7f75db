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
from rolnegro.systems.sombra.catalogue.models import Armour, CatalogueEntry, Cover, Template, Vehicle, Weapon
from sombra.rules import Rules


@dataclass(frozen=True)
class EntryType:
    """One section's model, editor and wording. With no label for an `add` button, entries come from elsewhere."""

    kind: type[CatalogueEntry]
    form: type[EntryForm]
    summary: Callable[[Any, Rules], wording.EntrySummary]
    title: StrOrPromise
    intro: StrOrPromise
    add: StrOrPromise = ""


ENTRY_TYPES = {
    "weapons": EntryType(
        Weapon,
        WeaponForm,
        wording.of_weapon,
        _("Weapons"),
        _("The five ranges are where each band ends, from very easy (−10) to very hard (+10)."),
        _("Add a weapon"),
    ),
    "armour": EntryType(
        Armour,
        ArmourForm,
        wording.of_armour,
        _("Armour"),
        _("Armour takes its protection off the damage, and nothing off the impact."),
        _("Add armour"),
    ),
    "covers": EntryType(
        Cover,
        CoverForm,
        wording.of_cover,
        _("Covers"),
        _(
            "Half cover gives whoever shoots +5, and full cover +10. Damage beyond its resistance goes through."
        ),
        _("Add a cover"),
    ),
    "vehicles": EntryType(
        Vehicle,
        VehicleForm,
        wording.of_vehicle,
        _("Vehicles"),
        _("Their numbers pre-fill a chase, where you can still change them."),
        _("Add a vehicle"),
    ),
    "templates": EntryType(
        Template,
        TemplateForm,
        wording.of_template,
        _("Templates"),
        _("Ready-made characters. To add one, open a character and save their sheet as a template."),
    ),
}

TAB_SECTIONS = (
    *(
        CatalogueSection(code, entry_type.title, "catalogue", (code,))
        for code, entry_type in ENTRY_TYPES.items()
    ),
    CatalogueSection("tables", _("Tables"), "sombra_tables"),
)
