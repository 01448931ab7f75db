"""The house's ready-made characters. Three dice average 16.5, so a competent shot has a target of 17 to 20."""

from string import ascii_lowercase

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rolnegro.systems.sombra.catalogue.starter import gear
from sombra.gear import Carried, Grip
from sombra.sheets import Sheet
from sombra.traits import ATTRIBUTES

ORDINARY = 5
SPARE_LOADS = 2


def templates() -> list[tuple[str, str, Sheet]]:
    return [
        (
            pgettext("template", "Thug"),
            _("Paid by the day to stand in a doorway. Good with a bat, and a poor shot."),
            _sheet(
                {"strength": 7, "resistance": 6, "perception": 4, "logic": 3, "will": 4},
                {"clubs": 10, "brawl": 11, "blades": 9, "handguns": 9, "intimidate": 11, "streetwise": 8},
                ["snub", "bat"],
                ["jacket"],
            ),
        ),
        (
            pgettext("template", "Hired gun"),
            _("A pistol for each hand, and no opinion about whom they point at."),
            _sheet(
                {"coordination": 7, "agility": 6, "speed": 7, "perception": 6, "will": 6, "ambidextrous": 1},
                {"handguns": 13, "automatic_weapons": 10, "blades": 9, "brawl": 8, "sneak": 10, "notice": 10},
                ["pistol", "pistol", "switchblade"],
            ),
        ),
        (
            pgettext("template", "Heavy"),
            _("Sent when the message is for everyone in the room."),
            _sheet(
                {"strength": 7, "resistance": 7, "coordination": 6, "speed": 4, "agility": 4},
                {"automatic_weapons": 12, "long_guns": 10, "handguns": 9, "brawl": 12, "intimidate": 12},
                ["submachine_gun", "knuckles"],
                ["light_vest"],
            ),
        ),
        (
            pgettext("template", "Beat cop"),
            _("Twelve years on the same six streets, and eight to go for the pension."),
            _sheet(
                {"strength": 6, "coordination": 6, "perception": 6, "intuition": 6},
                {"handguns": 11, "long_guns": 9, "clubs": 10, "brawl": 10, "drive": 10, "notice": 11},
                ["revolver", "truncheon"],
                ["light_vest"],
            ),
        ),
        (
            pgettext("template", "Sniper"),
            _("Rents the room a week early, and never touches the bed."),
            _sheet(
                {"resistance": 4, "coordination": 8, "concentration": 8, "perception": 8, "will": 7},
                {"long_guns": 13, "handguns": 8, "sneak": 13, "notice": 12},
                ["sniper_rifle", "pocket_pistol"],
            ),
        ),
        (
            pgettext("template", "Getaway driver"),
            _("Waits five minutes with the engine running. Not six."),
            _sheet(
                {"strength": 4, "coordination": 7, "agility": 6, "speed": 7, "perception": 7, "invention": 6},
                {"drive": 14, "handguns": 8, "jump": 9, "tinker": 12, "notice": 10, "streetwise": 11},
                ["snub"],
                ["jacket"],
            ),
        ),
        (
            pgettext("template", "Back-street doctor"),
            _("Lost the licence, kept the instruments. Cash first."),
            _sheet(
                {"strength": 3, "resistance": 4, "coordination": 6, "concentration": 7, "logic": 8},
                {"medicine": 12, "handguns": 6, "blades": 7, "notice": 10, "streetwise": 10},
                ["pocket_pistol"],
            ),
        ),
    ]


def _sheet(
    notable: dict[str, int], skills: dict[str, int], arms: list[str], worn: list[str] | None = None
) -> Sheet:
    """A sheet whose other attributes are ordinary, with every gun loaded and the first weapon in hand."""
    weapons, armours = gear.weapons(), gear.armours()
    carried = []
    for place, code in enumerate(arms):
        weapon = weapons[code]
        load = weapon.firearm.capacity if weapon.firearm else 0
        grip = Grip.STOWED if place else Grip.MAIN
        carried.append(Carried(ascii_lowercase[place], weapon, grip, load, SPARE_LOADS * load))
    scores = {attribute.key: ORDINARY for attribute in ATTRIBUTES} | notable | skills
    return Sheet(scores, tuple(carried), tuple(armours[code] for code in worn or ()))
