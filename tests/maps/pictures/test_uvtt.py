import json
from base64 import b64encode
from io import BytesIO
from math import cos, pi, sin

import pytest

from rolnegro.maps.layout import Door, Layout, Point, Wall
from rolnegro.maps.pictures import uvtt
from tests.maps.pictures.files import as_file, decoded, noise, points, universal_vtt

TWO_ROOMS = Layout(
    12,
    6,
    grid=1.5,
    walls=(Wall(Point(6, 0), Point(6, 1.5)), Wall(Point(6, 3), Point(6, 6))),
    doors=(Door("", Point(6, 1.5), Point(6, 3)),),
)


def layout(**changes):
    return uvtt.read(BytesIO(universal_vtt(**changes).encode()), 1.5).layout


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_squares_become_metres_from_the_pictures_corner(encoding):
    content = universal_vtt().encode(encoding)
    assert uvtt.read(BytesIO(content), 1.5).layout == TWO_ROOMS
    assert decoded(content)[0]["size"] == (80, 40)


def test_a_door_is_closed_unless_the_file_says_not():
    bounds = {"bounds": points((6, 2), (6, 3))}
    doors = layout(portals=[bounds, bounds | {"closed": False}]).doors
    assert [door.is_open for door in doors] == [False, True]


def test_a_cropped_export_loses_the_walls_beyond_its_picture():
    lines = [points((0, 2), (30, 2)), points((40, 40), (50, 50))]
    assert layout(line_of_sight=lines).walls == (Wall(Point(0, 1.5), Point(12, 1.5)),)


def test_a_round_object_takes_few_walls_and_stays_closed():
    circle = points(*((4 + cos(n * pi / 100), 3 + sin(n * pi / 100)) for n in range(201)))
    walls = layout(line_of_sight=[], objects_line_of_sight=[circle]).walls
    assert (len(walls), walls[0].start) == (8, walls[-1].end)


def test_a_file_with_no_picture_gives_its_walls():
    assert set(decoded(universal_vtt(image="").encode())[0]) == {"layout"}


@pytest.mark.parametrize(
    ("changes", "part"),
    [
        ({"resolution": None}, "resolution"),
        ({"resolution": {"map_size": {"x": 0, "y": 4}}}, "resolution"),
        ({"image": b64encode(as_file(noise((40, 40)))).decode()}, "resolution"),
        ({"line_of_sight": [points((1, float("nan")), (2, 2))]}, "line_of_sight"),
        ({"line_of_sight": [points((1, 10**400), (2, 2))]}, "line_of_sight"),
        ({"objects_line_of_sight": [7]}, "objects_line_of_sight"),
        ({"portals": [{"bounds": points((1, 1))}]}, "portals"),
        ({"portals": [{"bounds": points((1, 1), (2, 2)), "closed": "no"}]}, "portals"),
        ({"image": "bWFwYQ=="}, "image"),
        ({"image": 7}, "image"),
    ],
)
def test_a_wrong_part_is_named(changes, part):
    assert decoded(universal_vtt(**changes).encode())[0] == {"fault": "part", "part": part}


def test_other_faults():
    walls = [points((3, 2 + n / 2000), (4, 2)) for n in range(3001)]
    contents = [universal_vtt()[:500], "[" * 9 + "{" + "[" * 9999, "Un plano", json.dumps({"name": "x"})]
    assert [decoded(one.encode())[0]["fault"] for one in contents] == ["json", "json", "format", "part"]
    assert decoded(universal_vtt(line_of_sight=walls).encode())[0] == {
        "fault": "walls",
        "count": 3001,
        "limit": 3000,
    }
