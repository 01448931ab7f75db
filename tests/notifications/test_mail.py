import re
from dataclasses import replace

import pytest
from aiosmtpd.smtp import AuthResult
from django.core.exceptions import ImproperlyConfigured
from django.test import Client

from rolnegro.characters.models import Reach
from rolnegro.hosting import environment
from rolnegro.notifications import outbox, passes
from rolnegro.notifications.mail.queries import MailQueue, mail_queue
from rolnegro.notifications.mail.server import SmtpServer
from rolnegro.notifications.models import Delivery, Frequency, Preferences
from rolnegro.scenes.actions.writing import NewPost, write_post
from rolnegro.scenes.posts.posting import Words
from rolnegro.systems.gumshoe.ability_tests.actions.plain_tests import answer_test
from tests.factories import by
from tests.notifications.alerting import Party
from tests.notifications.mail_server import MailServer
from tests.pace.moving_time import MONDAY, stopped_clock

SITE = "https://rol.example.org"
PREFERENCES = "/notifications/preferences/"


@pytest.fixture
def clock():
    with stopped_clock() as stopped:
        yield stopped


@pytest.fixture
def smtp(settings):
    server = MailServer()
    settings.MAIL_SERVER = SmtpServer.read(f"smtp://127.0.0.1:{server.port}", "rol@example.org")
    settings.PUBLIC_ADDRESS = environment.PublicAddress(SITE, "rol.example.org", secure=True)
    server.start()
    yield server
    server.stop()


@pytest.fixture
def party(db, clock):
    party = Party("<b>Ría</b>\nBcc: x@example.org")
    Preferences.objects.create(user=party.greta.user, address="greta@example.org", confirmed=True)
    return party


def arrived(smtp):
    assert passes.gather()
    passes.deliver()
    return smtp.taken()


def test_the_gm_is_mailed_about_a_post_in_character_for_the_gm_alone(party, smtp):
    Preferences.objects.create(user=party.gm.user, address="gm@example.org", confirmed=True, language="en")
    draft = NewPost(Words("Me guardo la llave."), party.keys[party.greta], reach=Reach.GM)
    write_post(by(party.greta), party.scene, draft)
    [letter] = arrived(smtp)
    assert letter["To"] == "gm@example.org"
    assert "A private post for you" in letter.get_content()
    assert "llave" not in letter.get_content()


