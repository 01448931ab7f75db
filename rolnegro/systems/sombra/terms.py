"""The names of things in Sistema Sombra."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from rolnegro.common.wording.terms import Names
from sombra.gear import Ammunition, Feed, Grip, Recoil, Repair
from sombra.modifiers import Modifier
from sombra.rolls import Outcome
from sombra.sheets import Condition
from sombra.tables import DamageType, Location, Severity, Zone
from sombra.traits import Group

TERMS: dict[str, Names] = {
    "outcome": {
        Outcome.CRITICAL: _("Critical"),
        Outcome.SUCCESS: pgettext_lazy("3d10", "Success"),
        Outcome.LOW_SUCCESS: _("Low success"),
        Outcome.LOW_FAILURE: _("Low failure"),
        Outcome.FAILURE: pgettext_lazy("3d10", "Failure"),
        Outcome.FUMBLE: _("Fumble"),
    },
    "group": {
        Group.BODY: pgettext_lazy("attribute group", "Body"),
        Group.DEXTERITY: pgettext_lazy("attribute group", "Dexterity"),
        Group.INSTINCT: pgettext_lazy("attribute group", "Instinct"),
        Group.INTELLECT: pgettext_lazy("attribute group", "Intellect"),
        Group.PRESENCE: pgettext_lazy("attribute group", "Presence"),
    },
    "zone": {
        Zone.HEAD: _("head"),
        Zone.CHEST: _("chest"),
        Zone.ABDOMEN: _("abdomen"),
        Zone.ARM: _("arms"),
        Zone.LEG: _("legs"),
    },
    "location": {
        Location.HEAD: _("head"),
        Location.CHEST: _("chest"),
        Location.ABDOMEN: _("abdomen"),
        Location.LEFT_ARM: _("left arm"),
        Location.RIGHT_ARM: _("right arm"),
        Location.LEFT_LEG: _("left leg"),
        Location.RIGHT_LEG: _("right leg"),
    },
    "wound_severity": {
        Severity.TRIVIAL: pgettext_lazy("wound", "trivial"),
        Severity.LIGHT: pgettext_lazy("wound", "light"),
        Severity.GRAVE: pgettext_lazy("wound", "grave"),
    },
    "damage_type": {
        DamageType.BLUNT: _("0: fists, clubs"),
        DamageType.BLADE: _("I: blades"),
        DamageType.PISTOL: _("II: pistols"),
        DamageType.RIFLE: _("III: rifles, shotguns"),
    },
    "condition": {
        Condition.UP: _("On their feet"),
        Condition.UNCONSCIOUS: _("Unconscious"),
        Condition.DYING: pgettext_lazy("condition", "Dying"),
        Condition.DEAD: pgettext_lazy("fate", "Dead"),
    },
    "ammunition": {
        Ammunition.PIERCING: pgettext_lazy("ammunition", "Piercing"),
        Ammunition.NORMAL: pgettext_lazy("ammunition", "Normal"),
        Ammunition.STOPPING: pgettext_lazy("ammunition", "Stopping"),
    },
    "recoil": {
        Recoil.NORMAL: pgettext_lazy("recoil", "Normal"),
        Recoil.STRONG: pgettext_lazy("recoil", "Strong"),
        Recoil.SEVERE: pgettext_lazy("recoil", "Severe"),
    },
    "feed": {Feed.MAGAZINE: _("Magazine"), Feed.LOOSE: _("Loose rounds"), Feed.REVOLVER: _("Revolver")},
    "grip": {
        Grip.MAIN: _("In hand"),
        Grip.OFF: _("In the off hand"),
        Grip.STOWED: pgettext_lazy("weapon", "Put away"),
        Grip.DROPPED: _("On the ground"),
    },
    "repair": {
        Repair.WORKING: pgettext_lazy("weapon", "Working"),
        Repair.JAMMED: pgettext_lazy("weapon", "Jammed"),
        Repair.RUINED: pgettext_lazy("weapon", "Ruined"),
    },
    "band": {
        "very_easy": pgettext_lazy("range", "very easy"),
        "easy": pgettext_lazy("range", "easy"),
        "normal": pgettext_lazy("range", "normal"),
        "hard": pgettext_lazy("range", "hard"),
        "very_hard": pgettext_lazy("range", "very hard"),
    },
}

MODIFIERS: Names = {
    "aimed": _("Aimed"),
    "arc": _("Further along the burst"),
    "called": _("Called shot: %(detail)s"),
    "combined": _("Combined actions"),
    "cover": _("Cover: %(detail)s"),
    "crossing": _("Target moving across"),
    "grades": _("Grades of difficulty"),
    "into_melee": _("Into a melee"),
    "lurching": _("Lurching vehicle"),
    "rammed": _("Rammed from behind"),
    "small": _("Small target"),
    "speed": _("Speed and weight"),
    "stunt": _("Stunt"),
    "tyres": _("Burst tyres"),
    "missed": _("The last one missed"),
    "off_hand": _("Off hand"),
    "range": _("Range: %(detail)s"),
    "recoil": _("Recoil"),
    "ruling": "%(detail)s",
    "running": _("Running"),
    "spared": _("Targets spared"),
    "spread": _("Spread burst"),
    "undeclared": _("Undeclared defence"),
    "wound": _("Wound: %(detail)s"),
}
_DETAILS = {"called": "location", "range": "band", "wound": "location"}


def word_modifier(modifier: Modifier) -> str:
    kind = _DETAILS.get(modifier.code)
    return str(MODIFIERS[modifier.code]) % {
        "detail": TERMS[kind][modifier.detail] if kind else modifier.detail
    }
