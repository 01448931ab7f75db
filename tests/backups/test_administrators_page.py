"""The administrator's page shows the last backup, the clock, the mail queue and the disk."""

from datetime import timedelta
from types import SimpleNamespace
from unittest import mock

import pytest
import time_machine
from django.core.files.storage import default_storage
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from rolnegro.hosting import clock
from rolnegro.images.actions import upload
from rolnegro.notifications.mail.channel import MAIL
from rolnegro.notifications.mail.models import MailRefusal
from rolnegro.notifications.mail.server import SmtpServer
from rolnegro.notifications.models import Delivery
from rolnegro.pace import heartbeat
from tests.backups.sites import on
from tests.factories import MemberFactory, UserFactory, by
from tests.images.files import saved

WARNING = "notice--warning"


@pytest.fixture
def page(sites):
    with sites.at("site", migrated=True), on(1), room(50 * 2**30):
        administrator, client = UserFactory(is_superuser=True), Client()
        client.force_login(administrator)
        yield lambda: client.get(reverse("accounts")).text


def room(free):
    return mock.patch("shutil.disk_usage", return_value=SimpleNamespace(free=free, total=80 * 2**30))


def later(**time):
    return time_machine.travel(timezone.now() + timedelta(**time), tick=False)


def test_a_site_that_is_well_has_no_warning(page, settings):
    assert "There is none in" in page()
    assert "The clock is not running" in page()
    assert clock.tick()
    shown = page().replace("\xa0", " ")
    assert "The last was made on Jan. 1, 2030" in shown
    assert "It last ran on Jan. 1, 2030" in shown
    assert "sends no mail" in shown
    assert shown.count("50.0 GB free of 80.0 GB") == 1
    assert WARNING not in shown
    settings.BACKUPS_DIR = None
    assert "makes no automatic backups" in page()


def test_a_backup_that_is_old_incomplete_or_failing_is_pointed_out(page, settings, tmp_path):
    default_storage.delete(f"images/{upload(by(MemberFactory()), saved())}.webp")
    assert clock.tick()
    assert "lacks 1 uploaded file." in page()
    with later(hours=25):
        assert "more than a day" not in page()
    with later(hours=27):
        assert "more than a day" in page()
    settings.BACKUPS_DIR = tmp_path / "unmounted/rolnegro"
    assert not clock.back_up()
    assert "The last was made" not in page()
    assert f"Cannot keep backups in {settings.BACKUPS_DIR}" in page()


@pytest.mark.parametrize(("every", "fine", "stopped"), [(0.5, 2, 5), (60, 65, 120)])
def test_the_clock_is_overdue_by_its_own_habits(page, every, fine, stopped):
    for passes in (2, 1, 0):
        with later(minutes=-passes * every):
            heartbeat.beat(from_cron=every > 1)
    with later(minutes=fine):
        assert "The clock is not running" not in page()
    with later(minutes=stopped):
        assert "The clock is not running" in page()


def test_waiting_mail_is_counted_and_the_servers_sentence_is_quoted_as_text(page, settings):
    settings.MAIL_SERVER = SmtpServer.read("smtp://127.0.0.1:1", "rol@example.org")
    assert "No mail is waiting" in page()
    for _ in range(2):
        Delivery.objects.create(channel=MAIL.name, expires_at=timezone.now() + MAIL.lifetime)
    MailRefusal.objects.create(sentence="554 <b>Relay</b> denied", at=timezone.now())
    assert "2 mails are waiting, the oldest since Jan. 1, 2030" in page()
    assert "554 &lt;b&gt;Relay&lt;/b&gt; denied" in page()


def test_a_disk_that_is_nearly_full_is_pointed_out(page):
    with room(2**29):
        assert "nearly full" in page()
