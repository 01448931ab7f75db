"""`make screenshots`: serves a fresh demo on loopback, and takes the manual's pictures into docs/images."""

import argparse
import io
import shutil
import sys
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.benchmarks.servers import ROOT, Site

FOLDER = ROOT / "docs" / "images"
CAMPAIGN = "Los muertos no pagan la luz"


@dataclass(frozen=True)
class Shot:
    """What `seat` sees after following `links` from the campaign's page, scrolled to the text `start`."""

    name: str
    seat: str
    links: tuple[str, ...]
    width: int
    height: int
    start: str = ""
    scale: int = 1
    scheme: str = "light"


SHOTS = (
    Shot("scene", "greta", ("El último tranvía",), 1160, 830),
    Shot("phone", "greta", ("El último tranvía",), 390, 870, scale=2, scheme="dark"),
    Shot("panel", "director", ("Panel",), 1160, 1000),
    Shot("gunfight", "mariejane", ("La casa de socorro",), 1160, 890, start="Round 1"),
    Shot("chase", "espectador", ("Tarifa nocturna",), 1160, 788, start="Cycle 1: Driving"),
    Shot("character", "jeanpol", ("Characters", "Jean Pol"), 760, 985),
)


@contextmanager
def demo(port):
    with tempfile.TemporaryDirectory() as folder:
        site = Site(scale=None, folder=Path(folder, "data"), port=port)
        try:
            site.start(sys.executable, "manage.py", "serve", "--demo", "--port", str(port))
            yield site.origin
        finally:
            site.stop()


def follow(page, text):
    page.goto(page.get_by_role("link", name=text).first.get_attribute("href").partition("#")[0])


def take(shot, browser, origin):
    with browser.new_context(
        base_url=origin,
        locale="en",
        viewport={"width": shot.width, "height": shot.height},
        device_scale_factor=shot.scale,
        color_scheme=shot.scheme,
    ) as context:
        page = context.new_page()
        page.goto("/accounts/login/")
        page.fill("[name=login]", shot.seat)
        page.fill("[name=password]", "demo")
        with page.expect_navigation():
            page.press("[name=password]", "Enter")
        for text in (CAMPAIGN, *shot.links):
            follow(page, text)
        page.locator(".seats").evaluate("bar => bar.remove()")
        page.evaluate("document.fonts.ready")
        if shot.start:
            post = page.locator("article", has_text=shot.start).first
            post.evaluate("post => scrollBy(0, post.getBoundingClientRect().top + 1)")
        return page.screenshot()


def save(picture, path):
    """With 256 colours a page looks the same, and weighs a third."""
    Image.open(io.BytesIO(picture)).convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE).save(
        path, optimize=True
    )


def main():
    parser = argparse.ArgumentParser(prog="make screenshots ARGS=", description=__doc__)
    parser.add_argument("--port", type=int, default=8220, help="of the demo (default: %(default)s)")
    port = parser.parse_args().port
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    if not chromium:
        parser.error("It needs `chromium-headless-shell` or `chromium` on PATH.")
    with demo(port) as origin, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        for shot in SHOTS:
            save(take(shot, browser, origin), FOLDER / f"{shot.name}.png")


if __name__ == "__main__":
    main()
