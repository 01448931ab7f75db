import pytest
from django.urls import reverse

from rolnegro.campaigns.models import Campaign
from rolnegro.decks import sections
from tests.decks.browsing import as_drawn, resend
from tests.decks.table import url


def test_a_campaign_is_founded_with_both_unless_one_is_unticked(client, gm):
    resend(client, reverse("new_campaign"), title="Both")
    resend(client, reverse("new_campaign"), title="One", rule_systems=["sombra"])
    uses = Campaign.objects.values_list("rule_systems", flat=True)
    assert (uses.get(title="Both"), uses.get(title="One")) == (["group_fights", "sombra"], ["sombra"])


def test_a_campaign_can_use_none(client, gm):
    for page in (reverse("new_campaign"), url(gm, "campaign_settings")):
        resend(client, page, title="None", rule_systems=[])
    assert [one.rule_systems for one in Campaign.objects.filter(title="None")] == [[], []]


def test_the_group_fight_settings_hide_while_unused_and_are_kept(client, gm):
    settings = url(gm, "campaign_settings")
    resend(client, settings, rule_systems=["sombra"], injury_limit=5)
    without = as_drawn(client, settings)
    assert "injury_limit" not in without
    for title in ("Turned on", "Sent again from the same page"):
        assert (
            client.post(settings, without | {"title": title, "rule_systems": ["group_fights"]}).status_code
            == 302
        )
    drawn = as_drawn(client, settings)
    assert (drawn["injury_limit"], drawn["toll_after_failure"]) == (["5"], ["on"])


@pytest.mark.parametrize(
    ("used", "shown"),
    [
        (["group_fights"], {"Bestiary"}),
        (["sombra"], {"Weapons", "Tables"}),
        (["group_fights", "sombra"], {"Bestiary", "Weapons", "Tables"}),
    ],
)
def test_the_tab_shows_the_sections_of_the_rule_sets_in_use(client, gm, used, shown):
    resend(client, url(gm, "campaign_settings"), rule_systems=used)
    tab = client.get(url(gm, "decks"), follow=True).text
    assert {name for name in ("Bestiary", "Weapons", "Tables") if f">{name}</a>" in tab} == shown


def test_a_campaign_whose_systems_have_no_sections_has_no_tab(client, gm, monkeypatch):
    resend(client, url(gm, "campaign_settings"), rule_systems=["sombra"])
    link = f'href="{url(gm, "decks")}"'
    assert link in client.get(url(gm, "members")).text
    monkeypatch.setattr(sections, "SECTIONS", {"group_fights": sections.SECTIONS["group_fights"]})
    assert link not in client.get(url(gm, "members")).text
    assert client.get(url(gm, "decks")).status_code == 404
