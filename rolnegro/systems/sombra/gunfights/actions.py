"""Starting a gunfight, bringing people into it, and resolving its rounds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.http import Http404

from rolnegro.campaigns.write_path import Act, action
from rolnegro.characters.audiences import Reader
from rolnegro.encounters.actions.opening import check_size, open_encounter
from rolnegro.encounters.models import Encounter
from rolnegro.encounters.run import Run
from rolnegro.maps.actions import map_to_change
from rolnegro.maps.versions import write_version
from rolnegro.scenes.access import Access, access_to_scene
from rolnegro.scenes.posts.posting import SILENCE, Words
from rolnegro.systems.sombra.fighting.kind import sheets
from rolnegro.systems.sombra.fighting.recruiting import recruits
from rolnegro.systems.sombra.gunfights.kind import GunfightKind
from rolnegro.systems.sombra.gunfights.on_map.arriving import placed
from rolnegro.systems.sombra.gunfights.on_map.terrain import terrain_of, version_under
from rolnegro.systems.sombra.system import require_sombra, sombra_rules
from sombra.gunfight import engine
from sombra.gunfight.commands import Join, Resolve
from sombra.gunfight.decisions import runs_by_itself
from sombra.gunfight.positions import Side
from sombra.gunfight.state import Gunfight, Rulings

MOST_ROUNDS_AT_ONCE = 20


@dataclass(frozen=True)
class Party:
    """Characters, by key, who come into a gunfight together."""

    side: Side
    members: Sequence[str]
    hidden: bool = False
    surprised: bool = False


@action("gunfight.start", gm_only=True)
def start_gunfight(
    act: Act, scene_key: str, title: str, parties: Sequence[Party], words: Words = SILENCE, map_key: str = ""
) -> str:
    """With the `map_key` of the scene's map it is fought there, and the players are shown the map."""
    access = access_to_scene(Reader(act.actor), scene_key)
    require_sombra(act.campaign)
    keys = [key for party in parties for key in party.members]
    check_size(keys)
    joins = _joins(access, [party for party in parties if party.members])
    terrain = None
    if map_key:
        version = map_to_change(act, scene_key, map_key)[1]
        version = write_version(act, version, replace(version.unfiltered_state, is_shown=True))
        terrain = terrain_of(version, act.campaign.pk)
        joins = placed(joins, version.unfiltered_state, terrain)
    encounter = open_encounter(act, access, GunfightKind.code, title)
    run = Run(act, encounter, Gunfight(encounter.key, title, (), ()))
    people, rules = sheets(run.cast_with(keys)), sombra_rules(act.campaign)
    run.apply(
        engine.start(encounter.key, title, joins, people, rules, map_key=map_key, terrain=terrain), words
    )
    return encounter.key


@action("gunfight.join", gm_only=True)
def join(act: Act, key: str, party: Party) -> None:
    run = _resume(act, key)
    check_size([*run.kind.participants(run.state), *party.members])
    joins = _joins(access_to_scene(Reader(act.actor), run.encounter.scene.key), [party])
    if party.members and run.state.map_key and (version := version_under(run.encounter, run.state.map_key)):
        joins = placed(joins, version.unfiltered_state, terrain_of(version, act.campaign.pk))
    for command in joins:
        run.play(command)


@action("gunfight.resolve", gm_only=True)
def resolve(
    act: Act,
    key: str,
    command: Resolve,
    words: Words = SILENCE,
    *,
    keep_going: bool = False,
    reviewed: bool | None = None,
    seen: Encounter | None = None,
) -> str:
    """Play the round, and give the key of its post. If it is held, give nothing and do not post `words`.

    To `keep_going` plays further rounds, until somebody must decide. `reviewed` is whether the GM's form
    showed a held round. If that is no longer so, either way, the round is held for them to read.
    """
    run = _resume(act, key, seen)
    held = run.state.held
    if reviewed is not None and reviewed != bool(held):
        command = Resolve(command.round, hold=True, rulings=held.rulings if held else Rulings())
    post = run.play(command, words).post
    for _round in range(MOST_ROUNDS_AT_ONCE - 1 if keep_going else 0):
        if not runs_by_itself(run.state):
            break
        run.play(Resolve(run.state.round))
    return post.key if post else ""


def _resume(act: Act, key: str, seen: Encounter | None = None) -> Run:
    run = Run.resume(act, key, seen)
    if run.encounter.kind != GunfightKind.code:
        raise Http404
    return run


def _joins(access: Access, parties: Sequence[Party]) -> list[Join]:
    people = recruits(access, [key for party in parties for key in party.members])
    return [
        Join(one.side, tuple(people[key] for key in one.members), one.hidden, one.surprised)
        for one in parties
    ]
