from dataclasses import replace

import pytest

from rolnegro.maps import hooks, limits
from rolnegro.maps.layout import Point, Wall
from rolnegro.maps.marking.undoing import last_change
from rolnegro.maps.state import Token
from rolnegro.maps.versions import unfiltered_version
from rolnegro.scenes.models import Scene
from tests.maps.bank import BANK, HALL, SAFE, change_map, make_bank
from tests.play.table import GM


class Marker:
    """The GM, with the bank's marking page open."""

    def __init__(self, table):
        self.table, self.member = table, table.members[GM]
        guard = Token("guard", SAFE.at, "Guard")
        self.first = make_bank(self.member, table.scene, guard, has_fog=True, clearings=(HALL,))
        self.client = table.client(GM)

    @property
    def state(self):
        return unfiltered_version(Scene.objects.get(key=self.table.scene)).unfiltered_state

    def send(self, tool, points="", **data):
        form = {"map": self.first.map.key, "drawn_width": 20, "reach": 0.3, "points": points, **data}
        return self.client.post(f"{self.table.url('mark_map', self.table.scene)}?tool={tool}", form)

    def mark(self, *args, **data):
        assert self.send(*args, **data).status_code == 302
        return self.state.layout

    def refusal(self, *args, **data):
        before, response = self.state, self.send(*args, **data)
        assert (response.status_code, self.state) == (422, before)
        return response.text

    def undo(self, seen=None):
        key = self.first.map.key
        form = {"map": key, "seen": seen or last_change(key).latest}
        return self.client.post(self.table.url("undo_mark", self.table.scene), form, follow=True).text


@pytest.fixture
def gm(table):
    return Marker(table)


def test_two_tabs_and_a_double_tap_lose_no_mark_and_repeat_none(gm):
    for form_key, points in [("a", "2,2 4,2"), ("b", "2,8 4,8"), ("b", "2,8 4,8"), ("c", "2,8 4,8")]:
        layout = gm.mark("wall", points, form_key=form_key)
    assert layout.walls == (*BANK.walls, Wall(Point(2, 2), Point(4, 2)), Wall(Point(2, 8), Point(4, 8)))


def test_the_scale_moves_everything_and_an_older_tab_still_marks_the_same_spot(gm):
    layout = gm.mark("scale", "12,4 12,6", metres="1,0")
    assert (layout.width, layout.places[-1].at, gm.state.tokens[0].at) == (10, *[Point(8.5, 2.5)] * 2)
    assert max(point.x for point in gm.state.clearings[0].area[0]) == pytest.approx(6.1)
    assert gm.mark("place", "4,8", name="Bench").places[-1].at == Point(2, 4)


def test_cover_takes_its_kind_from_the_rule_system(gm, monkeypatch):
    monkeypatch.setattr(hooks, "COVER_KINDS", [lambda campaign: [hooks.CoverKind("brick", "Brick wall")]])
    cover = gm.mark("cover", "14,2 16,2", kind="brick").cover[-1]
    assert (cover.name, cover.kind) == ("Brick wall", "brick")


def test_marks_are_erased_by_a_tap_or_from_the_list(gm):
    layout = gm.mark("erase", "7.1,3 12.1,1", chosen="safe")
    assert (layout.cover, len(layout.walls), SAFE in layout.places) == ((), len(BANK.walls) - 1, False)


def test_undoing_goes_back_one_change_at_a_time_to_the_start(gm):
    states = [gm.state]
    for tool, points, data in [
        ("room", "2,2 4,4", {}),
        ("grid", "", {"side": 2}),
        ("door", "2,2.5 2,3.5", {}),
    ]:
        gm.mark(tool, points, **data)
        states.append(gm.state)
    assert len(set(states)) == 4
    for state in states[-2::-1]:
        gm.undo()
        assert gm.state == state
    assert last_change(gm.first.map.key) is None


def test_an_older_tab_does_not_undo_what_it_never_showed(gm):
    gm.mark("wall", "2,2 4,2")
    seen = last_change(gm.first.map.key).latest
    layout = gm.mark("wall", "2,8 4,8")
    assert "nothing was undone" in gm.undo(seen)
    assert gm.state.layout == layout


def test_undoing_stops_at_a_change_made_in_play(gm):
    gm.mark("wall", "2,2 4,2")
    change_map(gm.member, gm.table.scene, tokens=(replace(gm.state.tokens[0], at=Point(1, 1)),))
    assert last_change(gm.first.map.key) is None


def test_the_scale_waits_for_a_fight_on_the_map(gm, monkeypatch):
    gm.mark("scale", "12,4 12,6", metres=4)
    monkeypatch.setattr(hooks, "HOLDS_THE_MAP", [lambda access: set()])
    assert "A fight is under way" in gm.refusal("scale", "12,4 12,6", metres=1)
    assert "A fight is under way" in gm.undo()


def test_a_refusal_says_why_and_keeps_what_was_typed(gm, monkeypatch):
    monkeypatch.setattr(limits, "MOST_WALLS", len(BANK.walls))
    for tool, points, data, reason in [
        ("wall", "2,2", {}, "Tap 2 points"),
        ("wall", "2,2 two", {}, "“two” is not a point"),
        ("wall", "2,2 40,2", {}, "outside the map"),
        ("wall", "12.1,4 12,4.1", {}, "too close together"),
        ("wall", "2,2 4,2", {}, "can have 6 stretches"),
        ("door", "1,1 2,2 3,3", {}, "2 points at most"),
        ("erase", "4,2", {}, "no mark where you tapped"),
        ("scale", "1,1 2,1", {"metres": 500}, "10000 by 5000 m"),
    ]:
        page = gm.refusal(tool, points, **data)
        assert reason in page
        assert f'value="{points}"' in page
