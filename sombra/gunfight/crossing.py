"""A move on a floor plan as it is played: what stops it, and who is told."""

from sombra.floor import paths
from sombra.gunfight import geometry, knowledge, walking
from sombra.gunfight.declarations import Movement
from sombra.gunfight.events import Deed, Did, Moved, Told
from sombra.gunfight.exchange import Exchange
from sombra.gunfight.state import Combatant


def cross_the_floor(exchange: Exchange, who: Combatant, movement: Movement, meant: paths.Path) -> None:
    """Follow a path over the true floor, as far as a wall that was not known. Only those who see both ends are told."""
    move = exchange.move
    path = paths.walk(move.fight.floor, meant.points, walking.allowance(movement.pace, move.rules))
    exchange.routes[who.key] = path
    before = knowledge.witnesses(move.fight, who)
    move.fight = walking.along(move.fight, who, path)
    after = knowledge.witnesses(move.fight, move.fight.combatant(who.key))
    both = knowledge.in_both(before, after)
    deeds = [Deed.OPENS_DOOR] * len(path.doors)
    if path.end.distance(meant.end) > 0.01:
        deeds.append(Deed.STOPS_SHORT)
        exchange.interrupted.add(who.key)
    metres = geometry.whole_metres(walking.metres_of(path))
    move.events.append(Told(Moved(who.name, movement, metres), both))
    move.events += (Told(Did(who.name, deed), both) for deed in deeds)
    for deed, seeing in ((Deed.VANISHES, before), (Deed.APPEARS, after)):
        if both is not None and seeing != both:
            move.events.append(Told(Did(who.name, deed), seeing, for_gm=False, but=both))
