"""Rounds of gunfire and melee. `engine` plays them, `planning` checks a declaration, `view` says who sees what."""
