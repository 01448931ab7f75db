"""Group-margin fights, cards and d6 tests. Needs nothing but the standard library."""

from combat.chances import odds
from combat.margins import Result, resolve

__all__ = ["Result", "odds", "resolve"]
