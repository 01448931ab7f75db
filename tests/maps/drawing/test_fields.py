import pytest
from django import forms

from rolnegro.maps.drawing.fields import PointField
from rolnegro.maps.layout import Place, Point
from tests.maps.bank import SAFE
from tests.maps.drawing.views import view_with


def form_with(value, **marks):
    form = forms.Form({"to": value})
    form.fields["to"] = PointField(view_with(**marks), required=False)
    return form


@pytest.mark.parametrize(("sent", "point"), [("17,5", SAFE.at), ("3.25,0", Point(3.25, 0)), ("", None)])
def test_it_takes_a_named_place_or_any_point(sent, point):
    form = form_with(sent)
    assert form.is_valid()
    assert form.cleaned_data["to"] == point


def test_a_named_place_is_its_exact_point():
    place = Place("third", "Third", Point(1 / 3, 2 / 3))
    form = form_with("0.33,0.67", places=(place,))
    assert form.is_valid()
    assert form.cleaned_data["to"] == place.at


def test_a_tap_on_the_edge_stays_on_the_sheet_after_rounding():
    form = form_with("20,1", width=19.996)
    assert form.is_valid()
    assert form.cleaned_data["to"] == Point(19.996, 1)


@pytest.mark.parametrize("sent", ["nan,1", "1e9,1", "1", "1,2,3", "1,2/0", "1,2/x", "Safe", "9" * 400 + ",1"])
def test_it_refuses_what_is_no_point(sent):
    assert form_with(sent).errors["to"] == ["Tap a point on the map, or choose a named place."]


@pytest.mark.parametrize("sent", ["-1,1", "20.5,1", "1,11"])
def test_it_refuses_a_point_off_the_sheet(sent):
    assert form_with(sent).errors["to"] == ["That point is outside the map."]


def test_a_tapped_point_is_drawn_again_in_words_beside_the_places():
    drawn = str(form_with("17,2")["to"])
    assert '<option value="17,2/20" selected>3 m north of Safe</option>' in drawn
    assert '<option value="17,5/20">Safe</option>' in drawn


@pytest.mark.parametrize(("sent", "point"), [("8.5,2.5/10", SAFE.at), ("30,4/40", Point(15, 2))])
def test_a_point_chosen_before_a_change_of_scale_is_the_same_spot_of_the_sheet(sent, point):
    form = form_with(sent)
    assert form.is_valid()
    assert form.cleaned_data["to"] == point
    assert f'value="{point.x:g},{point.y:g}/20" selected' in str(form["to"])
