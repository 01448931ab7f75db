"""An archive is a user's file. One that is refused says why, and leaves nothing."""

from functools import reduce
from io import BytesIO
from operator import getitem
from zipfile import ZipFile

import pytest
from django.core.files.storage import default_storage
from PIL import Image as Pixels

from combat.fight.plans import Plan
from rolnegro.campaigns.models import Campaign
from rolnegro.common.refusals import Refused
from rolnegro.hosting import clock
from rolnegro.images.actions import upload
from rolnegro.notifications.models import Watermark
from rolnegro.scenes.models import Post, Prompt
from rolnegro.systems.gumshoe.fights import models as fights
from rolnegro.systems.gumshoe.fights.actions.planning import SubmittedPlan, make_plan
from rolnegro.systems.gumshoe.fights.plans import PLAN
from rolnegro.transfer.archive import container, importing
from tests.access.visits import rolled_back
from tests.factories import by
from tests.images.files import saved
from tests.play.table import GM, Table
from tests.transfer.archive.files import everything, exported, imported, packed, unpacked

pytestmark = pytest.mark.django_db
SETTINGS = ["campaign", 0, "stored_settings"]


@pytest.fixture(scope="module")
def archive(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), rolled_back():
        table = Table()
        table.post("Greta", "Llueve.")
        upload(by(table.members[GM]), saved())
        table.start()
        table.answer("Lourdes", "spend", spend=0)
        make_plan(
            by(table.members["Greta"]),
            table.fight,
            table.keys["Greta"],
            SubmittedPlan(Plan(intent="Voy"), "spends"),
        )
        return exported(table.campaign)


def changed(archive, *path, to):
    content = unpacked(archive)
    reduce(getitem, path[:-1], content)[path[-1]] = to
    return packed(content)


def refusal(archive):
    before = everything()
    with pytest.raises(Refused) as refused:
        imported(archive)
    assert everything() == before
    return refused.value.message


@pytest.mark.parametrize(
    ("path", "value", "reason"),
    [
        (["manifest", "format"], "other", "not a campaign"),
        (["manifest", "version"], 3, "newer version"),
        (["manifest", "rows"], [], "manifest.json"),
        (["manifest", "rows", "posts"], 99, "tables/posts.jsonl"),
        (["manifest", "rows", "posts"], 10**7, "2000000 rows"),
        (["../outside"], b"", "leads outside it: ../outside"),
        (["/outside"], b"", "leads outside"),
        (["images/1.webp"], b"words", "images/1.webp: That file is not an image"),
        (["campaign", 0, "synopsis"], "x" * container.LONGEST_LINE, "4 MB"),
        (["campaign", 0, "title"], "x" * 121, "campaign.jsonl:1 (title)"),
        (["campaign", 0, "title"], "a\0", "campaign.jsonl:1"),
        (["campaign", 0, "title"], "\ud800", "campaign.jsonl:1"),
        (["campaign", 0, "title"], None, "(title)"),
        (["campaign", 0, "key"], "a/b", "(key)"),
        ([*SETTINGS, "group_fights", "data", "injury_limit"], 40_000, "(stored_settings)"),
        ([*SETTINGS, "group_fights", "data", "injury_limit"], -1, "(stored_settings)"),
        (["campaign", 0, "time_zone"], "Luna/Base", "(time_zone)"),
        (["campaign", 0, "days_off"], list(range(7)), "(days_off)"),
        (["campaign", 0, "paused_at"], "2020-01-01T00:00", "(paused_at)"),
        ([*SETTINGS, "sombra", "format"], 2, "(stored_settings)"),
        (["campaign", 0, "stored_settings"], [], "(stored_settings)"),
        ([*SETTINGS, "tarot"], {"format": 1, "data": {}}, "“tarot”, which this server does not have"),
        (["campaign", 0, "rule_systems"], ["sombra", "tarot"], "“tarot”, which this server does not have"),
        (["campaign", 0, "rule_systems"], [7], "(rule_systems)"),
        (["campaign", 0, "rule_systems"], "sombra", "(rule_systems)"),
        ([*SETTINGS, "sombra", "more"], float("nan"), "campaign.jsonl:1"),
        (["campaign", 0, "sequence"], 1, "(sequence)"),
        (["campaign", 0, "cover"], "somebodyelse", "(cover)"),
        (["campaign", 0, "accent"], "neon", "(accent)"),
        (["scenes", 0, "banner"], "somebodyelse", "(banner)"),
        (["seats", 0, "user"], 1, "seats.jsonl:1"),
        (["seats", 0, "role"], "owner", "(role)"),
        (["seats", 0, "role"], "player", "no GM"),
        (["actions", 0, "campaign"], 2, "(campaign)"),
        (["actions", 0, "actor"], 0, "(actor)"),
        (["actions", 1, "sequence"], 1, "tables/actions.jsonl"),
        (["characters", 0, "portrait"], "somebodyelse", "(portrait)"),
        (["posts", 0, "body"], "<blockquote>" * 60, "(body)"),
        (["combat_log", 0, "state", "data"], {}, "(state)"),
        (["combat_log", 0, "state"], None, "(state)"),
        (["combat_log", 1, "changes"], [[["data", "fighters", 9, "key"], ""]], "log.jsonl:2 (changes)"),
        (["combat_log", 1, "changes"], [[["data", "fighters", 0, "key"], "somebodyelse"]], "(changes)"),
        (["prompts", 0, "topic"], "somebodyelse", "(topic)"),
        (["prompts", 0, "kind"], "unheard_of", "(kind)"),
    ],
    ids=lambda value: str(value)[:24].encode("ascii", "replace").decode().replace("\0", ""),
)
def test_a_spoiled_archive_is_refused(archive, path, value, reason):
    assert reason in refusal(changed(archive, *path, to=value))


