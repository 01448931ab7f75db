"""General abilities, by their stable codes."""

from enum import StrEnum


class AbilityClass(StrEnum):
    PHYSICAL = "physical"
    PRESENCE = "presence"
    FOCUS = "focus"


ATHLETICS = "athletics"
FIGHTING = "fighting"
HEALTH = "health"
STABILITY = "stability"

TOLL_POOLS = (ATHLETICS, FIGHTING, HEALTH)
"""The Toll is paid from these, and a reward refills any ability but these."""

REQUIRED = (*TOLL_POOLS, STABILITY)
"""The rules name these, so a campaign cannot do without them."""

DEFAULTS = {
    ATHLETICS: AbilityClass.PHYSICAL,
    "driving": AbilityClass.PHYSICAL,
    FIGHTING: AbilityClass.PHYSICAL,
    HEALTH: AbilityClass.PHYSICAL,
    STABILITY: AbilityClass.PRESENCE,
    "preparedness": AbilityClass.PRESENCE,
    "sense_trouble": AbilityClass.PRESENCE,
    "morale": AbilityClass.PRESENCE,
    "mechanics": AbilityClass.FOCUS,
    "first_aid": AbilityClass.FOCUS,
    "stealth": AbilityClass.FOCUS,
}

STARTING_PUSHES = 2
