"""Turns the demo's drawings into the WebP files of `static/demo`. Run `make pictures` after editing one."""

import shutil
from base64 import b64encode
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parents[1]


def main():
    font = b64encode((ROOT / "static/fonts/literata-latin-700-normal.woff2").read_bytes()).decode()
    face = f"font-family: Literata; font-weight: 700; src: url(data:font/woff2;base64,{font})"
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium) as browser:
        page = browser.new_page()
        for drawing in sorted((ROOT / "rolnegro/demo/drawings").glob("*.svg")):
            page.set_content(f"<style>@font-face {{ {face} }}</style>{drawing.read_text()}")
            page.evaluate("document.fonts.ready")
            pixels = Image.open(BytesIO(page.locator("svg").screenshot())).convert("RGB")
            pixels.save(ROOT / f"static/demo/{drawing.stem}.webp", quality=82, method=6)


if __name__ == "__main__":
    main()