def test_a_broken_or_oversized_file_is_refused(archive, monkeypatch):
    assert "not a ZIP archive" in refusal(archive[:-100])
    entry = ZipFile(BytesIO(archive)).getinfo("tables/cards.jsonl")
    spoiled = bytearray(archive)
    spoiled[entry.header_offset + 120] ^= 0xFF
    assert "tables/cards.jsonl" in refusal(bytes(spoiled))

    understated = BytesIO(archive)
    with ZipFile(understated, "a") as file:
        file.getinfo("tables/cards.jsonl").file_size = 10
        file.writestr("note", "")
    assert "tables/cards.jsonl" in refusal(understated.getvalue())

    monkeypatch.setattr(container, "MOST_UNPACKED", len(archive))
    assert "2 GB" in refusal(archive)


def test_a_huge_list_of_files_is_refused_unread(archive, monkeypatch):
    crowded = BytesIO(archive)
    with ZipFile(crowded, "a") as file:
        for number in range(130):
            file.writestr(str(number).zfill(65_000), "")
    monkeypatch.setattr(container, "ZipFile", lambda _source: pytest.fail("It was opened."))
    assert "The limit for their list is 8 MB" in refusal(crowded.getvalue())


def test_markup_is_cleaned_and_a_picture_loses_its_metadata(archive):
    content, photo, exif = unpacked(archive), BytesIO(), Pixels.Exif()
    exif[315] = "Nombre real"
    Pixels.new("RGB", (9, 7)).save(photo, "WEBP", exif=exif)
    content["images/1.webp"] = photo.getvalue()
    markup = '<p onclick="x()">Hola<script>x()</script><img src="/images/somebodyelse/"></p>'
    content["posts"][0]["body"] = content["characters"][0]["description"] = markup
    content["plans"][0]["stored"]["data"]["intent"] = markup
    campaign = imported(packed(content))
    assert Post.unfiltered.earliest("pk").body == "<p>Hola</p>"
    assert campaign.characters.earliest("pk").description == "<p>Hola</p>"
    assert PLAN.load(fights.Plan.objects.get().stored).intent == "<p>Hola</p>"
    image = campaign.images.get()
    assert (image.width, image.height) == (9, 7)
    with default_storage.open(image.file.name) as file:
        assert b"Nombre real" in photo.getvalue()
        assert b"Nombre real" not in file.read()


def test_a_loose_topic_cannot_name_another_campaigns_fight(archive):
    other = Table()
    other.start()
    content = unpacked(archive)
    content["prompts"][0] |= {"kind": "post", "topic": other.fight}
    campaign = imported(packed(content))
    assert not Prompt.unfiltered.filter(scene__campaign=campaign, topic=other.fight).exists()


def test_it_is_hidden_until_the_end_and_an_interruption_removes_it(archive):
    before = everything()

    def interrupt(done, total):
        if done == total:
            assert len(everything()[1]) == len(before[1]) + 1
            assert not Campaign.objects.get().memberships.exclude(user=None).exists()
            assert clock.tick()
            assert Campaign.objects.get().paused_at
            assert not Watermark.objects.exists()
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        imported(archive, progress=interrupt)
    assert everything() == before


def test_one_that_the_clock_gave_up_is_never_published(archive):
    before = everything()
    with pytest.raises(Refused, match="interrupted"):
        imported(archive, progress=lambda done, total: done == total and importing.discard("job"), mark="job")
    assert everything() == before
