"""Bleeding at the end of the track."""

from sombra.gunfight.events import Deed, Did
from tests.sombra.gunfight.street import Street, person, wounded


def test_only_the_points_that_were_left_are_said_to_be_lost():
    street = Street(ana=wounded(wounded(person(), 11), 12, key="other"), bea=person(), thug=person()).wait(16)
    assert [event.number for event in street.events(Did) if event.deed is Deed.BLEEDS] == [1]
    assert street.wait(16).deeds("ana") == []
