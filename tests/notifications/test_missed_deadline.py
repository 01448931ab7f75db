"""From a player's silence to their mailbox, their phone and the table's channel, with only `tick` at work."""

import re
from dataclasses import replace
from types import SimpleNamespace

import pytest
from django.core.management import call_command
from django.urls import reverse

from rolnegro.hosting import environment
from rolnegro.notifications.destinations import AllowedHosts
from rolnegro.notifications.mail.queries import mail_queue
from rolnegro.notifications.models import Delivery
from tests.notifications.mail_server import MailServer, certify
from tests.notifications.mock_services import Phone, running_service
from tests.pace.moving_time import stopped_clock
from tests.play.table import GM, Table
from tests.replays import replayed

SITE = "https://rol.example.org"
ACCOUNT, IN_THE_URL = ("rol@example.org", "niebla/5%"), "rol%40example.org:niebla%2F5%25"


@pytest.fixture
def clock():
    with stopped_clock() as stopped:
        yield stopped


@pytest.fixture
def table(db, clock):
    return replayed(Table)


@pytest.fixture(params=["smtp", "smtps"])
def smtp(request, settings, monkeypatch, tmp_path):
    """It takes a password only under TLS, and mail only after that."""
    tls, starttls = certify(tmp_path / "mail.pem"), request.param == "smtp"
    # aiosmtpd does not count a connection that is encrypted from the start as TLS.
    options = {"tls_context": tls} if starttls else {"ssl_context": tls, "auth_require_tls": False}
    server = MailServer(ACCOUNT, **options)
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "mail.pem"))
    monkeypatch.setenv("ROLNEGRO_URL", SITE)
    monkeypatch.setenv("ROLNEGRO_MAIL_FROM", "rol@example.org")
    monkeypatch.setenv("ROLNEGRO_SMTP_URL", f"{request.param}://{IN_THE_URL}@127.0.0.1:{server.port}")
    settings.PUBLIC_ADDRESS = environment.public_address()
    # As for any server that is not on loopback.
    settings.MAIL_SERVER = replace(environment.mail_server(), starttls=starttls)
    server.start()
    yield server
    server.stop()


@pytest.fixture
def services(settings):
    with running_service() as push, running_service() as discord:
        settings.PUSH_HOSTS, settings.WEBHOOK_HOSTS = (
            AllowedHosts.read(push.origin),
            AllowedHosts.read(discord.origin),
        )
        yield SimpleNamespace(push=push, discord=discord)


def give_address(table):
    form = {"address": "greta@example.org", "frequency": "at_once"}
    table.client("Greta").post(reverse("notification_preferences"), form)
    call_command("tick")


def test_a_missed_deadline_reaches_mail_push_and_discord(table, smtp, services, clock):
    greta, phone = table.client("Greta"), Phone(services.push)
    give_address(table)
    (confirmation,) = smtp.taken()
    greta.post(re.search(rf"{SITE}(\S+)", confirmation.get_content())[1])
    greta.post(reverse("add_device"), phone.subscription)
    table.do(GM, "discord", address=f"{services.discord.origin}/api/webhooks/12/token", language="en")
    table.configure(pace_hours=24)
    table.start()
    scene = table.url("scene", table.scene)

    def told(*, hours):
        """The one message that each channel gets, while cron runs the clock every four hours."""
        services.push.received.clear()
        services.discord.received.clear()
        for _ in range(hours // 4):
            clock.wait(hours=4)
            call_command("tick")
        (letter,), (push,), (post,) = smtp.taken(), services.push.received, services.discord.received
        assert letter["To"] == "greta@example.org"
        assert SITE + scene in letter.get_content()
        assert SITE + scene in post.json["content"]
        return letter.get_content(), phone.read(push.body)["body"], post.json["content"]

    mail, push, channel = told(hours=4)
    assert all("Your turn in “La brecha”: declare a spend" in words for words in (mail, push))
    assert "• Greta: declare a spend" in channel

    assert all("Time is running out" in words for words in told(hours=16))

    table.answer("Lourdes", "spend", spend=1)
    mail, push, channel = told(hours=4)
    missed = "Your deadline passed in “La brecha”, and your turn was taken for you: declare a spend"
    assert all(missed in words for words in (mail, push))
    assert "• Lourdes: " in channel
    assert "declare a spend" not in channel
    assert set(smtp.sign_ins) == {ACCOUNT}
    assert not Delivery.objects.exists()


def test_mail_waits_for_a_certificate_that_is_trusted_and_then_for_the_right_password(
    table, smtp, clock, monkeypatch, tmp_path, caplog
):
    certify(tmp_path / "another.pem")
    with monkeypatch.context() as untrusting:
        untrusting.setenv("SSL_CERT_FILE", str(tmp_path / "another.pem"))
        give_address(table)
    assert "certificate verify failed" in mail_queue().refusal.sentence
    assert smtp.sign_ins == []

    smtp.account = ("rol@example.org", "a newer password")
    clock.wait(minutes=1)
    call_command("tick")
    assert mail_queue().refusal.sentence == "535 5.7.8 Authentication credentials invalid"
    assert "niebla" not in caplog.text

    smtp.account = ACCOUNT
    clock.wait(minutes=2)
    call_command("tick")
    assert (len(smtp.taken()), mail_queue().refusal) == (1, None)
