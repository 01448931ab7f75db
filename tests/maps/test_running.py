"""What the GM does with a map, through its page."""

import pytest

from rolnegro.common.refusals import Refused
from rolnegro.erasure.actions import delete_account
from rolnegro.maps.models import Map, StoredLayout
from rolnegro.scenes.actions.setting_up import SceneSetup
from rolnegro.scenes.posts.posting import SILENCE
from rolnegro.scenes.unpublished.actions import discard_scene, prepare_scene
from rolnegro.transfer.archive import discarding
from tests.factories import by
from tests.maps.bank import BANK
from tests.play.table import GM, text
from tests.transfer.archive.files import exported, imported, packed, unpacked

SHEET = {"title": "El sótano", "width": 12, "height": 8.5}


def test_in_spanish_a_blank_sheet_is_not_a_characters(table):
    user = table.members[GM].user
    user.language = "es"
    user.save()
    page = table.read(GM, "scene_map", table.scene)
    assert ("Una hoja en blanco" in page, "ficha en blanco" in page) == (True, False)


def test_a_blank_sheet_is_prepared_unseen_and_then_shown(table):
    before = table.read("Greta")
    table.do(GM, "add_blank_map", table.scene, **SHEET)
    assert table.read("Greta") == before
    assert "already has a map" in text(table.rebuffed(GM, "add_blank_map", table.scene, **SHEET))
    form = {"body": "Mirad.", "speaker": "director", "reach": "everyone", "shows_map": "on"}
    assert "The players have no map" in text(table.rebuffed(GM, "new_post", table.scene, **form))

    table.do(GM, "show_map", table.scene, Map.objects.get().key, shown=1)
    table.do(GM, "new_post", table.scene, **form)
    assert "El sótano" in table.read("Greta")
    assert "The map at this moment" in table.read("Greta")


def test_a_token_is_placed_hidden_revealed_moved_and_removed(bank):
    bank.tap("place", token="new", label="Perro", hidden="on", at="3,3")
    dog = next(one.key for one in bank.view().tokens if one.name == "Perro")
    seen = [bank.where("Perro", seen_by="Lourdes")]
    for do, at in ("reveal", ""), ("place", "4,4"), ("hide", ""), ("reveal", ""), ("remove", ""):
        bank.tap(do, token=dog, at=at)
        seen.append(bank.where("Perro", seen_by="Lourdes"))
    assert seen == [None, (3, 3), (4, 4), None, (4, 4), None]


def test_a_door_is_chosen_by_a_tap_beside_it_or_from_the_list(bank):
    bank.tap("open", at="12.8,5.5")
    assert bank.view("Lourdes").layout.doors[0].is_open
    bank.tap("close", door="door")
    assert bank.view().layout == BANK


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"do": "place", "label": "Perro"}, "Tap a point on the map"),
        ({"do": "place", "at": "3,3"}, "Choose a character or write a name"),
        ({"do": "hide", "token": "new"}, "Choose a token that is on the map"),
        ({"do": "hide", "token": "gone"}, "no longer on offer"),
        ({"do": "open", "at": "3,3"}, "Tap a door on the map"),
        ({"do": "open", "door": "gone"}, "That door is no longer on the map"),
    ],
)
def test_a_tap_that_means_nothing_says_what_is_missing(bank, data, message):
    assert message in text(bank.rebuffed(GM, "change_map", bank.scene, bank.map, **data))


def test_a_removed_map_stays_in_its_posts_and_can_be_used_again(bank):
    post = bank.move("Greta", "9,5")
    bank.tap("open", door="door")
    bank.do(GM, "remove_map", bank.scene, bank.map)
    assert bank.view() is None
    assert "Greta: by Tills" in bank.read("Lourdes", "posted_map", post)

    bank.do(GM, "reuse_map", bank.scene, source=bank.map)
    assert (bank.view().layout, bank.view().tokens, bank.view("Greta")) == (BANK, (), None)
    bank.rebuffed(GM, "change_map", bank.scene, bank.map, do="open", door="door", status=302)
    bank.do(GM, "show_map", bank.scene, bank.view().map_key, shown=1)
    assert bank.view("Greta").cleared == ()


def test_a_discarded_scene_takes_its_copy_of_a_map_with_it(bank):
    scene = prepare_scene(by(bank.members[GM]), SceneSetup("La calle", []), SILENCE)
    bank.do(GM, "reuse_map", scene, source=bank.map)
    discard_scene(by(bank.members[GM]), scene)
    assert (Map.objects.get().key, StoredLayout.objects.count()) == (bank.map, 1)


def test_an_archive_with_a_map_that_could_not_be_drawn_is_refused(bank):
    archive = exported(bank.campaign)
    for table, spoil in [
        ("map_layouts", lambda data: data.update(width=0)),
        ("map_layouts", lambda data: data["walls"][0]["end"].update(x=1e300)),
        ("map_versions", lambda data: data["clearings"][0]["area"][0][0].update(y="nan")),
    ]:
        content = unpacked(archive)
        spoil(content[table][0]["stored"]["data"])
        with pytest.raises(Refused, match=table):
            imported(packed(content))


def test_a_map_outlives_a_players_account_and_goes_with_its_campaign(bank):
    post = bank.move("Greta", "9,5")
    delete_account(bank.members["Greta"].user, campaigns_to_delete=())
    assert "Greta: by Tills" in bank.read("Lourdes", "posted_map", post)

    discarding.mark_for_deletion(bank.campaign)
    discarding.sweep()
    assert (Map.objects.count(), StoredLayout.objects.count()) == (0, 0)
