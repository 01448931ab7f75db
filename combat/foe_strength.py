"""Ranking foes, whose numbers need not be those of any tier."""

from combat.foes import TIERS, Threat


def strength(threat: Threat) -> int:
    return threat.escape + threat.other + threat.kill + threat.toll


def nearest_tier(threat: Threat) -> str:
    """The tier that is closest to a foe in strength. Halfway between two, a foe is in the worse one."""
    return min(reversed(TIERS), key=lambda tier: abs(strength(TIERS[tier]) - strength(threat)))
