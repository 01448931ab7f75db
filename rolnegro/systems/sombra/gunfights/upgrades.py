"""The steps that bring a stored gunfight from one format to the next."""

from typing import Any


def facing_cover(fight: dict[str, Any]) -> dict[str, Any]:
    """Format 1's cover was all round. It now faces where the nearest other side began, so a flanker is behind it."""
    seen = {one["side"] for one in fight["combatants"] if not one["hidden"]}
    sides = {side["key"]: side["position"] for side in fight["sides"]}
    own = [(one["side"], one["position"]) for one in fight["combatants"] if one["position"]]
    for side, position in (*sides.items(), *own):
        gaps = (other["at"] - position["at"] for key, other in sides.items() if key != side and key in seen)
        nearest = min(filter(None, gaps), key=abs, default=0) if position["in_cover"] else 0
        position["facing"] = (nearest > 0) - (nearest < 0)
    return fight
