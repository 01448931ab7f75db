import gzip
import random
from dataclasses import replace
from itertools import combinations

import pytest
from defusedxml.ElementTree import fromstring
from django.template.loader import render_to_string
from django.utils import translation

from rolnegro.maps.drawing.labels import LINE, Box, Named, place_labels, width_of
from rolnegro.maps.drawing.words import in_words
from rolnegro.maps.layout import Point, Wall
from tests.maps.bank import DOOR, HALL
from tests.maps.drawing.views import token, view_with


def drawn(view):
    return fromstring(render_to_string("maps/drawing/still.html", {"view": view}).strip())


def of_class(svg, name):
    return [one for one in svg.iter() if name in one.get("class", "").split()]


def test_a_thousand_walls_are_one_path():
    walls = tuple(Wall(Point(n / 50, 0), Point(n / 50, 1)) for n in range(1000))
    [path] = of_class(drawn(view_with(walls=walls)), "map__walls")
    assert path.get("d").count("M") == 1000


def test_its_numbers_are_the_same_in_spanish():
    view = view_with(token("Greta", 1.5, 2.25), cleared=HALL.area, grid=1.5, width=20.5)
    with translation.override("es"):
        in_spanish = [one.attrib for one in drawn(view).iter()]
    assert in_spanish == [one.attrib for one in drawn(view).iter()]


def test_a_name_stays_text():
    [name] = of_class(drawn(view_with(token('<b>"&', 4, 4))), "map__name--token")
    assert name.text == '<b>"&'


@pytest.mark.parametrize(("x", "anchor", "side"), [(0.1, "start", 1), (19.9, "end", -1)])
def test_a_name_to_one_side_touches_its_token_however_long_it_is(x, anchor, side):
    view = view_with(token("Mesa de curas", x, 5), places=(), cover=())
    [name] = of_class(drawn(view), "map__name--token")
    assert (name.get("text-anchor"), name.get("transform")) == (anchor, f"translate({11 * side},0)")


def test_walls_have_a_pale_edge_where_fog_as_dark_as_they_are_may_lie_beside_them():
    def has_edge(view):
        return "map__halo" in render_to_string("maps/drawing/map.html", {"view": view})

    assert (has_edge(view_with(cleared=HALL.area)), has_edge(view_with())) == (True, False)


def test_tokens_on_one_spot_are_drawn_apart_and_tied_to_it():
    svg = drawn(view_with(*(token(name, 4, 4) for name in "ABCD"), places=(), cover=()))
    assert len({pin.get("transform") for pin in svg[-1]}) == 1
    assert len({thread.get("d") for thread in of_class(svg, "map__thread")}) == 3


@pytest.mark.parametrize("seed", range(10))
def test_no_name_is_printed_over_another_or_over_a_token(seed):
    dice = random.Random(seed)
    things = tuple(
        Named("M" + "a" * dice.randint(1, 15), dice.uniform(0, 320), dice.uniform(0, 160), 9)
        for _ in range(30)
    )
    labels = place_labels(things, Box(-10, -10, 330, 170))
    names = [
        thing.box(1, label.right, label.down, width_of(thing.name), LINE)
        for thing, label in zip(things, labels, strict=True)
        if label and label.zoom == 1
    ]
    assert len(names) > 10
    assert not any(one.meets(other) for one, other in combinations(names, 2))
    assert not any(name.meets(thing.box(1, 0, 0, 18, 18)) for name in names for thing in things)
    assert sum(label is None for label in labels) <= 1


def test_the_words_place_everything_by_named_places_and_from_the_reader():
    tokens = token("Greta", 2, 5.5, own=True), token("Guard", 17, 1.5, hidden=True)
    view = view_with(*tokens, doors=(replace(DOOR, is_open=True),))
    said = {heading: [(one.name, one.where) for one in lines] for heading, lines in in_words(view)}
    assert said["Who is where"] == [
        ("Greta", "by Entrance"),
        ("Guard (hidden)", "3.5 m north of Safe; 16 m east of Greta"),
    ]
    assert said["Doors"] == [("Open door", "3 m east of Tills; 10 m east of Greta")]
    assert said["Cover"] == [("Counter", "2 m west of Tills; 5 m east of Greta")]


def test_with_no_named_place_the_words_measure_from_the_edges():
    [(_heading, [line])] = in_words(view_with(token("Greta", 3, 4), places=(), doors=(), cover=()))
    assert line.where == "3 m from the west edge and 4 m from the north edge"


def test_a_maps_scripts_are_under_25_kilobytes_compressed(settings):
    static = settings.ASSETS_DIR / "static"
    scripts = [*static.glob("js/maps/*.js"), *static.glob("vendor/panzoom/*.js")]
    assert len(scripts) > 2
    assert sum(len(gzip.compress(one.read_bytes())) for one in scripts) < 25_000
