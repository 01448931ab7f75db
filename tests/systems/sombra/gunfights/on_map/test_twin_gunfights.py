"""Two gunfights that differ only under the fog are one gunfight to a player and to a spectator."""

from collections import defaultdict
from dataclasses import replace
from itertools import count

import pytest

from rolnegro.campaigns.models import Role
from rolnegro.maps.layout import Point, Wall
from rolnegro.maps.models import MapChange
from tests.access.onlookers import CLOCK, RANDOM
from tests.access.visits import ONE_USE, rolled_back
from tests.maps.bank import BANK, DOOR, VAULT, change_map
from tests.play.table import GM
from tests.systems.sombra.gunfights.on_map.robbery import FOG, STANDS, preview, set_the_scene
from tests.systems.sombra.gunfights.table import MISS, SNIPER, THUGS

PARTITION = Wall(Point(15, 0), Point(15, 8))


def play(table, *, is_guarded):
    """All that outsiders are sent, with or without a wall in the vault, and a gunwoman who moves about in it."""
    lurking = {SNIPER: (18, 2)} if is_guarded else {}
    layout = replace(BANK, walls=(*BANK.walls, *[PARTITION] * is_guarded))
    set_the_scene(table, STANDS | lurking, layout=layout, **FOG)
    table.start(on_map="on", second_members=[table.keys[name] for name in (*THUGS, *lurking)])
    table.declare_for(*THUGS)
    if is_guarded:
        table.place(table.keys[SNIPER], point="19,3")
        table.declare_for(SNIPER, go_to="17,7")
    seen = [preview(table, "Greta", what0="shoot:a", go_to=to).text for to in ("", "17,2")]
    guess = {"what0": "shoot:a", "target0": table.keys[SNIPER]}
    seen += [table.rebuffed("Greta", "prompt", table.prompt("Greta", "declare"), **guess).text]
    table.shoot("Greta", "Matón 1", go_to="4,5")
    table.resolve(MISS)
    return all_that_is_sent(table, seen)


def all_that_is_sent(table, seen):
    pages = [("scene", table.scene), ("combat_log", table.fight), ("characters",), ("encounters",)]
    pages += [("posted_map", MapChange.objects.latest("pk").post.key)]
    seen += [table.get(who, *page).text for who in ("Greta", "La visita") for page in pages]
    numbers = defaultdict(count().__next__)
    plain = (CLOCK.sub("", ONE_USE.sub(r"\1", page)) for page in seen)
    return [RANDOM.sub(lambda key: f"#{numbers[key[0]]}", page) for page in plain]


@pytest.fixture
def watched(armed):
    armed.recruit(SNIPER)
    armed.seat("La visita", Role.SPECTATOR)
    armed.restage("Greta", "Lourdes", open_to_spectators="on")
    for who in armed.members:
        armed.client(who)
    return armed


def test_a_shot_from_under_the_fog_does_not_tell_where_it_came_from(watched):
    games = []
    for at in ((13, 5), (19, 4.5)):
        with rolled_back():
            layout = replace(BANK, doors=(replace(DOOR, is_open=True),))
            set_the_scene(watched, STANDS | {SNIPER: at}, layout=layout, **FOG)
            watched.start(on_map="on", second_members=[watched.keys[name] for name in (*THUGS, SNIPER)])
            watched.declare_for(*THUGS)
            watched.declare_for(SNIPER, what0="shoot:a", target0=watched.keys["Greta"])
            watched.resolve(MISS)
            games.append(all_that_is_sent(watched, []))
    assert "fires at Greta" in games[0][0]
    assert SNIPER not in games[0][0]
    assert games[0] == games[1]


def test_an_enemy_and_a_wall_under_the_fog_change_nothing(watched):
    games = []
    for is_guarded in (False, True):
        with rolled_back():
            games.append(play(watched, is_guarded=is_guarded))
    assert "Matón 1" in games[0][0]
    for empty, guarded in zip(*games, strict=True):
        assert guarded == empty


def test_clearing_the_fog_for_one_character_shows_the_enemy_to_them_alone(armed):
    set_the_scene(armed, STANDS | {"Matón 2": (17, 5)}, **FOG)
    armed.start(on_map="on")
    assert "Matón 2 Under the fog" in armed.read(GM)
    clearings = (*FOG["clearings"], replace(VAULT, characters=(armed.keys["Greta"],)))
    change_map(armed.members[GM], armed.scene, clearings=clearings)
    assert "Matón 2" in armed.read("Greta")
    assert "Matón 2" not in armed.get("Lourdes", "scene", armed.scene).text
