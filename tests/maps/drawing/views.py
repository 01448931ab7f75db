"""Views of the bank, made with no database."""

from dataclasses import replace

from rolnegro.maps.layout import Point
from rolnegro.maps.view import MapView, ShownToken
from tests.maps.bank import BANK


def token(name, x, y, *, own=False, hidden=False):
    return ShownToken(name.lower(), name, Point(x, y), True, own, hidden)


def view_with(*tokens, cleared=None, **marks):
    return MapView("campaign", "scene", "map", "The bank", replace(BANK, **marks), tokens, cleared, True)
