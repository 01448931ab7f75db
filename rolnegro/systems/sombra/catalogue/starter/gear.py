"""The house's weapons, armour, cover and vehicles, measured against a body of RES 5 and 15 hit points."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from chases.vehicles import Vehicle
from sombra.gear import Armour, Cover, Feed, Firearm, Recoil, Weapon
from sombra.tables import DamageType, Zone
from sombra.traits import BRAWL

BLUNT, BLADE, PISTOL, RIFLE = DamageType
LOOSE, REVOLVER, STRONG, SEVERE = Feed.LOOSE, Feed.REVOLVER, Recoil.STRONG, Recoil.SEVERE


def weapons() -> dict[str, Weapon]:
    return _handguns() | _automatic_weapons() | _long_guns() | _melee()


def _handguns() -> dict[str, Weapon]:
    guns = {
        "pocket_pistol": (_("Pocket pistol"), -2, Firearm((1, 3, 8, 15, 25), 6)),
        "pistol": (_("Service pistol"), 0, Firearm((2, 5, 15, 30, 50), 15)),
        "heavy_pistol": (_("Heavy pistol"), 2, Firearm((2, 5, 15, 25, 45), 7, recoil=STRONG)),
        "snub": (_("Snub-nosed revolver"), 0, Firearm((1, 4, 10, 18, 30), 5, REVOLVER)),
        "revolver": (_("Service revolver"), 1, Firearm((2, 5, 15, 30, 50), 6, REVOLVER)),
        "magnum": (_("Magnum revolver"), 4, Firearm((2, 6, 18, 35, 60), 6, REVOLVER, recoil=SEVERE)),
    }
    return {
        code: Weapon(name, "handguns", PISTOL, bonus, firearm=gun)
        for code, (name, bonus, gun) in guns.items()
    }


def _automatic_weapons() -> dict[str, Weapon]:
    skill = "automatic_weapons"
    machine_pistol = Firearm((2, 4, 10, 20, 35), 20, rate=4, recoil=STRONG)
    submachine_gun = Firearm((3, 8, 25, 50, 100), 30, rate=3)
    drum = Firearm((3, 8, 20, 45, 90), 50, rate=4, recoil=STRONG)
    assault_rifle = Firearm((4, 15, 60, 150, 300), 30, rate=3, recoil=STRONG)
    return {
        "machine_pistol": Weapon(_("Machine pistol"), skill, PISTOL, -1, False, machine_pistol),
        "submachine_gun": Weapon(_("Submachine gun"), skill, PISTOL, 1, True, submachine_gun),
        "drum": Weapon(_("Drum-fed submachine gun"), skill, PISTOL, 2, True, drum),
        "assault_rifle": Weapon(_("Assault rifle"), skill, RIFLE, -4, True, assault_rifle),
    }


def _long_guns() -> dict[str, Weapon]:
    guns = {
        "carbine": (_("Carbine"), -5, Firearm((4, 15, 50, 120, 200), 15)),
        "hunting_rifle": (_("Hunting rifle"), -2, Firearm((4, 20, 80, 200, 400), 5, LOOSE, recoil=STRONG)),
        "sniper_rifle": (_("Sniper rifle"), 0, Firearm((4, 30, 150, 400, 800), 5, recoil=STRONG)),
        "shotgun": (_("Pump-action shotgun"), -2, Firearm((3, 8, 18, 30, 45), 6, LOOSE, recoil=STRONG)),
        "sawn_off": (_("Sawn-off shotgun"), 0, Firearm((3, 6, 10, 15, 20), 2, LOOSE, recoil=SEVERE)),
    }
    return {
        code: Weapon(name, "long_guns", RIFLE, bonus, True, gun) for code, (name, bonus, gun) in guns.items()
    }


def _melee() -> dict[str, Weapon]:
    return {
        "switchblade": Weapon(_("Switchblade"), "blades", BLADE, -1),
        "knife": Weapon(_("Hunting knife"), "blades", BLADE),
        "machete": Weapon(_("Machete"), "blades", BLADE, 2),
        "knuckles": Weapon(_("Brass knuckles"), BRAWL, BLUNT, 1),
        "truncheon": Weapon(_("Truncheon"), "clubs", BLUNT, 2),
        "bat": Weapon(_("Baseball bat"), "clubs", BLUNT, 4, two_handed=True),
    }


def armours() -> dict[str, Armour]:
    trunk = (Zone.CHEST, Zone.ABDOMEN)
    return {
        "jacket": Armour(_("Thick leather jacket"), 1, (*trunk, Zone.ARM)),
        "light_vest": Armour(_("Concealed vest"), 5, trunk),
        "heavy_vest": Armour(_("Plated vest"), 10, trunk),
        "crash_helmet": Armour(_("Motorcycle helmet"), 2, (Zone.HEAD,)),
        "helmet": Armour(_("Ballistic helmet"), 6, (Zone.HEAD,)),
    }


def covers() -> list[Cover]:
    return [
        Cover(pgettext("cover", "Overturned table"), 3),
        Cover(pgettext("cover", "Car door"), 5),
        Cover(pgettext("cover", "Oil drum"), 8),
        Cover(pgettext("cover", "Low brick wall"), 20),
        Cover(pgettext("cover", "Partition wall"), 4, full=True),
        Cover(pgettext("cover", "Bar counter"), 8, full=True),
        Cover(pgettext("cover", "Parked car"), 15, full=True),
        Cover(pgettext("cover", "Concrete pillar"), 40, full=True),
    ]


def vehicles() -> list[Vehicle]:
    return [
        Vehicle(pgettext("vehicle", "Motorbike"), 15, speed=5, seats=2),
        Vehicle(pgettext("vehicle", "Small car"), 30, bodywork=3),
        Vehicle(pgettext("vehicle", "Saloon"), 40, bodywork=5, speed=5, seats=5),
        Vehicle(pgettext("vehicle", "Sports car"), 30, bodywork=4, speed=10, seats=2),
        Vehicle(pgettext("vehicle", "Patrol car"), 45, bodywork=6, speed=5, seats=5),
        Vehicle(pgettext("vehicle", "Van"), 50, bodywork=5, full_cover=True, weight=5, seats=8),
        Vehicle(pgettext("vehicle", "Lorry"), 80, bodywork=8, weight=10, seats=12),
        Vehicle(pgettext("vehicle", "Armoured van"), 100, bodywork=25, full_cover=True, weight=10, seats=6),
    ]
