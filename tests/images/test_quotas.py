"""What one account may keep."""

import PIL.Image
import pytest
from django.urls import reverse

from rolnegro.campaigns.models import Campaign, Role
from rolnegro.common.refusals import Refused
from rolnegro.common.upload_limits import MEGABYTE
from rolnegro.images import quotas
from rolnegro.images.actions import upload
from rolnegro.images.models import Image
from rolnegro.images.quotas import Quota
from rolnegro.members.actions.seating import change_role, leave
from tests.campaigns.table import client_of
from tests.factories import UserFactory, by
from tests.images.files import saved
from tests.play.pages import errors_on
from tests.play.table import GM, Table
from tests.transfer.archive.files import everything, exported, imported, packed, unpacked
from tests.transfer.threads.bringing import bring
from tests.transfer.threads.samples import PAGE


def found(user, form_key="once"):
    fields = {"title": "Niebla", "rule_systems": ["group_fights"], "form_key": form_key}
    return client_of(user).post(reverse("new_campaign"), fields)


def test_a_campaign_too_many_is_refused_until_one_is_handed_on(table, settings):
    settings.CAMPAIGNS_PER_ACCOUNT = 1
    refused = found(table.gm.user)
    assert "as GM, which is 1" in errors_on(refused)
    assert 'value="Niebla"' in refused.text

    assert [found(table.player.user).status_code for _ in range(2)] == [302, 302]
    change_role(by(table.gm), table.player.key, Role.GM)
    assert quotas.campaigns(table.player.user_id) == Quota(2, 1)
    leave(by(table.gm))
    assert found(table.gm.user).status_code == 302


def test_an_account_over_its_disk_keeps_all_and_adds_nothing(table, settings):
    key = upload(by(table.player), saved())
    Image.objects.update(size=3 * MEGABYTE)
    settings.MEGABYTES_PER_ACCOUNT, before = 2, everything()

    error = table.post(table.player, "upload_image", file=saved()).json()["error"]

    assert "has 2 MB here for images, PDFs and imports. Yours uses 3 MB" in error
    assert everything() == before
    assert client_of(table.player.user).get(reverse("image", args=[key])).status_code == 200
    assert "Images, PDFs and imports: 3 of 2 MB" in client_of(table.player.user).get(reverse("profile")).text
    assert "src" in table.post(table.gm, "upload_image", file=saved()).json()


def test_an_import_is_charged_to_its_gm_with_its_text_and_everyones_images(table):
    upload(by(table.player), saved())
    user = UserFactory()
    campaign = Campaign.objects.get(pk=imported(exported(table.campaign), user).pk)
    assert campaign.imported_size > 1000
    assert campaign.images.get().size == table.campaign.images.get().size

    campaign.images.update(size=MEGABYTE)
    assert quotas.megabytes(user.pk).used == 2


@pytest.mark.parametrize(
    ("setting", "words"),
    [("CAMPAIGNS_PER_ACCOUNT", "as GM, which is 1"), ("MEGABYTES_PER_ACCOUNT", "1 MB here")],
)
def test_an_import_past_a_quota_leaves_nothing(table, settings, setting, words):
    Campaign.objects.update(imported_size=MEGABYTE)
    archive, before = exported(table.campaign), everything()
    setattr(settings, setting, 1)
    with pytest.raises(Refused, match=words):
        imported(archive, table.gm.user)
    assert everything() == before


def test_an_archives_images_count_as_they_are_kept(table, settings):
    upload(by(table.gm), saved())
    grain = saved(PIL.Image.effect_noise((1600, 1600), 90), "JPEG", quality=10).read()
    archive, before = packed(unpacked(exported(table.campaign)) | {"images/1.webp": grain}), everything()
    settings.MEGABYTES_PER_ACCOUNT = 1
    assert len(grain) < 0.9 * MEGABYTE
    with pytest.raises(Refused, match="1 MB here"):
        imported(archive)
    assert everything() == before


def test_a_thread_counts_and_is_refused_past_the_quota(db, settings):
    table = Table()
    Campaign.objects.update(imported_size=MEGABYTE)
    settings.MEGABYTES_PER_ACCOUNT, before = 1, everything()
    assert "1 MB here" in bring(table, PAGE).failure
    assert everything() == before

    settings.MEGABYTES_PER_ACCOUNT = 2
    assert not bring(table, PAGE).failure
    assert quotas.megabytes(table.members[GM].user_id) == Quota(2, 2)
