"""`make screenshots`: serves a fresh demo on loopback, and takes the manual's pictures into docs/images."""

import argparse
import io
import shutil
import sys
import tempfile
from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.benchmarks.servers import ROOT, Site

FOLDER = ROOT / "docs" / "images"
CAMPAIGN = "Los muertos no pagan la luz"
MARGIN = 12


@dataclass(frozen=True)
class Shot:
    """What `seat` sees after following `links` from the campaign's page, scrolled to the text `start`.

    With a selector in `part`, the picture is of that element alone.
    """

    name: str
    seat: str
    links: tuple[str, ...]
    width: int
    height: int
    start: str = ""
    scale: int = 1
    scheme: str = "light"
    part: str = ""
    fill_in: Callable | None = None


def go_to_the_turn(page):
    page.get_by_role("link", name="Your turn").click()


def whisper(page):
    page.locator("summary", has_text="Only write").click()
    page.locator("#composer").get_by_text("Readers", exact=True).click()
    page.get_by_label("Only some characters").check()
    page.locator("#composer [name=recipients]").and_(page.get_by_label("Lourdes")).check()
    page.locator("#composer").get_by_role("textbox").first.fill("—No te fíes de Héctor.")


def type_dice(page):
    page.locator("summary", has_text="Only write").click()
    page.click("#tool-dice summary")
    page.wait_for_selector(".free-dice")
    dice, difficulty = page.locator("#dice1-typed input").all()
    dice.fill("2d6+2")
    difficulty.fill("9+")
    page.get_by_text("Difficulty:").and_(page.locator("#dice1-reading *")).wait_for()


SHOTS = (
    Shot("scene", "greta", ("El último tranvía",), 1160, 870, start="Me quito el reloj"),
    Shot("phone", "greta", ("El último tranvía",), 390, 870, scale=2, scheme="dark", fill_in=go_to_the_turn),
    Shot("panel", "director", ("Panel",), 1160, 1000),
    Shot("gunfight", "mariejane", ("La casa de socorro",), 1160, 890, start="Round 1"),
    Shot("chase", "espectador", ("Tarifa nocturna",), 1160, 788, start="Cycle 1"),
    Shot("character", "jeanpol", ("Characters", "Jean Pol"), 760, 985),
    Shot("secret", "greta", ("El último tranvía",), 600, 950, part="#composer", fill_in=whisper),
    Shot("dice", "greta", ("El último tranvía",), 600, 900, part=".free-dice", fill_in=type_dice),
    Shot("orders", "mariejane", ("Characters", "Marie Jane", "Standing orders"), 600, 760),
    Shot("table", "director", ("Members",), 600, 620),
    Shot("tools", "director", ("Un recibo a nombre del difunto",), 600, 900, part="#tools"),
    Shot(
        "pace", "director", ("Members", "Campaign settings"), 600, 900, part="section:has([name=pace_hours])"
    ),
    Shot("round", "director", ("La casa de socorro",), 600, 1100, part="[id^=board-]"),
    Shot("story", "director", ("Panel", "The story moves on"), 600, 572),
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


def picture_of(page, selector):
    """With a margin, and no taller than the window."""
    page.evaluate("scrollTo(0, 0)")
    box = page.locator(selector).bounding_box()
    clip = {
        "x": box["x"] - MARGIN,
        "y": box["y"] - MARGIN,
        "width": box["width"] + 2 * MARGIN,
        "height": min(box["height"] + 2 * MARGIN, page.viewport_size["height"]),
    }
    return page.screenshot(clip=clip, full_page=True)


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
        if shot.fill_in:
            shot.fill_in(page)
        return picture_of(page, shot.part) if shot.part else page.screenshot()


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
