"""Each rule system's settings, as a campaign stores them."""

from unittest import mock

import pytest

from rolnegro.campaign_setup.actions.founding import found_campaign
from rolnegro.campaigns.models import Campaign
from rolnegro.systems.gumshoe.campaign_rules import GumshoeRules
from rolnegro.systems.gumshoe.system import SETTINGS, gumshoe_rules
from rolnegro.systems.sombra.system import sombra_rules
from sombra.rules import Rules
from tests.campaigns.rules import gumshoe_with, sombra_with
from tests.factories import CampaignFactory, UserFactory, thin_starter_deck

pytestmark = pytest.mark.django_db


def test_a_campaign_with_no_entry_for_a_system_has_its_defaults():
    assert gumshoe_rules(CampaignFactory(**sombra_with(hidden_share=37))) == GumshoeRules()


def test_a_new_campaign_stores_the_defaults_even_of_a_system_that_is_off():
    with thin_starter_deck():
        campaign = found_campaign(UserFactory(), "once", "Niebla", "", ["sombra"]).campaign
    campaign.refresh_from_db()
    assert {"group_fights", "sombra"} <= campaign.stored_settings.keys()
    assert (gumshoe_rules(campaign), sombra_rules(campaign)) == (GumshoeRules(), Rules())


def test_they_are_loaded_once():
    campaign = CampaignFactory(**gumshoe_with(injury_limit=4))
    with mock.patch.object(SETTINGS.format, "load", wraps=SETTINGS.format.load) as load:
        assert [gumshoe_rules(campaign).injury_limit for _ in range(3)] == [4, 4, 4]
    assert load.call_count == 1


def test_they_are_never_stale_after_a_save_or_a_refresh():
    campaign = CampaignFactory(**gumshoe_with(injury_limit=4))
    other = Campaign.objects.get()
    assert gumshoe_rules(campaign).injury_limit == gumshoe_rules(other).injury_limit == 4
    SETTINGS.save(campaign, GumshoeRules(injury_limit=5))
    other.refresh_from_db()
    assert gumshoe_rules(campaign).injury_limit == gumshoe_rules(other).injury_limit == 5


def test_saving_one_systems_keeps_the_others():
    SETTINGS.save(CampaignFactory(**sombra_with(hidden_share=37)), GumshoeRules(shock_limit=2))
    campaign = Campaign.objects.get()
    assert (gumshoe_rules(campaign).shock_limit, sombra_rules(campaign).hidden_share) == (2, 37)
