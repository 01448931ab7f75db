"""Two maps that differ only under a player's fog give that player the same bytes."""

import re
from dataclasses import replace
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from rolnegro.maps.areas import joined
from rolnegro.maps.clipping import clipped, is_cleared
from rolnegro.maps.fog.clearing import cleared, covered
from rolnegro.maps.fog.rooms import room_at
from rolnegro.maps.layout import Cover, Door, Layout, Place, Point, Wall
from rolnegro.maps.models import Map, MapChange
from rolnegro.maps.pictures import decoder
from rolnegro.maps.pictures.cutting import cut
from rolnegro.maps.pictures.models import MapPicture
from rolnegro.maps.state import MapState, Token
from tests.access.visits import rolled_back
from tests.maps.bank import make_bank
from tests.maps.pictures.files import as_file, decoded, keep_picture, noise
from tests.play.table import GM

WIDTH, HEIGHT = 20.0, 12.0


def point(dice):
    return Point(round(dice.uniform(0, WIDTH), 2), round(dice.uniform(0, HEIGHT), 2))


def random_fog(dice, character):
    state = MapState(Layout(WIDTH, HEIGHT), has_fog=True, is_shown=True)
    for change, who in [(cleared, []), (cleared, []), (cleared, [character]), (covered, [])]:
        state = change(state, joined(((tuple(point(dice) for _ in range(dice.randint(3, 5))),),)), who)
    return state, joined(tuple(one.area for one in state.clearings))


def furnished(state, dice, prefix, is_allowed):
    """The map with more marks and tokens, each somewhere among those that it has."""

    def mixed(old, new):
        old = list(old)
        for one in new:
            old.insert(dice.randint(0, len(old)), one)
        return tuple(old)

    def segments():
        found = [(point(dice), point(dice)) for _ in range(25)]
        return enumerate(one for one in found if is_allowed(*one))

    def spots():
        return [(f"{prefix}{n}", start) for n, (start, _end) in segments()][:6]

    layout = state.layout
    layout = replace(
        layout,
        walls=mixed(layout.walls, [Wall(*ends) for _n, ends in segments()]),
        doors=mixed(layout.doors, [Door(f"{prefix}{n}", *ends, n % 2 == 0) for n, ends in segments()][:4]),
        cover=mixed(layout.cover, [Cover(f"{prefix}{n}", *ends, prefix) for n, ends in segments()][:4]),
        places=mixed(layout.places, [Place(key, key, at) for key, at in spots()]),
    )
    return replace(
        state, layout=layout, tokens=mixed(state.tokens, [Token(key, at, key) for key, at in spots()])
    )


def twins(seed, character="greta", other="lourdes"):
    """Two states, and two pictures in which every pixel that touches the fog is different."""
    dice = Random(seed)
    state, seen = random_fog(dice, character)
    state = furnished(state, dice, "shared", lambda *_ends: True)

    def is_fogged(start, end):
        steps = [n / 100 for n in range(101)]
        line = [Point(start.x + (end.x - start.x) * n, start.y + (end.y - start.y) * n) for n in steps]
        if any(is_cleared(one, seen) for one in line):
            return False
        return not clipped(Layout(WIDTH, HEIGHT, walls=(Wall(start, end),)), seen).walls

    size = dice.randint(90, 160), dice.randint(60, 100)
    corners = {
        (x, y): is_cleared(Point(x * WIDTH / size[0], y * HEIGHT / size[1]), seen)
        for x in range(size[0] + 1)
        for y in range(size[1] + 1)
    }
    fog = Image.new("1", size)
    fog.putdata(
        [
            not all(corners[x + dx, y + dy] for dx in (0, 1) for dy in (0, 1))
            for y in range(size[1])
            for x in range(size[0])
        ]
    )
    pairs = []
    for twin in 1, 2:
        one = furnished(state, dice, f"secret{twin}", is_fogged)
        one = one.with_tokens(Token("thief", point(dice), f"secret{twin}", hidden=True))
        one = replace(one, clearings=(*one.clearings, *random_fog(dice, other)[0].clearings[1:]))
        pairs.append((one, Image.composite(noise(size, twin), noise(size), fog)))
    return seen, pairs


