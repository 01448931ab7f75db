import json
import re
from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from rolnegro.accounts import actions as accounts
from rolnegro.hosting.environment import PublicAddress
from rolnegro.notifications import passes
from rolnegro.notifications.destinations import AllowedHosts
from rolnegro.notifications.models import Delivery
from rolnegro.notifications.push import devices, encryption
from rolnegro.notifications.push.models import Device
from rolnegro.notifications.push.payloads import Push
from tests.notifications.mock_services import Phone, running_service, verified_claims
from tests.pace.moving_time import stopped_clock
from tests.play.table import GM, Table, text
from tests.replays import replayed

ANDROID = {"User-Agent": "Mozilla/5.0 (Linux; Android 14) Chrome/130.0 Mobile Safari/537.36"}


@pytest.fixture
def clock():
    with stopped_clock() as stopped:
        yield stopped


@pytest.fixture
def service(settings):
    with running_service() as running:
        settings.PUSH_HOSTS = AllowedHosts.read(running.origin)
        settings.PUBLIC_ADDRESS = PublicAddress("https://rol.example", "rol.example", secure=True)
        yield running


@pytest.fixture
def table(db, clock):
    return replayed(Table)


def subscribe(client, phone, **changes):
    return client.post(reverse("add_device"), phone.subscription | changes, headers=ANDROID, follow=True)


def subscribed(table, service, count):
    """So many of Greta's phones, each with a sign-in of its own."""
    phones = [Phone(service) for _ in range(count)]
    for phone in phones:
        phone.client = Client()
        phone.client.force_login(table.members["Greta"].user)
        phone.client.post(reverse("add_device"), phone.subscription)
    return phones


def call_greta(table):
    table.configure(pace_hours=24)
    table.start()
    passes.gather()


def test_a_push_is_encrypted_signed_and_worded_when_it_is_sent(table, service, clock):
    (phone,) = subscribed(table, service, 1)
    call_greta(table)
    greta = table.members["Greta"].user
    greta.language = "es"
    greta.save()
    passes.deliver()

    (turn,) = service.received
    push = phone.read(turn.body)
    assert (push["title"], push["lang"], push["path"]) == ("Niebla", "es", table.url("scene", table.scene))
    assert "«La brecha»" in push["body"]
    assert verified_claims(turn, encryption.public_key(devices.signing_secret())) == {
        "aud": service.origin,
        "sub": "https://rol.example",
        "exp": (timezone.now() + timedelta(hours=12)).timestamp(),
    }
    sent = [turn.headers[name] for name in ("Content-Encoding", "TTL", "Urgency")]
    assert sent == ["aes128gcm", str(3 * 24 * 3600), "normal"]
    assert (len(turn.headers["Topic"]), turn.headers["Topic"].isalnum()) == (32, True)

    clock.wait(hours=20)
    passes.gather()
    passes.deliver()
    _, reminder = service.received
    sent = [reminder.headers[name] for name in ("TTL", "Urgency", "Topic")]
    assert sent == [str(4 * 3600), "high", turn.headers["Topic"]]


def test_each_answer_drops_the_device_or_the_message_or_is_tried_again(table, service, clock):
    answers = [404, 410, 400, 403, 413, 307, 503, "hang up", 429]
    phones = dict(zip(answers, subscribed(table, service, len(answers)), strict=True))
    for status in answers:
        service.will_answer(status, {"Retry-After": "1800"} if status == 429 else {"Location": "/elsewhere"})
    call_greta(table)

    def reached(**time):
        service.received.clear()
        clock.wait(**time)
        passes.deliver()
        by_endpoint = {phone.endpoint: status for status, phone in phones.items()}
        return [by_endpoint[service.origin + one.path] for one in service.received]

    assert reached() == answers
    kept = {device.endpoint for device in devices.signed_in_devices(table.members["Greta"].user)}
    assert [status for status, phone in phones.items() if phone.endpoint not in kept] == [404, 410]
    assert reached(minutes=29) == [503, "hang up"]
    assert reached(minutes=1) == [429]
    assert phones[429].read(service.received[0].body)["title"] == "Niebla"
    assert not Delivery.objects.exists()


LOSSES = {
    "her seat": lambda table, *_: table.campaign.memberships.filter(pk=table.members["Greta"].pk).update(
        active=False
    ),
    "her account": lambda table, *_: accounts.deactivate(
        table.members["Greta"].user, by=table.members[GM].user
    ),
    "her password": lambda table, *_: accounts.set_password(table.members["Greta"].user, "another one"),
    "her sign-in": lambda _, phone, __: phone.client.post(reverse("account_logout")),
    "the host": lambda _, __, settings: setattr(settings, "PUSH_HOSTS", AllowedHosts()),
}


