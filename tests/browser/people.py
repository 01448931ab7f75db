"""A person at a browser of their own. Every page that they reach is checked as it appears."""

import os
import re
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from axe_playwright_python.base import AxeResults
from axe_playwright_python.sync_playwright import Axe
from django.utils import translation
from playwright.sync_api import expect

from tests.waiting import SECONDS

PHONE = {"width": 360, "height": 740}
DESK = {"width": 1280, "height": 900}
AXE = f"{Axe().axe_script}; null"
# Describing every check that passed, and sending it here, takes longer than the checks do.
AUDIT = """axe.run({resultTypes: ["violations"], rules: {"target-size": {enabled: true}}})
    .then(({violations}) => ({violations}))"""
AWAIT_ANSWER = """() => {
    window.awaitsAnswer = true;
    for (const type of ["live:shown", "hashchange"]) addEventListener(type, () => (window.awaitsAnswer = false));
}"""
_shots = count(1)


def audit(page):
    page.evaluate(AXE)
    results = AxeResults(page.evaluate(AUDIT))
    assert not results.violations_count, results.generate_report()


@contextmanager
def answered(page):
    """Waits for what a press brings: another page, or this one once it has taken in the answer to its form."""
    page.evaluate(AWAIT_ANSWER)
    yield
    page.wait_for_function("() => !window.awaitsAnswer && document.readyState === 'complete'")


class Person:
    """They are told what to press in English, and look for it in their own language."""

    def __init__(self, browser, url, *, language="en", screen=DESK, scheme="light"):
        self.language, self.screen, self.logged, self.tolerated = language, screen, [], []
        self.context = browser.new_context(
            base_url=url, locale=language, viewport=screen, color_scheme=scheme
        )
        self.context.set_default_timeout(SECONDS * 1000)
        self.page = self.context.new_page()
        self.page.on("console", lambda message: message.type == "error" and self.logged.append(message.text))
        self.page.on("pageerror", lambda error: self.logged.append(error.message))

    @property
    def errors(self):
        return [error for error in self.logged if not any(text in error for text in self.tolerated)]

    def meets_error(self, text):
        """Waits for an error that the test has provoked, and takes it off the list."""
        if not any(text in error for error in self.logged):
            self.page.wait_for_event("console", lambda message: text in message.text)
        self.logged[:] = [error for error in self.logged if text not in error]

    def tolerate(self, *texts):
        """Ignores errors that the page's polls may or may not meet, whenever they come."""
        self.tolerated += texts

    def sign_in_as(self, client, url):
        cookies = [
            {"name": name, "value": cookie.value, "url": url} for name, cookie in client.cookies.items()
        ]
        self.context.add_cookies(cookies)

    def say(self, english, context=None):
        with translation.override(self.language):
            return translation.pgettext(context, english) if context else translation.gettext(english)

    def check(self):
        audit(self.page)
        assert self.page.evaluate("document.documentElement.scrollWidth") <= self.screen["width"], (
            self.page.url
        )
        assert self.errors == []
        if folder := os.environ.get("ROLNEGRO_TEST_SCREENSHOTS"):
            name = f"{next(_shots):02}-{self.screen['width']}-{re.sub(r'[^a-z]+', '-', self.page.title().lower())}"
            self.page.screenshot(path=Path(folder, f"{name[:40]}.png"), full_page=True, caret="initial")

    def visit(self, url):
        assert self.page.goto(url).ok
        self.check()

    def press(self, english, context=None, *, role="button"):
        with answered(self.page):
            self.page.get_by_role(role, name=self.say(english, context), exact=True).first.click()
        self.check()

    def follow(self, english):
        self.press(english, role="link")

    def unfold(self, english):
        self.page.locator("summary", has_text=self.say(english)).first.click()

    def fill(self, within="main", **fields):
        for name, value in fields.items():
            self.page.locator(within).locator(f"[name={name}]").first.fill(str(value))

    def write(self, label, value):
        self.page.get_by_label(self.say(label), exact=True).fill(value)

    def pick(self, name, value):
        self.page.locator(f"[name={name}][value='{value}']").first.check()

    def sees(self, text):
        """Without reloading. Coming back to the tab makes the page ask at once."""
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(self.page.locator("main")).to_contain_text(self.say(text))

    def does_not_see(self, text):
        assert text not in self.page.content()


def comes_back(player, button, message):
    player.page.get_by_role("button", name=player.say(button), exact=True).click()
    expect(player.page.get_by_role("alert")).to_contain_text(message)
    player.meets_error("422")
    player.check()
