"""The GM sets distance, cover and movement."""

from rolnegro.systems.sombra.catalogue.models import Cover
from tests.play.pages import form_on
from tests.play.table import GM


def test_a_side_moves_at_once_except_for_someone_placed_apart(gunfight):
    apart = gunfight.keys["Matón 2"]
    gunfight.place(apart, at=3, crossing="on")
    gunfight.place(gunfight.side("Ellos").key, at=25)
    page = gunfight.read("Greta")
    assert "Matón 1 25 m" in page
    assert "Matón 2 3 m" in page
    assert "crossing the line of fire" in page

    gunfight.place(apart, at=3, rejoin="on")
    assert "Matón 2 25 m" in gunfight.read("Greta")


def test_cover_in_use_outlives_its_place_in_the_catalogue(gunfight):
    side, wall = gunfight.side("Ellos").key, gunfight.cover()
    gunfight.place(side, at=10, cover=wall, in_cover="on")
    Cover.objects.filter(key=wall).delete()
    form = form_on(gunfight.get(GM, "give_direction", gunfight.fight, "place", about=side))
    gunfight.place(side, **form | {"at": 12})
    assert "12 m apart Ellos well covered (Muro)" in gunfight.read("Greta")


def test_only_someone_in_the_fight_can_be_placed(gunfight):
    for about in ("", gunfight.recruit("El mirón")):
        gunfight.rebuffed(
            GM, "give_direction", gunfight.fight, "place", status=404, query={"about": about}, at=1
        )
