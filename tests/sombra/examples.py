"""Somebody to get hurt, and rolls to order."""

from sombra import check, harm
from sombra.rules import Rules
from sombra.sheets import Sheet
from sombra.tables import Location

RULES = Rules()
CHEST, HEAD = Location.CHEST, Location.HEAD


def somebody(**fields):
    """RES 5, so 15 hit points: a wound is light from 5 and grave from 10."""
    scores = {"resistance": 5, "agility": 4, "logic": 6, "brawl": 7, "medicine": 5}
    return Sheet(scores, **fields)


def hurt(sheet, damage, location=CHEST, *, key="a", lethal=True, hidden=0, rules=RULES):
    injury = harm.inflict(sheet, key, location, damage, rules, lethal=lethal, hidden=hidden)
    return harm.after(injury.effects, sheet)


def bled(sheet, rounds):
    return harm.after(harm.bleed(sheet, rounds, RULES), sheet)


def tracks(sheet, rules=RULES):
    """Blows, then wounds."""
    points = sheet.hit_points(rules)
    return points.blows, points.wounds


def rolled(*dice, modifier=0):
    """Against 15."""
    return check(target=15, dice=dice, modifier=modifier)
