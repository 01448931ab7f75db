"""Where each of a campaign's values comes from, so that none of ours passes for the published rule."""

from enum import StrEnum

from sombra import tables, traits
from sombra.rules import Creation, House, Rules
from sombra.tables import DamageType, Degree, Severity, Zone
from sombra.traits import Attribute, Quality, Skill


class Origin(StrEnum):
    TABLE = "table"
    """The rules that the gaming table wrote down."""
    PUBLISHER = "publisher"
    """Public articles by the publisher or by players."""
    INFERRED = "inferred"
    """Worked out from those articles, which do not state it."""
    RULING = "ruling"
    """Our reading of a rule that can be read in more than one way."""
    HOUSE = "house"
    """Our own, because no source was found."""
    GM = "gm"
    """Changed in this campaign."""


Origins = tuple[Origin, ...]
"""A value made of several parts may have an origin for each."""

_PUBLISHED, _OURS = (Origin.PUBLISHER,), (Origin.HOUSE,)

# Which side is hit is ours, and legs are the faces that the articles leave over.
_ZONES = {Zone.ARM: (Origin.PUBLISHER, Origin.HOUSE), Zone.LEG: (Origin.INFERRED, Origin.HOUSE)}
_DAMAGE = {
    DamageType.BLUNT: _PUBLISHED,
    DamageType.BLADE: _PUBLISHED,
    DamageType.PISTOL: (Origin.INFERRED,),
    DamageType.RIFLE: _OURS,
}
# That a grave wound also has the light effect is a ruling.
_CONSEQUENCES: dict[Severity, dict[Zone, Origins]] = {
    Severity.LIGHT: dict.fromkeys((Zone.HEAD, Zone.CHEST, Zone.ARM), _PUBLISHED),
    Severity.GRAVE: dict.fromkeys((Zone.HEAD, Zone.ARM), (Origin.PUBLISHER, Origin.RULING)),
}
_SETTINGS = {"hit_point_factor": (Origin.TABLE,), "modified_sums": (Origin.RULING,)}


def degree(severity: Severity, rules: Rules) -> Degree:
    return {Severity.LIGHT: rules.light, Severity.GRAVE: rules.grave}[severity]


def of_location(face: int, rules: Rules) -> Origins:
    default = tables.LOCATIONS[face - 1]
    return _unless_changed(rules.locations[face - 1], default, _ZONES.get(default.zone, _PUBLISHED))


def of_damage(kind: DamageType, rules: Rules) -> Origins:
    return _unless_changed(rules.damage[kind], tables.DAMAGE[kind], _DAMAGE[kind])


def of_threshold(severity: Severity, rules: Rules) -> Origins:
    return _unless_changed(degree(severity, rules).threshold, degree(severity, Rules()).threshold, _OURS)


def of_bleeding(severity: Severity, rules: Rules) -> Origins:
    value, default = (degree(severity, one).bleeds_every for one in (rules, Rules()))
    return _unless_changed(value, default, _PUBLISHED)


def of_consequence(severity: Severity, zone: Zone, rules: Rules) -> Origins:
    value, default = (degree(severity, one).consequences[zone] for one in (rules, Rules()))
    return _unless_changed(value, default, _CONSEQUENCES[severity].get(zone, _OURS))


def of_house_value(name: str, rules: Rules) -> Origins:
    return _unless_changed(getattr(rules.house, name), getattr(House(), name), _OURS)


def of_creation_value(name: str, rules: Rules) -> Origins:
    return _unless_changed(getattr(rules.creation, name), getattr(Creation(), name), _OURS)


def of_setting(name: str, rules: Rules) -> Origins:
    if name == "modified_sums" and rules.modified_sums:
        return _PUBLISHED
    return _unless_changed(getattr(rules, name), getattr(Rules(), name), _SETTINGS.get(name, _OURS))


def of_trait(trait: Attribute | Skill | Quality) -> Origins:
    """Where a trait comes from. Of the skills, the articles give the attribute of Medicine alone."""
    if trait in traits.QUALITIES:
        return (Origin.TABLE,)
    if trait in traits.SKILLS:
        return _PUBLISHED if trait.key == traits.MEDICINE else _OURS
    return _PUBLISHED if trait in traits.ATTRIBUTES else (Origin.GM,)


def _unless_changed(value: object, default: object, origins: Origins) -> Origins:
    return origins if value == default else (Origin.GM,)
