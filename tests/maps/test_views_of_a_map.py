from dataclasses import replace

import pytest

from rolnegro.characters.audiences import Reader
from rolnegro.maps.layout import Point
from rolnegro.maps.models import StoredLayout, Version
from rolnegro.maps.queries import present_map
from rolnegro.maps.state import Token
from rolnegro.scenes.access import access_to_scene
from tests.maps.bank import BANK, DOOR, ENTRANCE, HALL, SAFE, VAULT, change_map, make_bank
from tests.play.table import GM

GUARD = Token("guard", SAFE.at, "Guard")


def view_of(table, member):
    return present_map(access_to_scene(Reader(member), table.scene))


def names(view):
    return [token.name for token in view.tokens]


def test_a_map_in_preparation_is_the_gms_alone(table):
    make_bank(table.members[GM], table.scene, is_shown=False)
    assert view_of(table, table.members[GM]).layout == BANK
    assert view_of(table, table.members["Greta"]) is None


def test_a_clearing_for_one_character_shows_the_others_nothing(table):
    clearings = (HALL, replace(VAULT, characters=(table.keys["Greta"],)))
    make_bank(table.members[GM], table.scene, GUARD, has_fog=True, clearings=clearings)
    greta, lourdes = view_of(table, table.members["Greta"]), view_of(table, table.members["Lourdes"])
    assert (names(greta), SAFE in greta.layout.places) == (["Guard"], True)
    assert (names(lourdes), SAFE in lourdes.layout.places) == ([], False)


def test_a_hidden_token_is_shown_to_its_own_player(table):
    make_bank(table.members[GM], table.scene, Token(table.keys["Greta"], ENTRANCE.at, hidden=True))
    assert names(view_of(table, table.members["Greta"])) == ["Greta"]
    assert names(view_of(table, table.members["Lourdes"])) == []


@pytest.mark.parametrize(
    ("changes", "layouts"),
    [
        ({"tokens": (Token("guard", Point(1, 1), "Guard"),)}, 1),
        ({"layout": replace(BANK, doors=(replace(DOOR, is_open=True),))}, 1),
        ({"layout": replace(BANK, cover=())}, 2),
    ],
)
def test_versions_share_a_layout_until_its_marks_change(table, changes, layouts):
    first = make_bank(table.members[GM], table.scene, GUARD)
    change_map(table.members[GM], table.scene, **changes)
    assert Version.unfiltered.latest("pk").unfiltered_state == replace(first.unfiltered_state, **changes)
    assert StoredLayout.objects.count() == layouts
