"""The real `serve --demo`, visited in Chromium."""

import pytest

from tests.browser.people import answered, audit
from tests.demo.pages import FIRST_AID, TRAM
from tests.hosting.server import serving


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with serving("serve", "--demo", data=tmp_path_factory.mktemp("data")) as site:
        yield site


@pytest.fixture
def page(site, browser):
    origin = f"http://127.0.0.1:{site.port}"
    with browser.new_context(base_url=origin, locale="en", viewport={"width": 360, "height": 740}) as context:
        yield context.new_page()


def take(page, seat):
    with page.expect_navigation():
        page.locator(f".seats__seat[value={seat}]").click()


def test_it_starts_and_seats_a_visitor(site):
    visitor = site.visitor()
    assert "Join a group fight" in visitor.get("/").text
    assert (
        "Los muertos no pagan la luz"
        in visitor.submit("/accounts/login/", login="lourdes", password="demo").text
    )


@pytest.mark.browser
def test_the_switcher_fits_a_phone(page):
    page.goto("/")
    audit(page)
    for seat in ("espectador", "mariejane"):
        page.locator(".seats summary").click()
        take(page, seat)
        assert page.locator(".seats__row").bounding_box()["height"] == 44
    page.get_by_role("heading", name=FIRST_AID).wait_for()
    page.locator(".seats summary").click()
    boxes = [seat.bounding_box() for seat in page.locator(".seats__seat").all()]
    assert len(boxes) == 12
    assert all(min(box["width"], box["height"]) >= 44 for box in boxes)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    audit(page)


@pytest.mark.browser
def test_one_person_plays_the_waiting_fight_to_its_end(page):
    page.goto("/")
    page.get_by_role("button", name="Join a group fight").click()
    page.get_by_role("heading", name=TRAM).wait_for()

    # The dice are real, so follow the dots. The longest fight has 3 decisions, then 3 for each fighter.
    awaited = page.locator(".seats__row > .seats__seat:has(.seats__dot)")
    for _ in range(12):
        page.wait_for_load_state()
        if not awaited.count():
            break
        take(page, awaited.first.get_attribute("value"))
        form = page.locator("form.ruling:visible, #turn form").first
        for text in form.locator("textarea:visible").all():
            text.fill("A por la maleta.")
        for choice in form.locator("input[type=radio]:visible").all()[-1:]:
            choice.check()
        with answered(page):
            form.locator(".button--primary").first.click()
        page.reload()

    assert awaited.count() == 0
    # Each took the highest spend on offer, and with those no dice can lose.
    assert page.locator(".verdict__word").text_content() == "Victory"


@pytest.mark.browser
def test_the_last_of_the_seats_menu_can_be_tapped_over_the_scenes_bar(page):
    page.goto("/")
    page.get_by_role("button", name="Shoot it out").click()
    page.get_by_role("heading", name=FIRST_AID).wait_for()
    page.locator(".seats summary").click()
    link = page.get_by_role("link", name="Things to try")
    box = link.bounding_box()
    page.set_viewport_size({"width": 360, "height": round(box["y"] + box["height"])})
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.get_by_role("heading", name="Try Rol Negro").wait_for()
