"""Changing weapons costs nothing, except in a gunfight."""

from rolnegro.scenes.models import Place
from tests.play.table import GM, text


def test_it_waits_for_the_end_of_the_gunfight(gunfight):
    greta = gunfight.keys["Greta"]
    assert "Greta is in a fight" in text(gunfight.get("Greta", "ready_weapons", greta))
    assert "Greta is in a fight" in text(gunfight.rebuffed("Greta", "ready_weapons", greta, main=""))
    gunfight.do(GM, "end_encounter", gunfight.fight, costs="keep")
    gunfight.do("Greta", "ready_weapons", greta, main="")


def test_a_gunfight_in_a_scene_that_the_player_has_left_tells_them_nothing(gunfight):
    greta = gunfight.keys["Greta"]
    gunfight.restage("Lourdes")
    assert Place.objects.filter(character__key=greta, reads_until__isnull=False).exists()
    gunfight.do("Greta", "ready_weapons", greta, main="")
