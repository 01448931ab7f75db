import pytest
from axe_playwright_python.sync_playwright import Axe
from django.urls import reverse
from playwright.sync_api import expect

from tests.factories import PASSWORD, UserFactory


class Phone:
    """Every page that it lands on must fit 360 px and satisfy axe."""

    def __init__(self, context, errors):
        self.page = context.new_page()
        self.page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        self.page.on("pageerror", lambda error: errors.append(str(error)))

    def check(self):
        results = Axe().run(self.page)
        assert not results.violations_count, results.generate_report()
        assert self.page.evaluate("document.documentElement.scrollWidth") <= 360, self.page.url

    def visit(self, url):
        self.page.goto(url)
        self.check()

    def press(self, name, role="button"):
        with self.page.expect_navigation():
            self.page.get_by_role(role, name=name).click()
        self.check()

    def fill(self, label, value):
        self.page.get_by_label(label, exact=True).fill(value)


@pytest.fixture
def phones(browser, live_server):
    errors = []
    options = {"base_url": live_server.url, "locale": "en", "viewport": {"width": 360, "height": 740}}
    with (
        browser.new_context(**options, permissions=["clipboard-read", "clipboard-write"]) as light,
        browser.new_context(**options, color_scheme="dark") as dark,
    ):
        yield Phone(light, errors), Phone(dark, errors)
    assert errors == []


@pytest.mark.browser
@pytest.mark.django_db(transaction=True)
def test_from_a_new_campaign_to_an_approved_character(phones):
    gm, player = phones
    UserFactory(username="amparo")
    gm.visit(reverse("new_campaign"))
    gm.page.fill("[name=login]", "amparo")
    gm.page.fill("[name=password]", PASSWORD)
    gm.press("Sign in")
    gm.fill("Title", "Niebla en el puerto")
    gm.press("Start the campaign")
    gm.press("Campaign settings", "link")
    gm.fill("Point budget", "10")
    gm.press("Save the settings")
    gm.press("Invite players")
    gm.page.get_by_role("button", name="Copy the link").click()
    expect(gm.page.get_by_role("button", name="Copied")).to_be_visible()

    player.visit(gm.page.evaluate("navigator.clipboard.readText()"))
    player.page.fill("[name=username]", "greta")
    player.page.fill("[name=password1]", PASSWORD)
    player.page.fill("[name=password2]", PASSWORD)
    player.press("Create my account and join")
    player.fill("Name", "Lourdes")
    player.fill("Fighting", "7")
    player.fill("Health", "4")
    expect(player.page.get_by_text("11/10")).to_be_visible()
    expect(player.page.get_by_text("Over the budget")).to_be_visible()
    player.fill("Fighting", "6")
    expect(player.page.get_by_text("Over the budget")).to_be_hidden()
    player.press("Send to the GM")

    gm.press("Characters", "link")
    gm.press("Lourdes", "link")
    gm.press("Approve the character")
    gm.press("Change the sheet", "link")
    gm.fill("Reason", "A fall on the quay")
    gm.fill("Health pool", "1")
    gm.page.get_by_label("Card to deal").select_option(index=1)
    gm.press("Save the changes")

    player.visit(player.page.url)
    expect(player.page.get_by_text("Health −3, leaving 1")).to_be_visible()
    expect(player.page.locator(".card")).to_have_count(1)
