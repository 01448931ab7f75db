"""What the catalogue says about each of its entries."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django_stubs_ext import StrOrPromise

from chases.vehicles import Vehicle
from rolnegro.common.wording.numbers import listed, signed
from rolnegro.systems.sombra.tables.trait_names import trait_name
from rolnegro.systems.sombra.tables.wording import word_formula
from rolnegro.systems.sombra.terms import TERMS
from sombra.gear import STRENGTH_FOR, Armour, Cover, Weapon
from sombra.rules import Rules
from sombra.sheets import Sheet


@dataclass(frozen=True)
class EntrySummary:
    """An entry's facts, and the `heading` that it is listed under. A fact with no value is left out."""

    facts: list[tuple[str, StrOrPromise | int]]
    heading: str = ""


def of_weapon(weapon: Weapon, rules: Rules) -> EntrySummary:
    damage = word_formula(rules.damage[weapon.damage_type], weapon.bonus)
    facts: list[tuple[str, StrOrPromise | int]] = [(_("Damage"), f"{weapon.damage_type}: {damage}")]
    if gun := weapon.firearm:
        recoil = {"recoil": TERMS["recoil"][gun.recoil], "strength": STRENGTH_FOR[gun.recoil]}
        facts += [
            (_("Ranges"), " · ".join(map(str, gun.ranges)) + " m"),
            (_("Capacity"), f"{gun.capacity} · {TERMS['feed'][gun.feed]}"),
            (pgettext("short", "Rate of fire"), gun.rate),
            (_("Recoil"), _("%(recoil)s (Strength %(strength)d)") % recoil),
        ]
    facts.append((_("Hands"), 2 if weapon.two_handed else 1))
    return EntrySummary(facts, trait_name(rules.trait(weapon.skill)))


def of_armour(armour: Armour, rules: Rules) -> EntrySummary:
    zones = listed(TERMS["zone"][zone] for zone in armour.zones)
    return EntrySummary([(_("Protection"), armour.protection), (_("Protects"), zones)])


def of_gear(gear: Weapon | Armour, rules: Rules) -> EntrySummary:
    return of_weapon(gear, rules) if isinstance(gear, Weapon) else of_armour(gear, rules)


def of_cover(cover: Cover, rules: Rules) -> EntrySummary:
    heading = _("Full cover") if cover.full else _("Half cover")
    return EntrySummary([(pgettext("cover", "Resistance"), cover.resistance)], heading)


def of_vehicle(vehicle: Vehicle, rules: Rules) -> EntrySummary:
    return EntrySummary(
        [
            (_("Hit points"), vehicle.hit_points),
            (_("Seats"), vehicle.seats),
            (_("Bodywork"), vehicle.bodywork),
            (pgettext("vehicle", "Speed"), signed(vehicle.speed)),
            (pgettext("vehicle", "Weight"), signed(vehicle.weight)),
        ],
        (_("Full cover") if vehicle.full_cover else _("Half cover")) if vehicle.bodywork else "",
    )


def of_template(sheet: Sheet, rules: Rules) -> EntrySummary:
    attributes = [one for one in rules.attributes if not one.retired]
    skills = [one for one in rules.skills if not one.retired and one.key in sheet.scores]
    skills.sort(key=lambda one: -sheet.target(one.key, rules))
    qualities = [one for one in rules.qualities if not one.retired and sheet.has(one.key)]
    return EntrySummary(
        [
            (_("Hit points"), sheet.hit_points(rules).maximum),
            (_("Initiative"), " / ".join(map(str, sheet.initiative(rules)))),
            (_("Weapons"), listed(one.weapon.name for one in sheet.weapons)),
            (_("Armour"), listed(one.name for one in sheet.armour)),
            (_("Qualities"), listed(map(trait_name, qualities))),
            (
                _("Skill targets"),
                ", ".join(f"{trait_name(one)}\xa0{sheet.target(one.key, rules)}" for one in skills),
            ),
            (
                _("Attributes"),
                ", ".join(f"{trait_name(one)}\xa0{sheet.attribute(one.key)}" for one in attributes),
            ),
        ]
    )
