"""Where those who come into a gunfight stand: at their tokens, or else round the point given for their side."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rolnegro.maps.state import MapState
from rolnegro.systems.sombra.gunfights.on_map.terrain import on_the_floor
from sombra.gunfight.commands import Join, Recruit
from sombra.gunfight.placing import spot_near
from sombra.gunfight.terrain import Terrain


def placed(joins: Sequence[Join], state: MapState, terrain: Terrain) -> list[Join]:
    """The same people, each with a point. One of the GM's whose token is hidden comes in hidden.

    The hidden are placed last, so that nobody in sight stands aside for them.
    """
    tokens = {token.key: token for token in state.tokens}
    parts = sorted(_by_hiding(joins, state), key=lambda join: join.hidden)
    taken = [on_the_floor(token.at) for token in state.tokens if not token.hidden]

    def standing(recruit: Recruit, join: Join) -> Recruit:
        if recruit.key in tokens:
            return replace(recruit, point=on_the_floor(tokens[recruit.key].at))
        if join.side.position.point is None:
            return recruit
        taken.append(spot_near(terrain, join.side.position.point, taken))
        return replace(recruit, point=taken[-1])

    return [replace(join, recruits=tuple(standing(one, join) for one in join.recruits)) for join in parts]


def _by_hiding(joins: Sequence[Join], state: MapState) -> Iterator[Join]:
    unseen = {token.key for token in state.tokens if token.hidden}
    for join in joins:
        hiding = {one.key for one in join.recruits if join.hidden or (one.gm_run and one.key in unseen)}
        for hidden in (False, True):
            if recruits := tuple(one for one in join.recruits if (one.key in hiding) == hidden):
                yield replace(join, recruits=recruits, hidden=hidden)
