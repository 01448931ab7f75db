import pytest
from django.http import HttpResponse
from django.urls import reverse
from django.utils import timezone

from rolnegro.accounts.middleware import reader_preferences


def language(client, browser, route="profile"):
    return client.get(reverse(route), headers={"accept-language": browser}).headers["Content-Language"]


def test_the_language_follows_the_browser_until_the_profile_names_one(as_greta):
    assert [language(as_greta, browser) for browser in ("es-MX", "en-GB")] == ["es", "en"]
    page = as_greta.post(reverse("profile"), {"language": "es"}, follow=True)
    assert "Preferencias guardadas." in page.text
    assert language(as_greta, "en-GB") == "es"
    as_greta.post(reverse("profile"), {"language": ""})
    assert language(as_greta, "en-GB") == "en"


def test_a_visitor_can_switch_language_and_later_return_to_the_browsers(client, greta):
    client.post(reverse("set_language"), {"language": "es"})
    assert language(client, "en", "account_login") == "es"
    client.force_login(greta)
    client.post(reverse("profile"), {"language": ""})
    assert language(client, "en") == "en"


@pytest.mark.parametrize(
    ("profile", "cookie", "zone"),
    [
        ("America/Lima", "Asia/Tokyo", "America/Lima"),
        ("", "Atlantic/Canary", "Atlantic/Canary"),
        ("", "America%2FBuenos_Aires", "America/Buenos_Aires"),
        ("", "", "Europe/Madrid"),
        ("", "America", "Europe/Madrid"),
        ("", "../Europe/Paris", "Europe/Madrid"),
        ("Abolished/Zone", "Asia/Tokyo", "Asia/Tokyo"),
    ],
)
def test_the_time_zone_is_the_profiles_then_the_browsers_then_madrid(rf, greta, profile, cookie, zone):
    request = rf.get("/", headers={"cookie": f"tz={cookie}"})
    request.user = greta
    greta.time_zone = profile
    view = reader_preferences(lambda request: HttpResponse(timezone.get_current_timezone_name()))
    assert view(request).text == zone
    assert timezone.get_current_timezone_name() == "Europe/Madrid", "the next request starts afresh"


def test_the_profile_saves_a_zone_and_refuses_what_is_not_one(as_greta, greta):
    as_greta.post(reverse("profile"), {"time_zone": "America/Lima", "is_superuser": "on"})
    assert (
        "Mars/Olympus is not one of" in as_greta.post(reverse("profile"), {"time_zone": "Mars/Olympus"}).text
    )
    greta.refresh_from_db()
    assert (greta.time_zone, greta.is_superuser) == ("America/Lima", False)
