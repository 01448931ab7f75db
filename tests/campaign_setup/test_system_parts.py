"""A rule system that the site does not know adds its own fields to the settings form."""

from dataclasses import dataclass

import pytest
from django import forms

from rolnegro.campaign_setup import forms as setup_forms
from rolnegro.campaign_setup.actions.configuring import configure
from rolnegro.campaign_setup.system_parts import SettingsPart
from rolnegro.campaigns.models import Role
from rolnegro.campaigns.rule_systems import RULE_SYSTEMS, RuleSystem
from rolnegro.campaigns.system_settings import SystemSettings
from rolnegro.common.stored_json import Format
from tests.factories import MemberFactory, by

pytestmark = pytest.mark.django_db


@dataclass(frozen=True)
class Tarot:
    reversals: bool = True
    deck: str = "Marseille"


class TarotForm(forms.Form):
    reversals = forms.BooleanField(required=False)


SETTINGS = SystemSettings("tarot", Format[Tarot](Tarot), Tarot())


@pytest.mark.parametrize(
    ("on", "ticked", "stored"), [("tarot", True, True), ("tarot", False, False), ("sombra", False, True)]
)
def test_a_lone_box_is_stored_only_while_its_system_is_on_and_the_rest_is_kept(
    monkeypatch, on, ticked, stored
):
    monkeypatch.setitem(RULE_SYSTEMS, "tarot", RuleSystem("Tarot", SETTINGS))
    monkeypatch.setattr(setup_forms, "SETTINGS_PARTS", [SettingsPart(SETTINGS, TarotForm, "")])
    gm = MemberFactory(role=Role.GM, campaign__rule_systems=[on])
    SETTINGS.save(gm.campaign, Tarot(deck="Visconti"))
    sent = {"title": "Niebla", "rule_systems": ["tarot"]} | ({"reversals": "on"} if ticked else {})
    form = setup_forms.SettingsForm(sent, gm.campaign)
    assert form.is_valid(), form.errors
    configure(by(gm), form.configuration())
    gm.campaign.refresh_from_db()
    assert SETTINGS.of(gm.campaign) == Tarot(stored, "Visconti")
