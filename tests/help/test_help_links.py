import re

import pytest
from django.template import engines
from django.urls import reverse

from rolnegro.campaigns.models import Campaign, Role
from rolnegro.campaigns.rule_systems import RULE_SYSTEMS
from rolnegro.encounters.kinds import ENCOUNTER_KINDS
from rolnegro.scenes.actions.setting_up import SceneSetup, open_scene
from rolnegro.scenes.prompts.kinds import PROMPT_KINDS
from rolnegro.translation.extraction import templates
from tests.campaigns.rules import BOTH
from tests.factories import MemberFactory, by

FOR_ENCOUNTERS = [kind.presenter.help_topic for kind in ENCOUNTER_KINDS.values()]


def link(place, campaign):
    return engines["jinja2"].from_string("{{ help_link(it) }}").render({"it": place, "campaign": campaign})


def test_every_kind_of_prompt_and_encounter_has_its_help():
    assert all(kind.help for kind in PROMPT_KINDS.values())
    assert all(FOR_ENCOUNTERS)


def test_every_link_opens_a_new_tab_at_a_section_that_exists(db, client):
    member = MemberFactory(campaign__rule_systems=list(RULE_SYSTEMS))
    client.force_login(member.user)
    written = {place for path in templates() for place in re.findall(r'help_link\("(.+?)"', path.read_text())}
    assert "cards#hand" in written
    pages = {}
    for_prompts = [kind.help for kind in PROMPT_KINDS.values()]
    for place in written.union(for_prompts, FOR_ENCOUNTERS):
        found = re.search(r'href="([^"#]+)#?([^"]*)" target="_blank"', link(place, member.campaign))
        address, anchor = found.groups()
        pages[address] = pages.get(address) or client.get(address)
        assert pages[address].status_code == 200, place
        assert not anchor or f'<section id="{anchor}"' in pages[address].text, place


@pytest.mark.parametrize(
    ("route", "slug", "anchor"),
    [
        ("request_roll", "tests", "test"),
        ("request_roll?kind=check", "pace", "requests"),
        ("roll_test", "tests", "test"),
        ("spend_push", "tests", "pushes"),
        ("team_up", "tests", "together"),
        ("request_roll?kind=hazard", "tests", "hazards"),
    ],
)
def test_each_page_of_tests_links_to_its_own_section(db, client, route, slug, anchor):
    gm = MemberFactory(role=Role.GM)
    client.force_login(gm.user)
    scene = open_scene(by(gm), SceneSetup("El desván"))
    address = reverse("campaign_help_topic", args=[gm.campaign.key, slug])
    route, _, query = route.partition("?")
    page = client.get(f"{reverse(route, args=[gm.campaign.key, scene])}?{query}")
    assert f'href="{address}#{anchor}"' in page.text
    assert f'<section id="{anchor}"' in client.get(address).text


def test_a_rule_set_that_is_off_has_no_link_and_no_page(db, client):
    member = MemberFactory(campaign__rule_systems=["group_fights"])
    client.force_login(member.user)
    assert link("rolls#roll", member.campaign) == ""
    assert link("rolls#roll", Campaign(key="c", rule_systems=BOTH)) != ""
    for slug in ("rolls", "no-such-topic"):
        assert client.get(reverse("campaign_help_topic", args=[member.campaign.key, slug])).status_code == 404


def test_the_footer_leads_to_the_help_of_the_campaign_or_of_the_site(db, client):
    assert 'href="/help/"' in client.get(reverse("credits")).text
    member = MemberFactory()
    client.force_login(member.user)
    page = client.get(reverse("members", args=[member.campaign.key]))
    assert f'href="/c/{member.campaign.key}/help/"' in page.text
