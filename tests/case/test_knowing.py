"""Who knows what, once it has been delivered."""

from rolnegro.campaigns.models import Role
from rolnegro.case import queries
from rolnegro.characters.audiences import Reader
from rolnegro.scenes.models import Scene
from tests.play.table import GM


def known(table, who):
    return {part.words for part in queries.parts(Reader(table.members[who]))}


def test_each_reader_knows_the_parts_that_reached_their_characters(table):
    key = table.prepare("La llave", "De latón", "Abre el panteón", "Es una copia")
    table.give(key)
    table.give(key, "Greta", parts=[1])

    assert known(table, GM) == {"de laton", "abre el panteon", "es una copia"}
    assert known(table, "Greta") == {"de laton", "abre el panteon"}
    assert known(table, "Lourdes") == {"de laton"}
    assert "Abre el panteón" in table.read("Greta")
    assert "Abre el panteón" not in table.read("Lourdes") + table.read("Lourdes", "case_entry", key.key)
    assert "La llave" in table.read("Lourdes", "case")


def test_a_spectator_knows_what_a_watched_scene_was_given(table):
    table.seat("Mirón", Role.SPECTATOR)
    key = table.prepare("La llave", "De latón", "Abre el panteón")
    table.give(key)
    table.give(key, "Greta", parts=[1])
    Scene.objects.update(open_to_spectators=False)
    assert known(table, "Mirón") == set()

    Scene.objects.update(open_to_spectators=True)
    assert known(table, "Mirón") == {"de laton"}


def test_a_link_is_known_with_both_its_ends_unless_it_is_the_gms_alone(table):
    key, door, tomb = (table.prepare(title) for title in ("La llave", "La puerta", "El panteón"))
    opens = table.link(key, door)
    table.link(key, tomb, gm_only=True)
    for entry in (key, tomb):
        table.give(entry)
    table.give(door, "Greta")

    assert queries.links_of(Reader(table.members["Greta"]), key) == [(opens, door)]
    assert queries.links_of(Reader(table.members["Lourdes"]), key) == []