@pytest.mark.parametrize("loss", LOSSES)
def test_nothing_is_sent_after_a_loss_between_queueing_and_sending(table, service, settings, loss):
    (phone,) = subscribed(table, service, 1)
    call_greta(table)
    assert Delivery.objects.count() == 1
    LOSSES[loss](table, phone, settings)
    passes.deliver()
    assert (service.received, Delivery.objects.count()) == ([], 0)


def test_pushes_go_on_for_as_long_as_their_browser_visits(table, service, clock):
    used, _abandoned = subscribed(table, service, 2)
    for _ in range(3):
        used.client.get(reverse("home"))
        clock.wait(days=80)
    call_greta(table)
    passes.deliver()
    assert [service.origin + one.path for one in service.received] == [used.endpoint]


def test_a_device_belongs_to_one_account_which_alone_removes_it(table, service):
    phone, greta, lourdes = Phone(service), table.client("Greta"), table.client("Lourdes")
    assert "incomplete subscription" in text(subscribe(greta, phone, p256dh="AAAA"))
    with running_service() as unlisted:
        assert "may not send" in text(subscribe(greta, Phone(unlisted)))
    assert not Device.objects.exists()

    assert "Android · Chrome (this device)" in text(subscribe(greta, phone))
    subscribe(lourdes, phone)
    device = Device.objects.get()
    assert device.user == table.members["Lourdes"].user
    greta.post(reverse("remove_device"), {"device": device.key})
    assert Device.objects.exists()
    lourdes.post(reverse("remove_device"), {"device": device.key})
    assert not Device.objects.exists()


def test_a_queued_push_follows_a_renewed_subscription(table, service):
    (old,), new = subscribed(table, service, 1), Phone(service)
    call_greta(table)
    assert old.client.post(reverse("renew_device"), new.subscription).status_code == 200
    passes.deliver()
    (push,) = service.received
    assert (service.origin + push.path, new.read(push.body)["title"]) == (new.endpoint, "Niebla")


def test_a_subscription_that_its_service_forgot_gets_nothing_until_it_is_renewed(table, service):
    (old,), new = subscribed(table, service, 1), Phone(service)
    service.will_answer(410)

    def reached():
        service.received.clear()
        table.post(GM, "@Greta")
        passes.gather()
        passes.deliver()
        return [service.origin + one.path for one in service.received]

    assert [reached(), reached()] == [[old.endpoint], []]
    assert "(this device)" not in text(old.client.get(reverse("notification_preferences")))
    old.client.post(reverse("renew_device"), new.subscription)
    assert reached() == [new.endpoint]


def test_a_renewal_is_checked_and_never_turns_pushes_on(table, service, monkeypatch):
    (old, _), new, renew = subscribed(table, service, 2), Phone(service), reverse("renew_device")
    with running_service() as unlisted:
        assert "may not send" in old.client.post(renew, Phone(unlisted).subscription).json()["error"]
    monkeypatch.setattr(devices, "MOST_DEVICES", 1)
    assert "The limit is" in old.client.post(renew, new.subscription).json()["error"]

    old.client.post(reverse("remove_device"), {"device": Device.objects.get(endpoint=old.endpoint).key})
    for client in (old.client, table.client("Greta"), table.client("Lourdes")):
        assert client.get(renew).json() == {}
        client.post(renew, new.subscription)
    assert not Device.objects.filter(endpoint=new.endpoint).exists()


def test_a_long_text_is_cut_to_what_firefox_on_android_takes(service):
    phone = Phone(service)
    keys = phone.subscription["p256dh"], phone.subscription["auth"]
    body = encryption.encrypt(Push("Niebla", '🎲"' * 3000, "/c/a/", "tag", "es").encoded(), *keys)
    push = phone.read(body)
    assert 1500 < len(body) <= 2048
    assert (push["title"], push["path"], push["body"][-1]) == ("Niebla", "/c/a/", "…")
    assert len(encryption.encrypt(b"x" * encryption.PLAIN_BYTES, *keys)) == 2048


def test_the_manifests_icons_exist_and_the_worker_handles_no_fetch(client, db):
    for icon in json.loads(client.get(reverse("manifest")).content)["icons"]:
        png = client.get(icon["src"]).getvalue()
        assert f"{int.from_bytes(png[16:20])}x{int.from_bytes(png[20:24])}" == icon["sizes"]
    worker = client.get("/worker.js")
    assert worker["Content-Type"] == "text/javascript"
    events = re.findall(r'addEventListener\("(\w+)"', worker.text)
    assert events == ["install", "push", "notificationclick", "pushsubscriptionchange"]
