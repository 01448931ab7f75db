"""What was sent comes again in a form with another key, or with a token from before signing in."""

import re

import pytest
import time_machine
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from rolnegro.campaigns.models import Campaign
from rolnegro.errors.already_sent import ASKED_FOR
from rolnegro.jobs.models import Job
from rolnegro.scenes.models import Post, Roll
from tests.play.pages import FormReader, form_on
from tests.play.table import GM, Table, text
from tests.replays import replayed

pytestmark = pytest.mark.django_db

BROWSER = {"Origin": "http://testserver"}


@pytest.fixture
def table():
    return replayed(Table)


def say(table, words="Abro la puerta.", who="Greta", **more):
    form = {"body": words, "speaker": table.keys[who], "reach": "everyone", **more}
    return table.send(who, "new_post", table.scene, headers=BROWSER, **form)


def said():
    return Post.unfiltered.filter(body__contains="Abro la puerta.").count()


def press(client, page, button):
    reader = FormReader()
    reader.feed(page.text)
    form = reader.found[-1][1]
    form |= dict(re.findall(rf'name="(form_key)" value="(\w+)">{button}<', page.text))
    return client.post(page.request["PATH_INFO"], form, headers=BROWSER)


def test_the_same_post_under_a_new_key_is_repeated_only_if_its_writer_says_so(table):
    first = say(table)
    say(table, "Y entro.")

    asked = say(table)

    assert (asked.status_code, said()) == (409, 1)
    assert "Abro la puerta." in text(asked)
    assert press(table.client("Greta"), asked, "Go on without repeating it").url == first.url
    assert said() == 1
    for _tap in range(2):
        assert press(table.client("Greta"), asked, "Send it a second time").url != first.url
    assert said() == 2


def test_nobody_is_asked_about_a_double_tap_another_s_words_or_yesterday_s(table):
    assert say(table, form_key="one").url == say(table, form_key="one").url
    assert say(table, who="Lourdes").status_code == 302
    assert say(table, meant="").status_code == 302
    with time_machine.travel(timezone.now() + ASKED_FOR):
        assert say(table).status_code == 302
    assert said() == 4


def test_a_roll_is_not_doubled_though_it_changed_the_odds_that_its_form_shows(table):
    def roll(*dice):
        form = form_on(table.get("Greta", "roll_test", table.scene)) | {"spend": 2}
        return table.send("Greta", "roll_test", table.scene, dice=dice, headers=BROWSER, **form).status_code

    assert [roll(3), roll(4)] == [302, 409]
    assert (table.sheet("Greta").points("fighting"), Roll.unfiltered.count()) == (4, 1)


def test_a_change_can_be_made_again_once_another_has_followed_it(table):
    def retitle(title):
        form = {"title": title, "cast": list(table.keys.values()), "past": "no"}
        return table.send(GM, "edit_scene", table.scene, headers=BROWSER, **form).status_code

    assert [retitle(title) for title in ("Uno", "Dos", "Uno", "Uno")] == [302, 302, 302, 409]


def test_a_campaign_and_a_long_task_are_not_doubled_either(table):
    client = table.client(GM)
    for address in (reverse("new_campaign"), table.url("export_campaign")):
        forms = [form_on(client.get(address)) | {"title": "Otra"} for _visit in range(2)]
        assert [client.post(address, form, headers=BROWSER).status_code for form in forms] == [302, 409]
    assert (Campaign.objects.filter(title="Otra").count(), Job.objects.count()) == (1, 1)


def test_a_form_from_before_signing_in_is_sent_with_one_more_tap_unless_another_site_sent_it(table):
    client, address = Client(enforce_csrf_checks=True), table.url("new_post", table.scene)
    client.force_login(table.members["Greta"].user)
    form = form_on(client.get(table.url("scene", table.scene)), address) | {"body": "Abro la puerta."}
    form["csrfmiddlewaretoken"] = "a" * 32

    for elsewhere in ({"Origin": "http://other.example"}, {}):
        assert "Send it again" not in client.post(address, form, headers=elsewhere).text
    expired = client.post(address, form, headers=BROWSER)

    assert (expired.status_code, said()) == (403, 0)
    assert press(client, expired, "Send it again").status_code == 302
    assert said() == 1


def test_what_was_undone_is_sent_again_unasked(standoff):
    def resolve():
        return standoff.send(GM, "resolve_round", standoff.fight, round=1, body="Silencio.", headers=BROWSER)

    resolve()
    standoff.undo()
    assert (resolve().status_code, standoff.view.round) == (302, 2)
