import pytest
from django.urls import reverse

from rolnegro.campaigns.models import Campaign
from tests.campaigns.table import client_of
from tests.factories import UserFactory

FORM = {"form_key": "once", "title": "Niebla", "synopsis": "A port in winter.", "rule_systems": ["sombra"]}


@pytest.fixture
def founder(db):
    return client_of(UserFactory(username="amparo"))


def test_the_founder_is_the_gm_of_a_campaign_ready_to_play(founder):
    page = founder.post(reverse("new_campaign"), FORM, follow=True)
    campaign = Campaign.objects.get(title="Niebla", synopsis="A port in winter.")
    assert list(campaign.memberships.values_list("name", "role")) == [("amparo", "gm")]
    assert {scene.title for scene in campaign.scenes.all()} == {"Rules", "Off-topic"}
    assert campaign.cards.exists()
    assert campaign.foes.exists()
    assert "Invite players" in page.text


def test_a_double_submit_founds_one(founder):
    first, second = (founder.post(reverse("new_campaign"), FORM) for _ in range(2))
    assert first.url == second.url
    assert Campaign.objects.count() == 1


def test_someone_else_with_the_same_form_gets_a_campaign_of_their_own(founder):
    urls = {one.post(reverse("new_campaign"), FORM).url for one in (founder, client_of(UserFactory()))}
    assert len(urls) == 2


def test_neither_a_get_nor_an_anonymous_visitor_founds_anything(founder, client):
    assert founder.get(reverse("new_campaign"), FORM).status_code == 200
    assert client.post(reverse("new_campaign"), FORM).status_code == 403
    assert not Campaign.objects.exists()


def test_without_a_title_the_synopsis_is_kept(founder):
    page = founder.post(reverse("new_campaign"), FORM | {"title": " "})
    assert page.status_code == 422
    assert "A port in winter." in page.text


def test_founding_keeps_to_the_pace_limit(founder, settings):
    settings.WRITES_PER_MINUTE = 1
    founder.post(reverse("new_campaign"), FORM)
    assert "The limit is 1 " in founder.post(reverse("new_campaign"), FORM | {"title": "Otra"}).text
    assert Campaign.objects.count() == 1