def test_an_address_is_confirmed_then_written_to_until_one_click_stops_it(party, smtp, client):
    client.force_login(party.lourdes.user)
    form = {"address": "lourdes@example.org", "frequency": "at_once"}
    assert client.post(PREFERENCES, form, headers={"Accept-Language": "es"}).status_code == 302
    party.post("@Lourdes")
    [request] = arrived(smtp)
    link = re.search(rf"{SITE}(\S+)", request.get_content())[1]
    assert Client().get(link).status_code == 200
    assert not Preferences.objects.get(user=party.lourdes.user).confirmed
    assert "is confirmed" in Client().post(link).text

    party.ask(party.lourdes)
    party.post("Un secreto.", to=party.lourdes)
    [letter] = arrived(smtp)
    assert letter["Subject"].lstrip().startswith("[Niebla] Te toca en «<b>Ría</b> Bcc: x@example.org»")
    assert (letter["To"], letter["Bcc"]) == ("lourdes@example.org", None)
    assert letter.get_content_type() == "text/plain"
    assert "privado" in letter.get_content()
    assert "secreto" not in letter.get_content()
    assert letter["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    link = re.fullmatch(rf"<{SITE}(\S+)>", letter["List-Unsubscribe"].strip())[1]
    assert link in letter.get_content()

    stranger = Client(enforce_csrf_checks=True)
    assert stranger.get(link).status_code == 200
    party.post("@Lourdes")
    assert len(arrived(smtp)) == 1
    party.post("@Lourdes")
    passes.gather()
    assert stranger.post(link, {"List-Unsubscribe": "One-Click"}).status_code == 200
    assert arrived(smtp) == []


def test_one_address_gets_three_requests_a_day_at_most(party, smtp, client, clock):
    client.force_login(party.lourdes.user)
    statuses = []
    for _ in range(4):
        form = {"address": "lourdes@example.org", "frequency": "daily", "again": ""}
        statuses.append(client.post(PREFERENCES, form).status_code)
        clock.wait(minutes=11)
    assert statuses == [302, 302, 302, 422]


def give(client, address, **more):
    return client.post(PREFERENCES, {"address": address, "frequency": "daily", **more}, follow=True)


def test_a_mistyped_address_is_corrected_at_once_six_times_a_day_at_most(party, smtp, client):
    client.force_login(party.lourdes.user)
    addresses = [f"lourdes{number}@example.org" for number in range(6)]
    for address in addresses:
        assert f"{address} is not confirmed yet" in give(client, address).text
        assert [letter["To"] for letter in arrived(smtp)] == [address]

    refused = give(client, "lourdes@example.org")

    assert "No link was sent" in refused.text
    assert "the mail that we send" not in refused.text
    assert (arrived(smtp), Preferences.objects.get(user=party.lourdes.user).address) == ([], addresses[-1])


def test_the_same_link_is_offered_again_after_ten_minutes_and_a_double_tap_sends_one(
    party, smtp, client, clock
):
    client.force_login(party.lourdes.user)
    assert "Send the link again" not in give(client, "lourdes@example.org").text
    arrived(smtp)
    clock.wait(minutes=11)
    assert "Send the link again" in client.get(PREFERENCES).text

    assert [give(client, "lourdes@example.org", again="").status_code for _tap in range(2)] == [200, 200]

    assert len(arrived(smtp)) == 1
    clock.wait(days=2)
    assert "its link has expired" in client.get(PREFERENCES).text


def test_a_confirmation_that_the_mail_server_refuses_is_not_said_to_be_sent(party, smtp, client):
    client.force_login(party.lourdes.user)
    smtp.will_refuse("550 No such user")
    give(client, "lurdes@example.org")
    assert arrived(smtp) == []

    page = client.get(PREFERENCES).text

    assert "refused the mail to lurdes@example.org" in page
    assert "the mail that we send" not in page


def test_mail_outlasts_a_dead_server_and_a_4xx(party, smtp, clock):
    smtp.stop()
    party.ask(party.greta)
    assert arrived(smtp) == []
    assert mail_queue().refusal.sentence.startswith("ConnectionRefusedError: ")
    smtp.start()
    smtp.will_refuse("451 Later")
    for _ in range(2):
        clock.wait(minutes=1)
        assert arrived(smtp) == []
    assert Delivery.objects.get().attempts == 2
    clock.wait(minutes=1)
    assert len(arrived(smtp)) == 1


@pytest.mark.parametrize(
    ("stage", "reply"),
    [
        ("RCPT", "554 5.7.1 <greta@example.org>: Relay access denied"),
        ("RCPT", "550 relay not permitted"),
        ("RCPT", "553 5.7.1 <rol@example.org>: Sender address rejected: not owned by user rol"),
        ("RCPT", "550 5.1.1 <rol@example.org>: Sender address rejected: User unknown"),
        ("RCPT", "550 5.4.5 Daily sending quota exceeded"),
        ("RCPT", "550 5.7.1 Unknown user: sign in first"),
        ("RCPT", "450 4.1.1 User unknown for now"),
        ("MAIL", "550 5.1.1 No such user"),
        ("DATA", "554 Message rejected: Email address is not verified"),
    ],
)
def test_the_operators_fault_keeps_the_mail_and_the_servers_sentence(
    party, smtp, clock, caplog, stage, reply
):
    smtp.will_refuse(reply, at=stage)
    party.ask(party.greta)
    assert arrived(smtp) == []
    clock.wait(minutes=1)

    queue, sentence = mail_queue(), reply.replace("greta@example.org", "…")
    assert (queue.waiting, queue.since, queue.refusal.sentence, queue.refusal.at) == (
        1,
        MONDAY,
        sentence,
        MONDAY,
    )
    assert sentence in caplog.text
    assert len(arrived(smtp)) == 1
    assert mail_queue() == MailQueue(waiting=0, since=None, refusal=None)


@pytest.mark.parametrize(
    "reply",
    [
        "550 5.1.1 <greta@example.org>: Recipient address rejected: User unknown in relay recipient table",
        "550-5.1.1 That account\r\n550 5.1.1 does not exist",
        "556 5.1.10 Domain does not accept mail",
        "550 No such user",
        "550 Unrouteable address",
    ],
)
def test_mail_to_a_mailbox_that_does_not_exist_is_given_up(party, smtp, caplog, reply):
    smtp.will_refuse(reply)
    party.ask(party.greta)
    assert arrived(smtp) == []
    assert mail_queue() == MailQueue(waiting=0, since=None, refusal=None)
    assert reply[-12:] in caplog.text
    assert "greta@" not in caplog.text


def test_a_refusal_is_shown_while_its_mail_waits_and_after_it_expires(party, smtp, clock):
    smtp.will_refuse("550-Verification failed\0\r\n550-Unrouteable address\r\n550 Sender verify failed")
    sentence = "550 Verification failed Unrouteable address Sender verify failed"
    party.ask(party.greta)
    assert arrived(smtp) == []
    party.post("@Greta")
    assert len(arrived(smtp)) == 1
    assert (mail_queue().waiting, mail_queue().refusal.sentence) == (1, sentence)
    clock.wait(days=2)
    assert arrived(smtp) == []
    assert (mail_queue().waiting, mail_queue().refusal.sentence) == (0, sentence)


def test_a_server_that_hangs_up_on_a_wrong_password_points_to_the_password(party, smtp, settings):
    def refuse_and_hang_up(server, *_):
        server.transport.write(b"535 5.7.0 No\r\n")
        server.transport.close()
        return AuthResult(success=False, handled=True)

    smtp.stop()
    smtp.options |= {"authenticator": refuse_and_hang_up, "auth_require_tls": False}
    smtp.start()
    settings.MAIL_SERVER = replace(settings.MAIL_SERVER, user="rol", password="wrong")
    party.ask(party.greta)
    assert arrived(smtp) == []
    assert (mail_queue().waiting, mail_queue().refusal.sentence[-27:]) == (1, "check the user and password")


def test_a_lease_has_one_holder_and_outlives_a_crash(party, smtp, clock):
    party.ask(party.greta)
    passes.gather()
    assert [outbox.lease(one) for one in (Delivery.objects.get(), Delivery.objects.get())] == [True, False]
    assert arrived(smtp) == []
    clock.wait(minutes=5)
    assert len(arrived(smtp)) == 1


def test_nothing_is_sent_once_answered_or_expired_nor_by_the_demo(party, smtp, clock, settings):
    prompt = party.ask(party.greta)
    passes.gather()
    answer_test(by(party.greta, 6), prompt, 0)
    assert Delivery.objects.exists()
    assert arrived(smtp) == []
    party.post("@Greta")
    passes.gather()
    clock.wait(days=2)
    assert arrived(smtp) == []
    settings.DEMO = True
    party.post("@Greta")
    assert arrived(smtp) == []
    assert not Delivery.objects.exists()


def test_a_digest_comes_in_the_readers_morning_and_only_with_news(party, smtp, clock, client):
    client.force_login(party.greta.user)
    client.cookies["tz"] = "America/Mexico_City"
    client.post(PREFERENCES, {"address": "greta@example.org", "frequency": Frequency.DAILY})
    clock.wait(hours=3)
    party.post("Llueve.")
    party.post("@Greta")
    party.post("Un secreto.", to=party.lourdes)
    assert arrived(smtp) == []
    clock.wait(hours=1)
    [digest] = arrived(smtp)
    assert "2 unread posts" in digest.get_content()
    assert "You are mentioned" in digest.get_content()
    party.post("Otro secreto.", to=party.lourdes)
    clock.wait(days=1)
    assert arrived(smtp) == []


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("smtp://a%40b:c@mail.example.org", (587, True, False, "a@b")),
        ("smtps://mail.example.org", (465, False, True, "")),
        ("smtp://relay?tls=off", (25, False, False, "")),
    ],
)
def test_mail_is_encrypted_unless_the_operator_says_otherwise(url, expected):
    server = SmtpServer.read(url, "rol@example.org")
    assert (server.port, server.starttls, server.implicit_tls, server.user) == expected


@pytest.mark.parametrize(
    ("name", "value"),
    [("ROLNEGRO_SMTP_URL", "smtp://a:hunter2@host:x"), ("ROLNEGRO_MAIL_FROM", ""), ("ROLNEGRO_URL", "")],
)
def test_bad_configuration_names_its_variable(monkeypatch, name, value):
    good = {"ROLNEGRO_SMTP_URL": "smtp://host", "ROLNEGRO_MAIL_FROM": "rol@example.org", "ROLNEGRO_URL": SITE}
    for variable, setting in (good | {name: value}).items():
        monkeypatch.setenv(variable, setting)
    with pytest.raises(ImproperlyConfigured, match=name) as refusal:
        environment.mail_server()
    assert "hunter2" not in str(refusal.value)
