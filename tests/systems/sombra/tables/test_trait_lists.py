from dataclasses import replace

import pytest
from django.urls import reverse
from django.utils import translation

from rolnegro.campaigns.models import Campaign
from rolnegro.characters.models import StoredSheet
from rolnegro.systems.sombra.catalogue import queries
from rolnegro.systems.sombra.sheets.kind import SHEET
from rolnegro.systems.sombra.system import SOMBRA, sombra_rules
from rolnegro.systems.sombra.tables.actions import traits
from rolnegro.systems.sombra.tables.trait_names import trait_name
from sombra.refusals import Refusal
from sombra.rules import Rules
from sombra.sheets import PRIMARY
from sombra.traits import Group, Quality
from tests.decks.browsing import resend
from tests.factories import by, make_character


def page(gm, *where):
    return reverse("edit_trait" if where[1:] else "trait_list", args=[gm.campaign.key, *where])


def rules(gm):
    return sombra_rules(Campaign.objects.get(pk=gm.campaign_id))


def test_a_new_attribute_takes_a_new_skill(client, gm):
    resend(client, page(gm, "attributes"), name="Charm", group="presence")
    charm = rules(gm).attributes[-1]
    resend(client, page(gm, "skills"), name="Tango", attribute=charm.key)
    resend(client, page(gm, "qualities"), name="Lucky")
    skill, quality = rules(gm).skills[-1], rules(gm).qualities[-1]
    assert (charm.name, charm.group) == ("Charm", Group.PRESENCE)
    assert (skill.name, skill.attribute, quality.name) == ("Tango", charm.key, "Lucky")
    assert client.get(page(gm, "skills")).text.count("Set by the GM") == 1


def test_a_new_trait_never_takes_the_key_that_it_came_with(gm):
    key = traits.add_trait(by(gm), Quality(PRIMARY, "Quick"))
    assert rules(gm).qualities[-1].key == key != PRIMARY


def test_a_default_reads_in_each_language_unless_it_is_renamed(client, gm):
    def in_spanish():
        with translation.override("es"):
            return trait_name(rules(gm).trait("drive"))

    resend(client, page(gm, "skills", "drive"), attribute="agility")
    assert (in_spanish(), rules(gm).trait("drive").attribute) == ("Conducir", "agility")
    resend(client, page(gm, "skills", "drive"), name="Ride")
    assert in_spanish() == "Ride"
    resend(client, page(gm, "skills", "drive"), name="Drive", attribute="coordination")
    assert rules(gm) == Rules()


@pytest.mark.parametrize("name", ["strength", " MECANICA "])
def test_no_two_share_a_name_in_any_list_or_language(client, gm, name):
    assert "The campaign already has" in resend(client, page(gm, "qualities"), name=name).text
    assert rules(gm) == Rules()


def test_what_the_rules_name_is_never_retired(client, gm):
    assert 'name="retired"' not in client.get(page(gm, "skills", "brawl")).text
    with pytest.raises(Refusal, match="trait_required"):
        traits.edit_trait(by(gm), replace(Rules().trait("brawl"), retired=True))


def test_an_attribute_stays_while_a_skill_or_an_initiative_adds_it(client, gm):
    refused = resend(client, page(gm, "attributes", "perception"), retired="on").text
    assert "These skills add it: Notice. An initiative adds it" in refused
    assert rules(gm) == Rules()


def test_a_skill_stays_while_a_weapon_uses_it(client, gm):
    greta = make_character(gm, None, "Greta")
    thug = SHEET.dump(queries.templates(gm).get(name="Thug").as_rule())
    StoredSheet.unfiltered.update_or_create(character=greta, system=SOMBRA, defaults={"stored": thug})
    refused = resend(client, page(gm, "skills", "clubs"), retired="on").text
    for users in ("use it: Baseball bat, Truncheon.", "uses it: Beat cop, Thug.", "uses it: Greta."):
        assert users in refused
    assert rules(gm) == Rules()


def test_a_retired_skill_comes_back_only_with_an_attribute_in_use(client, gm):
    resend(client, page(gm, "skills", "intimidate"), retired="on")
    resend(client, page(gm, "attributes", "will"), retired="on")
    assert rules(gm).trait("will").retired
    with pytest.raises(Refusal, match="skill_needs_attribute"):
        traits.edit_trait(by(gm), Rules().trait("intimidate"))
    resend(client, page(gm, "attributes", "will"), retired=[])
    resend(client, page(gm, "skills", "intimidate"), retired=[])
    assert rules(gm) == Rules()


def test_the_house_values_are_not_reset_onto_a_retired_attribute(client, gm):
    house = [gm.campaign.key, "house"]
    resend(client, reverse("edit_sombra_table", args=house), primary_initiative=["agility"])
    resend(client, page(gm, "attributes", "speed"), retired="on")
    assert "“Speed”, which is retired" in resend(client, reverse("reset_sombra_table", args=house)).text


def test_the_lists_have_a_limit(client, gm, monkeypatch):
    monkeypatch.setattr(traits, "MOST_TRAITS", 27)
    assert "The limit is 27 " in resend(client, page(gm, "qualities"), name="Lucky").text


def test_a_trait_is_found_only_in_its_own_list(client, gm):
    for where in (("spells",), ("skills", "strength"), ("skills", "nothing")):
        assert client.get(page(gm, *where)).status_code == 404
