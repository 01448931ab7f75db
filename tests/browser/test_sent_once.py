"""Going back and sending again, and a double tap, in browsers that remember pages in different ways."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from rolnegro.accounts.models import User
from rolnegro.campaigns.models import Invitation, Role
from rolnegro.members.actions.inviting import invite
from rolnegro.scenes.models import Post, Scene
from tests.accounts.people import PASSWORD
from tests.browser.people import answered
from tests.conftest import FRUGAL, need
from tests.factories import by
from tests.play.table import GM, Table
from tests.waiting import eventually

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]

SEND = "main form[method=post]:has([name=title]) .button--primary, #composer .button--primary"


@pytest.fixture(scope="module")
def caching_browser(browser):
    """Playwright turns the back-forward cache off, and people have it on."""
    options = {"args": [*FRUGAL, "--enable-bfcache"], "ignore_default_args": ["--disable-back-forward-cache"]}
    chromium = browser.browser_type.launch(executable_path=need("browser"), **options)
    yield chromium
    chromium.close()


@pytest.fixture
def open_page(live_server):
    contexts = []

    def open_in(browser, client=None, *, scripts):
        contexts.append(browser.new_context(base_url=live_server.url, java_script_enabled=scripts))
        for name, cookie in client.cookies.items() if client else ():
            contexts[-1].add_cookies([{"name": name, "value": cookie.value, "url": live_server.url}])
        return contexts[-1].new_page()

    yield open_in
    for context in contexts:
        context.close()


def send(page, scripts, **typed):
    for name, words in typed.items():
        page.locator(f"[name={name}]").first.click()
        page.keyboard.type(words)
    with answered(page) if scripts else page.expect_navigation():
        page.click(SEND)


def go_back(page):
    """A page that comes out of the cache is not loaded, so there is no load to wait for."""
    page.go_back(wait_until="commit")
    page.wait_for_selector(SEND)
    assert eventually(lambda: page.evaluate("document.readyState") == "complete")


@pytest.mark.parametrize("scripts", [True, False], ids=["scripts", "no scripts"])
@pytest.mark.parametrize("kind", ["browser", "caching_browser"])
def test_back_and_send_doubles_nothing_and_a_repeat_that_is_meant_goes_through(
    request, open_page, kind, scripts
):
    table = Table()
    page = open_page(request.getfixturevalue(kind), table.client(GM), scripts=scripts)
    scene, posts = table.url("scene", table.scene), Post.unfiltered.filter(body__contains="Llueve.")

    arrivals = set()

    for address, typed, made in [
        (scene, {"body": "Llueve."}, posts),
        (table.url("new_scene"), {"title": "El muelle"}, Scene.objects.filter(title="El muelle")),
    ]:
        page.goto(address)
        send(page, scripts, **typed)
        if scripts and address == scene:
            # It was sent in place, so there is no page to go back from yet.
            page.goto(table.url("characters"))
        go_back(page)
        arrivals.add(page.evaluate("performance.getEntriesByType('navigation')[0].type"))
        send(page, scripts)
        assert made.count() == 1
    assert ("navigate" in arrivals) == (kind == "caching_browser"), (
        "a page from the cache is as it first came"
    )

    page.goto(scene)
    send(page, scripts, body="Llueve.")
    if not scripts:
        page.get_by_role("button", name="Send it a second time").click()
    expect(page.locator("article", has_text="Llueve.")).to_have_count(2)


@pytest.mark.parametrize("scripts", [True, False], ids=["scripts", "no scripts"])
def test_a_double_tap_on_joining_ends_at_the_table(browser, open_page, scripts):
    table = Table()
    link = Invitation.objects.get(key=invite(by(table.members[GM]), Role.GM))
    page = open_page(browser, scripts=scripts)
    page.goto(reverse("invitation", args=[link.token]))
    for name, value in {"username": "ivo", "password1": PASSWORD, "password2": PASSWORD}.items():
        page.fill(f"[name={name}]", value)
    page.route(page.url, lose_the_first_answer(page), times=1)

    with page.expect_event("requestfailed"):
        page.locator("main .button--primary").click()
    page.locator("main .button--primary").click()

    page.wait_for_url(f"**{table.url('campaign')}")
    assert User.objects.get(username="ivo").memberships.get().is_gm


def lose_the_first_answer(page):
    def lose(route):
        cookies = page.context.cookies()
        route.fetch(max_redirects=0)
        page.context.clear_cookies()
        page.context.add_cookies(cookies)
        route.abort("aborted")

    return lose
