"""A campaign with no rule set offers nothing that needs one."""

import re

from django.urls import reverse

from rolnegro.campaigns.models import Campaign
from tests.factories import PASSWORD, UserFactory, thin_starter_deck
from tests.play.visitor import Visitor

OF_RULES = r"encounter|\bfight|catalogue|no sheet yet|the (?:whole )?sheet\b|advancement|sheet is needed"


def pages(visitor, root):
    """Every page of the campaign that links lead to, but the help's topics."""
    found, to_visit = {}, [root]
    while to_visit:
        visitor.address = to_visit.pop()
        if visitor.address not in found and not re.search(r"/help/.|/template|\.\w+$", visitor.address):
            visitor.reload()
            found[visitor.address] = visitor.text
            to_visit += re.findall(rf'href="({root}[^"#?]*)', visitor.page)
    return found


def test_no_page_speaks_of_rules(db):
    gm = Visitor(reverse("account_login"))
    gm.press("Sign in", login=UserFactory().username, password=PASSWORD)
    gm.follow("Start a campaign")
    with thin_starter_deck():
        gm.press("Start the campaign", title="Niebla", rule_systems=[])
    gm.press("Invite players")
    player = Visitor(re.search(r'value="(http://[^"]+)"', gm.page)[1])
    player.press("Create my account and join", username="ana", password1=PASSWORD, password2=PASSWORD)
    player.press("Send to the GM", name="Inés")
    gm.follow("Panel")
    gm.press("Approve the character")
    gm.follow("Scenes")
    gm.follow("Open a scene")
    gm.press("Open the scene", title="El muelle")
    gm.follow("Scenes")
    gm.follow("New chapter")
    gm.press("Begin the chapter", title="Uno")

    key = Campaign.objects.get(rule_systems=[]).key
    settings = reverse("campaign_settings", args=[key])
    for visitor in gm, player:
        texts = pages(visitor, reverse("campaign", args=[key]))
        assert len(texts) > 25
        assert {
            address: said
            for address, text in texts.items()
            if address != settings
            and (said := re.findall(rf".{{0,30}}(?:{OF_RULES}).{{0,30}}", text, re.IGNORECASE))
        } == {}
