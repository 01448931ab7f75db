from urllib.parse import urlencode

import pytest
from pytest_django.asserts import assertContains

from combat.cards import Severity, Stakes
from combat.foes import TIERS, Foe, Threat
from combat.sheets import Named
from rolnegro.common.refusals import Refused
from rolnegro.systems.gumshoe.foes.actions import FoeDraft, save_foe
from tests.decks.table import card, dogs, everything, foe_form, url
from tests.factories import by


def dockers(gm):
    return gm.campaign.foes.get(name="Dockers")


def refused(client, gm, **changes):
    """The errors of a form that saved nothing and came back with its text."""
    before = everything()
    response = client.post(url(gm, "new_foe"), foe_form(gm, **changes))
    assertContains(response, "They carry hooks.", status_code=422)
    assert everything() == before
    errors = response.context["form"].errors
    for messages in errors.values():
        assertContains(response, str(messages), status_code=422)
    return errors


def test_it_works(client, gm):
    rows = {"label_0": "Fog", "value_0": "+2", "label_9": "Drunk", "value_9": "−1"}
    typed = foe_form(gm, minor_shock=card(gm, "The Shakes").key, numbers="Six", intelligent="on", **rows)
    response = client.post(url(gm, "new_foe"), typed)
    foe = dockers(gm)
    assert response.url == f"{url(gm, 'bestiary')}#foe-{foe.key}"
    lip, shakes, ribs = (card(gm, title).to_deal() for title in ("Split Lip", "The Shakes", "Broken Ribs"))
    assert foe.as_rule() == Foe(
        "Dockers", TIERS["superior"], Stakes((lip, shakes), (ribs,)), intelligent=True
    )
    assert (foe.description, foe.numbers) == ("They carry hooks.", "Six")
    assert foe.suggested_modifiers == (Named("Fog", 2), Named("Drunk", -1))
    assert foe.stored_modifiers == {
        "format": 1,
        "data": [{"name": "Fog", "value": 2}, {"name": "Drunk", "value": -1}],
    }


@pytest.mark.parametrize("tier", TIERS)
def test_blank_numbers_take_the_tiers(client, gm, tier):
    client.post(url(gm, "new_foe"), foe_form(gm, tier=tier))
    assert dockers(gm).threat == TIERS[tier]


def test_typed_numbers_win_over_the_tier_and_killing_may_be_the_easiest(client, gm):
    client.post(url(gm, "new_foe"), foe_form(gm, tier="overwhelming", kill="2", toll="0"))
    assert dockers(gm).threat == Threat(escape=4, other=7, kill=2, toll=0)


def test_editing_replaces_cards_and_modifiers(client, gm):
    foe = dogs(gm)
    client.post(url(gm, "edit_foe", foe), foe_form(gm))
    assert dockers(gm).key == foe.key
    assert {dealt.title for dealt in dockers(gm).cards.all()} == {"Split Lip", "Broken Ribs"}
    assert dockers(gm).suggested_modifiers == ()


def test_a_double_submit_makes_one_foe(client, gm):
    typed = foe_form(gm)
    first, second = (client.post(url(gm, "new_foe"), typed) for _ in range(2))
    assert first.url == second.url
    assert gm.campaign.foes.filter(name="Dockers").count() == 1


@pytest.mark.parametrize(
    ("changes", "field", "message"),
    [
        ({"name": ""}, "name", "required"),
        ({"tier": "godlike"}, "tier", "valid choice"),
        ({"tier": "", "escape": "3", "other": "4", "kill": "5"}, "toll", "choose a tier"),
        ({"kill": "lots"}, "kill", "whole number"),
        ({"other": "99999"}, "other", "20"),
        ({"toll": "-1"}, "toll", "0"),
        ({"label_7": "Fog"}, "value_7", "other than 0"),
        ({"label_0": "Fog", "value_0": "thick"}, "value_0", "whole number"),
        ({"value_0": "1"}, "label_0", "what this modifier is for"),
        ({"major_injury": ""}, "major", "Choose an Injury, a Shock or one of each"),
    ],
)
def test_bad_input_is_named_and_keeps_the_text(client, gm, changes, field, message):
    assert message in refused(client, gm, **changes)[field][0]


def test_a_slot_offers_only_cards_that_fit(client, gm, other_gm):
    form = client.get(url(gm, "new_foe")).context["form"]
    offered = [[title for key, title in part.choices if key] for part in form.fields["major"].fields]
    majors = gm.campaign.cards.filter(severity=Severity.MAJOR)
    both = [f"{one.title} (Injury and Shock)" for one in majors.filter(kind="both")]
    assert "Left for Dead (Injury and Shock)" in both
    assert offered == [
        sorted([*majors.filter(kind=kind).values_list("title", flat=True), *both], key=str.casefold)
        for kind in ("injury", "shock")
    ]


def test_a_slot_accepts_only_cards_that_fit(client, gm, other_gm):
    for misfit in (card(gm, "Broken Ribs"), card(gm, "The Shakes"), card(other_gm, "Split Lip")):
        assert "does not fit" in refused(client, gm, minor_injury=misfit.key)["minor"][0]


def test_the_action_checks_the_slots_itself(gm, other_gm):
    lip, ribs = card(gm, "Split Lip"), card(gm, "Broken Ribs")
    for minor in ([], [ribs], [card(other_gm, "Split Lip")], [lip, card(gm, "Infectious Bite")]):
        draft = FoeDraft("Dockers", TIERS["weak"], [each.key for each in minor], [ribs.key])
        with pytest.raises(Refused) as refusal:
            save_foe(by(gm), draft)
        assert refusal.value.field == Severity.MINOR


def test_a_card_that_is_both_fills_its_slot_and_is_dealt_once(client, gm):
    both = card(gm, "Left for Dead")
    assert "goes alone" in refused(client, gm, major_shock=both.key)["major"][0]
    client.post(url(gm, "new_foe"), foe_form(gm, major_injury=both.key, major_shock=both.key))
    assert dockers(gm).as_rule().stakes.major == (both.to_deal(),)


def test_it_goes_back_to_the_page_that_asked(client, gm):
    page = f"{url(gm, 'new_foe')}?{urlencode({'next': '/c/x/fights/?a=1'})}"
    assertContains(client.get(page), 'href="/c/x/fights/?a=1"')
    assert client.post(page, foe_form(gm)).url == "/c/x/fights/?a=1"


@pytest.mark.parametrize(
    "onward", ["https://example.com/", "//example.com", "/\\example.com", "javascript:x", "home"]
)
def test_it_never_leaves_the_site(client, gm, onward):
    page = f"{url(gm, 'new_foe')}?{urlencode({'next': onward})}"
    assert client.get(page).context["back"] == url(gm, "bestiary")
    assert client.post(page, foe_form(gm)).url.startswith(url(gm, "bestiary"))
