import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.factories import PASSWORD, UserFactory


@pytest.mark.browser
@pytest.mark.django_db(transaction=True)
def test_from_a_new_campaign_to_an_approved_character(person):
    gm, player = person(screen=PHONE), person(screen=PHONE, scheme="dark")
    gm.context.grant_permissions(["clipboard-read", "clipboard-write"])
    UserFactory(username="amparo")
    gm.visit(reverse("new_campaign"))
    gm.page.fill("[name=login]", "amparo")
    gm.page.fill("[name=password]", PASSWORD)
    gm.press("Sign in")
    gm.write("Title", "Niebla en el puerto")
    gm.press("Start the campaign")
    gm.follow("Campaign settings")
    gm.write("Point budget", "10")
    gm.press("Save the settings")
    gm.press("Invite players")
    gm.page.get_by_role("button", name="Copy the link").click()
    expect(gm.page.get_by_role("button", name="Copied")).to_be_visible()

    player.visit(gm.page.evaluate("navigator.clipboard.readText()"))
    player.page.fill("[name=username]", "greta")
    player.page.fill("[name=password1]", PASSWORD)
    player.page.fill("[name=password2]", PASSWORD)
    player.press("Create my account and join")
    player.write("Name", "Lourdes")
    player.unfold("Group-fight sheet")
    player.write("Fighting", "7")
    player.write("Health", "4")
    expect(player.page.get_by_text("11/10")).to_be_visible()
    expect(player.page.get_by_text("Over the budget")).to_be_visible()
    player.write("Fighting", "6")
    expect(player.page.get_by_text("Over the budget")).to_be_hidden()
    player.press("Send to the GM")

    gm.follow("Characters")
    gm.follow("Lourdes")
    gm.press("Approve the character")
    gm.follow("Characters")
    gm.follow("Lourdes")
    gm.follow("Change the sheet")
    gm.write("Reason", "A fall on the quay")
    gm.write("Health pool", "1")
    gm.page.get_by_label("Card to deal").select_option(index=1)
    gm.press("Save the changes")

    player.visit(player.page.url)
    expect(player.page.get_by_text("Health −3, leaving 1")).to_be_visible()
    expect(player.page.locator(".card")).to_have_count(1)
