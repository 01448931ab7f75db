"""Sistema Sombra: the 3d10 roll, wounds, gunfire and melee. Needs nothing but the standard library."""

from sombra.rolls import Check, Outcome, check, odds, opposed

__all__ = ["Check", "Outcome", "check", "odds", "opposed"]
