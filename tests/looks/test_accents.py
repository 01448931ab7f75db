"""Every accent keeps WCAG AA's 4.5 to 1 wherever the site puts it, going by the style sheets themselves."""

import re
from pathlib import Path

import pytest

from rolnegro.campaigns.accents import Accent

CSS = Path(__file__).parents[2] / "static/css"
GROUNDS = ("page", "raised", "sunken", "accent-wash")
PAIRS = [
    *((ink, ground) for ink in ("accent", "danger", "ink", "faint") for ground in GROUNDS),
    ("on-accent", "accent"),
    ("accent-on-cover", "cover"),
]


def colours(accent, dark):
    """The colours of a page with this accent, by role."""
    found = {}
    for sheet in "theme.css", "looks/accents.css":
        always, in_the_dark = (CSS / sheet).read_text().split("prefers-color-scheme: dark")
        for selector, rules in re.findall(r"([^{}]*)\{([^{}]*)\}", always + in_the_dark * dark):
            if selector.strip().endswith((":root", "[data-accent]", f'[data-accent="{accent}"]')):
                found |= re.findall(r"--([\w-]+): (?:var\(--)?([#\w-]+)\)?;", rules)
    return {role: found.get(value, value) for role, value in found.items()}


def contrast(*pair):
    def luminance(colour):
        parts = (part / 255 for part in bytes.fromhex(colour[1:]))
        linear = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts)
        return sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    darker, lighter = sorted(map(luminance, pair))
    return (lighter + 0.05) / (darker + 0.05)


def test_the_formula_agrees_with_known_ratios():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#777777", "#ffffff") < 4.5 < contrast("#767676", "#ffffff")


@pytest.mark.parametrize("dark", [False, True], ids=["light", "dark"])
def test_every_accent_is_its_own_and_keeps_its_contrast(dark):
    pages = {accent: colours(accent, dark) for accent in Accent.values}
    assert len({page["accent"] for page in pages.values()}) == len(Accent)
    for accent, page in pages.items():
        assert [pair for pair in PAIRS if contrast(*map(page.get, pair)) < 4.5] == [], accent