@pytest.mark.parametrize("seed", range(12))
def test_twins_have_the_same_marks_and_pictures_in_every_size(seed, monkeypatch):
    monkeypatch.setattr(decoder, "LONGEST_SIDE", 128)
    monkeypatch.setattr(decoder, "SMALL_SIDE", 50)
    seen, ((one, picture), (other, other_picture)) = twins(seed)
    assert one.layout != other.layout
    assert clipped(one.layout, seen) == clipped(other.layout, seen)
    kept = [decoded(as_file(each))[1] for each in (picture, other_picture)]
    for size in "whole", "small":
        for area, are_the_same in (seen, True), (None, False):
            first, second = (cut(BytesIO(files[size]), WIDTH, HEIGHT, area) for files in kept)
            assert (first == second) is are_the_same


@pytest.mark.parametrize("seed", range(20))
def test_a_room_takes_no_shape_from_the_walls_behind_its_own(seed):
    dice = Random(seed)
    corners = [
        Point(x + round(dice.uniform(-1, 1), 2), y + round(dice.uniform(-1, 1), 2))
        for x, y in [(6, 3), (14, 3), (14, 9), (6, 9)]
    ]
    walls = tuple(map(Wall, corners, corners[1:] + corners[:1]))
    views = []
    for _twin in range(2):
        outwards = [
            Wall(one, Point(2 * one.x - 10, 1.5 * one.y - 3 + dice.uniform(-1, 1))) for one in corners
        ]
        along = dice.random()
        foot = Point(
            *(a + (b - a) * along for a, b in [(corners[0].x, corners[1].x), (corners[0].y, corners[1].y)])
        )
        layout = Layout(WIDTH, HEIGHT, walls=(*outwards, Wall(foot, Point(foot.x, 0)), *walls))
        room = room_at(layout, Point(10, 6))
        views.append((room, clipped(layout, room).walls))
    assert views[0] == views[1]
    assert views[0][1] == walls


def all_that_is_sent(table, who, state, picture, *, whole):
    """The keys that are random for each map and post are made the same for both twins."""
    gm = table.members[GM]
    for name in GM, who:
        table.client(name)  # Signed in for longer than one twin.
    with rolled_back():
        MapPicture.unfiltered.filter(key=keep_picture(gm, picture)).update(key="thepicture00")
        state = replace(state, layout=replace(state.layout, picture="thepicture00"))
        make_bank(
            gm, table.scene, *state.tokens, layout=state.layout, has_fog=True, clearings=state.clearings
        )
        Map.objects.update(key="themap000000")
        table.post(GM, "El banco.", shows_map="on")
        post = MapChange.objects.get().post.key
        pages = [table.get(who, "scene", table.scene), table.get(who, "posted_map", post)]
        pictures = [table.get(who, "map_picture", table.scene), table.get(who, "posted_map_picture", post)]
        pictures += [table.get(who, "map_picture", table.scene, whole="")] if whole else []
        assert {one.status_code for one in pages + pictures} == {200}
        texts = [_BY_CHANCE.sub("", page.text.replace(post, "")) for page in pages]
        return texts, [(one.content, one["ETag"]) for one in pictures]


_BY_CHANCE = re.compile(
    r'name="(csrfmiddlewaretoken|form_key)" value="\w+"|<time.*?</time>|\d{4}-[\d-]{5}T[\d:.]+', re.DOTALL
)


@pytest.mark.parametrize("seed", range(2))
def test_twins_give_a_player_the_same_pages_and_pictures(table, seed):
    _seen, pairs = twins(seed, table.keys["Greta"], table.keys["Lourdes"])
    first, second = (all_that_is_sent(table, "Greta", *pair, whole=not seed) for pair in pairs)
    assert first == second
    assert ("shared" in first[0][0], "secret1" in first[0][0]) == (True, False)
