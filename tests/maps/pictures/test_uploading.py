from dataclasses import replace
from io import BytesIO

import pytest
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from PIL import Image

from rolnegro.images import pictures, quotas
from rolnegro.images.decoding_lock import Busy
from rolnegro.maps.actions import remove_map
from rolnegro.maps.models import Map
from rolnegro.maps.pictures import files, serving, unused_pictures
from rolnegro.maps.pictures.cutting import FOG
from rolnegro.maps.pictures.models import MapPicture
from rolnegro.maps.versions import unfiltered_version
from rolnegro.scenes.models import Scene
from tests.factories import by
from tests.maps.bank import BANK, HALL, change_map, make_bank
from tests.maps.pictures.files import as_file, keep_picture, noise, universal_vtt
from tests.play.table import GM, text


def upload(table, content, **data):
    form = {"title": "El banco", "width": "30", "square": "1,5", **data}
    return table.send(GM, "upload_map", table.scene, file=SimpleUploadedFile("plano", content), **form)


def layout(table):
    return unfiltered_version(Scene.objects.get(key=table.scene)).unfiltered_state.layout


def stored_files():
    return default_storage.listdir("maps")[1] if default_storage.exists("maps") else []


@pytest.fixture
def bank(table):
    key = keep_picture(table.members[GM], Image.new("RGB", (1400, 700), "white"))
    fog = {"has_fog": True, "clearings": (HALL,)}
    return make_bank(table.members[GM], table.scene, layout=replace(BANK, picture=key), **fog)


def test_a_picture_sent_twice_makes_one_map_and_is_decoded_outside_any_transaction(table, monkeypatch):
    depths, outside = [], len(connection.atomic_blocks)

    def decoded(*arguments):
        depths.append(len(connection.atomic_blocks))
        return pictures.decoded(*arguments)

    monkeypatch.setattr(files, "decoded", decoded)
    for _ in range(2):
        assert upload(table, as_file(noise((90, 60))), form_key="same").status_code == 302
    picture = MapPicture.unfiltered.get()
    assert (layout(table).width, layout(table).height, layout(table).picture) == (30, 20, picture.key)
    assert (depths, len(stored_files())) == ([outside], 2)
    assert quotas._bytes_used(table.members[GM].user_id) == picture.file.size + picture.small_file.size


def test_a_universal_vtt_file_brings_its_walls_and_doors(table):
    assert upload(table, universal_vtt().encode()).status_code == 302
    made = layout(table)
    assert (made.width, made.grid, len(made.walls), len(made.doors[0].key)) == (12, 1.5, 2, 12)


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"%PDF-1.7", "neither a picture nor a Universal VTT map"),
        (universal_vtt(portals=3).encode(), "“portals” is missing or wrong"),
        (as_file(noise((100, 2))), "A side can have from 2 to 1000"),
    ],
    ids=["format", "part", "shape"],
)
def test_a_refusal_names_its_cause_and_keeps_the_name(table, content, said):
    response = upload(table, content)
    assert (response.status_code, said in text(response), "El banco" in response.text) == (422, True, True)
    assert (Map.objects.count(), stored_files()) == (0, [])


def test_a_file_over_the_limit_is_refused_unread(table, monkeypatch):
    monkeypatch.setattr(files, "MOST_MEGABYTES", 0)
    assert "The limit for a map’s file is 0 MB" in text(upload(table, b"x"))


def test_a_picture_over_the_quota_leaves_no_file(table, settings):
    settings.MEGABYTES_PER_ACCOUNT = 0
    assert "An account has 0 MB here" in text(upload(table, as_file(noise((9, 9)))))
    assert (Map.objects.count(), stored_files()) == (0, [])


@pytest.mark.parametrize(("query", "size"), [({}, (700, 350)), ({"whole": ""}, (1400, 700))])
def test_each_size_has_the_readers_fog_cut_out(table, bank, query, size):
    picture = Image.open(BytesIO(table.get("Greta", "map_picture", table.scene, **query).content))
    hall, vault = (picture.getpixel((size[0] * x // 20, size[1] // 2)) for x in (11, 13))
    assert (picture.size, hall, vault) == (size, (255, 255, 255), pytest.approx(FOG, abs=2))


def test_a_gm_viewing_as_a_character_gets_their_picture(table, bank):
    gretas = table.get("Greta", "map_picture", table.scene).content
    assert table.get(GM, "map_picture", table.scene).content != gretas
    table.do(GM, "view_as", character=table.keys["Greta"])
    assert table.get(GM, "map_picture", table.scene).content == gretas


def test_a_browser_keeps_its_picture_until_the_fog_changes(table, bank):
    def ask(tag):
        return table.client("Greta").get(
            table.url("map_picture", table.scene), headers={"If-None-Match": tag}
        )

    tag = ask("")["ETag"]
    change_map(table.members[GM], table.scene, layout=replace(layout(table), cover=()))
    assert ask(tag).status_code == 304
    change_map(table.members[GM], table.scene, has_fog=False)
    assert ask(tag).status_code == 200
    change_map(table.members[GM], table.scene, is_shown=False)
    assert ask(tag).status_code == 404


def test_a_busy_server_and_a_lost_file_are_no_errors(table, bank, monkeypatch):
    def busy(*_arguments):
        raise Busy("")

    monkeypatch.setattr(serving, "decoded", busy)
    assert table.get("Greta", "map_picture", table.scene, whole="").status_code == 503
    default_storage.delete(MapPicture.unfiltered.get().small_file.name)
    assert table.get("Greta", "map_picture", table.scene).status_code == 404


def test_a_picture_is_deleted_once_no_map_has_it(table, bank):
    remove_map(by(table.members[GM]), table.scene, bank.map.key)
    unused_pictures.sweep()
    assert len(stored_files()) == 2
    Map.objects.all().delete()
    unused_pictures.sweep()
    assert (MapPicture.unfiltered.count(), stored_files()) == (0, [])


def test_a_map_deleted_for_good_frees_the_quota(table, bank):
    table.do(GM, "remove_map", table.scene, bank.map.key, for_good="on")
    unused_pictures.sweep()
    assert (MapPicture.unfiltered.count(), stored_files(), Map.objects.count()) == (0, [], 0)
    assert "Upload a map" in table.read(GM, "scene_map", table.scene)


def test_a_map_that_was_removed_can_be_deleted_later(table, bank):
    table.do(GM, "remove_map", table.scene, bank.map.key)
    assert "Delete it for good" in table.read(GM, "scene_map", table.scene)
    table.do(GM, "remove_map", table.scene, bank.map.key, for_good="on")
    unused_pictures.sweep()
    assert (stored_files(), Map.objects.count()) == ([], 0)


def test_a_map_that_a_post_shows_is_not_deleted(table, bank):
    table.post(GM, "El banco.", shows_map="on")
    refused = table.rebuffed(GM, "remove_map", table.scene, bank.map.key, for_good="on")
    assert "removed but not deleted" in text(refused)
    table.do(GM, "remove_map", table.scene, bank.map.key)
    assert "Delete it for good" not in table.read(GM, "scene_map", table.scene)
    table.rebuffed(GM, "remove_map", table.scene, bank.map.key, for_good="on")
