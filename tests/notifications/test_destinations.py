"""The lists are only asked: nothing here opens a connection."""

import pytest
from django.core.exceptions import ImproperlyConfigured

from rolnegro.hosting import environment
from rolnegro.notifications.destinations import DISCORD, PUSH_SERVICES, AllowedHosts, NotAllowed


def admits(listed, address):
    try:
        return bool(AllowedHosts.read(listed).check(address))
    except NotAllowed:
        return False


def test_the_defaults_admit_each_service_for_its_own_channel():
    for address in (
        "https://fcm.googleapis.com/fcm/send/a:b-c_d",
        "https://jmt17.google.com/fcm/send/a:b-c_d",
        "https://updates.push.services.mozilla.com/wpush/v2/a",
        "https://web.push.apple.com/a",
        "https://wns2-par02p.notify.windows.com/w/?token=a%2bb%3d",
    ):
        assert admits(PUSH_SERVICES, address)
        assert not admits(DISCORD, address)
    assert admits(DISCORD, "HTTPS://Discord.COM:443/api/webhooks/1/a")
    assert not admits(PUSH_SERVICES, "https://discord.com/api/webhooks/1/a")


def test_an_address_that_only_resembles_an_allowed_one_is_refused():
    listed = "chat.example, *.push.example"
    assert admits(listed, "https://chat.example/")
    assert admits(listed, "https://a.push.example/")
    resembling = [
        "http://chat.example/",
        "http://a.push.example:443/",
        "https://chat.example:8443/",
        "https://a.push.example:8443/",
        "https://chat.example@other.example/",
        "https://user@chat.example/",
        "https://other.example\\@chat.example/",
        "https://other.example#.push.example/",
        "https://other.example/.push.example",
        "https://chat.example.other.example/",
        "https://a.chat.example/",
        "https://notpush.example/",
        "https://.push.example/",
        "https://chat.example./",
        "https://a.puſh.example/",
        f"https://{'a' * 64}.push.example/",
        "https://chat.example/a\r\nHost: b",
        "https://chat.example/\n",
        "//chat.example/",
        "",
    ]
    assert [address for address in resembling if admits(listed, address)] == []


def test_a_whole_origin_admits_that_scheme_and_port_alone():
    assert admits("http://chat.example:81/", "http://chat.example:81/a")
    assert not admits("http://chat.example:81", "http://chat.example:82/a")
    assert not admits("http://chat.example:81", "https://chat.example:81/a")


@pytest.mark.parametrize("entry", ["*", "*.org", "a.example/path", "ftp://a.example", "https://*.a.example"])
def test_a_bad_list_stops_the_start_and_names_the_entry(monkeypatch, entry):
    monkeypatch.setenv("ROLNEGRO_PUSH_HOSTS", f"good.example, {entry}")
    with pytest.raises(ImproperlyConfigured) as refusal:
        environment.hosts("ROLNEGRO_PUSH_HOSTS", default="none")
    assert f"cannot hold {entry!r}" in str(refusal.value)


def test_the_tests_own_settings_allow_no_host(settings):
    assert settings.PUSH_HOSTS == settings.WEBHOOK_HOSTS == AllowedHosts()
