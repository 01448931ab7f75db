"""The settings that an https address gives, applied to the site under test."""

import runpy

import pytest
from django.core.management import call_command
from django.test import Client

PROXIED = {"host": "rol.example.org", "x-forwarded-proto": "https"}
SECURITY = ("SECURE_", "SESSION_COOKIE_", "CSRF_", "ALLOWED_HOSTS", "ALLAUTH_", "SILENCED_", "MIDDLEWARE")


@pytest.fixture
def address(monkeypatch, settings):
    def configure(url):
        monkeypatch.setenv("ROLNEGRO_URL", url)
        for name, value in runpy.run_module("rolnegro.settings", alter_sys=False).items():
            if name.startswith(SECURITY):
                setattr(settings, name, value)

    return configure


pytestmark = pytest.mark.filterwarnings("ignore:'rolnegro.settings' found in sys.modules")


def test_the_deployment_checks_are_clean(address, capsys, monkeypatch):
    monkeypatch.delenv("DJANGO_ALLOW_ASYNC_UNSAFE", raising=False)  # The browser tests need it.
    address("https://rol.example.org")
    call_command("check", deploy=True, fail_level="DEBUG")
    assert "no issues (2 silenced)" in capsys.readouterr().out


@pytest.mark.django_db
def test_plain_http_leads_to_the_public_address_except_for_the_health_check(address, client):
    address("https://rol.example.org:8443")
    direct = {"host": "127.0.0.1:8000"}
    assert client.get("/healthz", headers=direct).status_code == 200
    assert client.get("/a?b=c", headers=direct)["Location"] == "https://rol.example.org:8443/a?b=c"
    assert client.get("/", headers={"host": "other.example.org"}).status_code == 400


def limited(attempt, forwarded_for):
    """Each attempt names another account, so that only the limit on an address can stop it."""
    response = Client().post(
        "/accounts/login/",
        {"login": f"nobody{attempt}", "password": "wrong"},
        headers=PROXIED | {"x-forwarded-for": forwarded_for},
    )
    (error,) = response.context["form"].non_field_errors().as_data()
    return error.code == "too_many_login_attempts"


@pytest.mark.django_db
def test_a_limit_follows_the_address_that_the_proxy_saw_whatever_the_visitor_claims(address):
    address("https://rol.example.org")
    assert [limited(n, f"198.51.100.{n}, 203.0.113.1") for n in range(11)] == [False] * 10 + [True]
    assert not limited(11, "203.0.113.1, 203.0.113.2")


@pytest.mark.django_db
def test_with_no_proxy_the_header_is_ignored(address):
    address("http://rol.example.org")
    assert [limited(n, f"198.51.100.{n}") for n in range(11)] == [False] * 10 + [True]
