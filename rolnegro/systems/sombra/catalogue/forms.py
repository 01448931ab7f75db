"""The editors of the catalogue's entries."""

from dataclasses import asdict
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from chases.vehicles import Vehicle
from rolnegro.campaigns.write_path import Submission
from rolnegro.common.forms.choices import ManyOf, OneOf, offer
from rolnegro.common.forms.fields import ProseField, SignedField
from rolnegro.decks.limits import MAX_DESCRIPTION_LENGTH
from rolnegro.decks.models import MAX_NAME_LENGTH
from rolnegro.systems.sombra.catalogue.actions import rename_template, save_gear
from rolnegro.systems.sombra.catalogue.models import CatalogueEntry
from rolnegro.systems.sombra.tables.trait_names import in_use
from rolnegro.systems.sombra.tables.wording import word_formula
from rolnegro.systems.sombra.terms import TERMS
from sombra.gear import Armour, Cover, Feed, Firearm, Recoil, Weapon
from sombra.rules import Rules
from sombra.tables import DamageType, Zone

BANDS = tuple(TERMS["band"])
FARTHEST = 5000


class EntryForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=MAX_NAME_LENGTH)

    def __init__(self, data: QueryDict | None, rules: Rules, entry: CatalogueEntry | None) -> None:
        super().__init__(data, initial=self.initial_for(entry) if entry else None)

    def initial_for(self, entry: Any) -> dict[str, Any]:
        return asdict(entry.as_rule())

    def gear(self) -> object:
        raise NotImplementedError

    def save(self, sent: Submission, kind: type[CatalogueEntry], key: str | None) -> str:
        return save_gear(sent, kind, self.gear(), key)


class GearForm(EntryForm):
    offered = forms.BooleanField(
        label=_("On offer to players"),
        required=False,
        help_text=_("They see it, and can pick it for a draft or ask for it. You still approve it."),
    )

    def initial_for(self, entry: Any) -> dict[str, Any]:
        return super().initial_for(entry) | {"offered": entry.is_on_offer}

    def save(self, sent: Submission, kind: type[CatalogueEntry], key: str | None) -> str:
        return save_gear(sent, kind, self.gear(), key, offered=self.cleaned_data["offered"])


class WeaponForm(GearForm):
    template_name = "systems/sombra/catalogue/weapon_fields.html"

    skill = OneOf(label=_("Skill"))
    damage_type = OneOf(label=_("Type of damage"), initial=DamageType.PISTOL)
    bonus = SignedField(
        label=_("Damage bonus"), limit=50, required=False, help_text=_("Added to what the dice give.")
    )
    two_handed = forms.BooleanField(label=_("It takes both hands"), required=False)
    feed = OneOf(
        label=_("How it is loaded"),
        choices=[*TERMS["feed"].items(), ("", _("It is not a firearm"))],
        required=False,
        initial=Feed.MAGAZINE,
        widget=forms.RadioSelect,
        help_text=_("A revolver takes loose rounds, and never jams."),
    )
    capacity = forms.IntegerField(label=_("Capacity"), min_value=1, max_value=999, required=False)
    rate = forms.IntegerField(
        label=_("Rate of fire"),
        min_value=1,
        max_value=99,
        required=False,
        initial=1,
        help_text=_("With 2 or more, it can fire bursts."),
    )
    recoil = OneOf(label=_("Recoil"), choices=TERMS["recoil"].items(), required=False)

    def __init__(self, data: QueryDict | None, rules: Rules, entry: CatalogueEntry | None) -> None:
        super().__init__(data, rules, entry)
        offer(self, "skill", in_use(rules.skills))
        offer(self, "damage_type", ((one, f"{one}: {word_formula(rules.damage[one])}") for one in DamageType))
        for band in BANDS:
            self.fields[band] = forms.IntegerField(
                label=capfirst(TERMS["band"][band]), min_value=1, max_value=FARTHEST, required=False
            )

    def initial_for(self, entry: Any) -> dict[str, Any]:
        weapon = super().initial_for(entry)
        gun = weapon["firearm"]
        return weapon | (gun | dict(zip(BANDS, gun["ranges"], strict=True)) if gun else {"feed": ""})

    def range_fields(self) -> list[forms.BoundField]:
        return [self[band] for band in BANDS]

    def clean(self) -> None:
        if self.cleaned_data.get("feed"):
            for name in ("capacity", "rate", "recoil", *BANDS):
                if name not in self.errors and not self.cleaned_data[name]:
                    self.add_error(name, _("A firearm needs this."))

    def gear(self) -> Weapon:
        data, gun = self.cleaned_data, None
        if data["feed"]:
            ranges = tuple(data[band] for band in BANDS)
            gun = Firearm(ranges, data["capacity"], Feed(data["feed"]), data["rate"], Recoil(data["recoil"]))
        kind = DamageType(data["damage_type"])
        return Weapon(data["name"], data["skill"], kind, data["bonus"] or 0, data["two_handed"], gun)


class ArmourForm(GearForm):
    field_order = ["name", "protection", "zones"]

    protection = forms.IntegerField(
        label=_("Protection"),
        min_value=1,
        max_value=99,
        help_text=_("Points that it takes off the damage. It takes none off the impact, and pieces add up."),
    )
    zones = ManyOf(label=_("Protects"), choices=TERMS["zone"].items())

    def gear(self) -> Armour:
        data = self.cleaned_data
        return Armour(data["name"], data["protection"], tuple(one for one in Zone if one in data["zones"]))


class CoverForm(EntryForm):
    resistance = forms.IntegerField(
        label=pgettext_lazy("cover", "Resistance"),
        min_value=0,
        max_value=999,
        help_text=_("The damage that it stops when a shot strikes it. The rest goes through."),
    )
    full = forms.BooleanField(
        label=_("Full cover"),
        required=False,
        help_text=_("It hides more than half the body: +10 to whoever shoots, where half cover gives +5."),
    )

    def gear(self) -> Cover:
        return Cover(**self.cleaned_data)


class VehicleForm(EntryForm):
    hit_points = forms.IntegerField(label=_("Hit points"), min_value=1, max_value=9999)
    seats = forms.IntegerField(label=_("Seats"), min_value=1, max_value=60)
    bodywork = forms.IntegerField(
        label=_("Bodywork"),
        min_value=0,
        max_value=999,
        help_text=_(
            "The damage that it stops, for itself and as cover for those inside. With 0 it gives no cover."
        ),
    )
    full_cover = forms.BooleanField(label=_("Full cover"), required=False)
    speed = forms.IntegerField(
        label=_("Penalty for speed"),
        min_value=0,
        max_value=25,
        help_text=_("The higher, the worse a crash too."),
    )
    weight = forms.IntegerField(label=_("Penalty for weight"), min_value=0, max_value=25)

    def gear(self) -> Vehicle:
        return Vehicle(**self.cleaned_data)


class TemplateForm(EntryForm):
    """A template's name and description. Its sheet is written by saving a character as a template."""

    description = ProseField(label=_("Description"), limit=MAX_DESCRIPTION_LENGTH, rows=3)

    def initial_for(self, entry: Any) -> dict[str, Any]:
        return {"name": entry.name, "description": entry.description}

    def save(self, sent: Submission, kind: type[CatalogueEntry], key: str | None) -> str:
        assert key is not None
        return rename_template(sent, key, **self.cleaned_data)
