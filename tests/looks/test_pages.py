import pytest

from rolnegro.campaigns.models import Membership, Role
from rolnegro.images import quotas
from rolnegro.images.actions import upload
from rolnegro.images.models import Image
from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from tests.campaigns.table import Table, client_of, fresh
from tests.factories import by, make_character
from tests.images.files import named, saved


@pytest.fixture
def table(db):
    return Table()


@pytest.fixture
def scene(table):
    return open_scene(
        by(table.gm), SceneSetup("El puerto", [make_character(table.gm, table.player, "Greta").key])
    )


def address():
    return f"/images/{Image.objects.latest('pk').key}/"


def status(member):
    return client_of(member.user).get(address()).status_code


def test_the_cover_and_the_accent_are_set_kept_and_removed(table):
    table.post(table.gm, "campaign_look", accent="petrol", file=saved())
    table.post(table.gm, "campaign_look", accent="plum")
    pages = [table.get(table.player, route) for route in ("campaign", "cover")]
    for page in *pages, client_of(table.player.user).get("/"):
        assert address() in page.text
        assert 'data-accent="plum"' in page.text
    assert (status(table.spectator), quotas.megabytes(table.gm.user_id).used) == (200, 1)

    table.post(table.gm, "campaign_look", accent="plum", remove="on")
    assert address() not in table.get(table.player, "cover").text
    assert status(table.spectator) == 404


def test_a_refused_form_keeps_the_picture(table):
    page = table.post(table.gm, "campaign_look", accent="neon", file=saved())
    key = Image.objects.get().key
    assert (page.status_code, fresh(table.gm.campaign).cover) == (422, "")
    assert address() in page.text
    assert f'name="uploaded" value="{key}"' in page.text

    table.post(table.gm, "campaign_look", accent="amber", uploaded=key)
    assert fresh(table.gm.campaign).cover == key


def test_a_refused_picture_keeps_the_accent(table, settings):
    settings.MEGABYTES_PER_ACCOUNT = 0
    for file, reason in (named(b"hola"), "not an image"), (saved(), "0 MB here for images"):
        page = table.post(table.gm, "campaign_look", accent="amber", file=file)
        assert reason in page.text
        assert page.context["form"]["accent"].value() == "amber"
    assert fresh(table.gm.campaign).accent == "crimson"


def test_a_banner_is_as_secret_as_its_scene_even_from_who_uploaded_it(table, scene):
    table.post(table.gm, "scene_banner", scene, file=saved(), remove="on")
    assert address() in table.get(table.player, "scene", scene).text
    assert [status(one) for one in (table.player, table.other, table.spectator)] == [200, 404, 404]

    Membership.objects.filter(pk=table.gm.pk).update(role=Role.PLAYER)
    assert status(table.gm) == 404


def test_a_picture_that_the_gm_may_not_see_is_like_one_that_is_gone(table, scene):
    for key in upload(by(table.player), saved()), "somebodyelse":
        assert "no longer here" in table.post(table.gm, "scene_banner", scene, uploaded=key).text
    assert table.gm.campaign.scenes.get(key=scene).banner is None
