import re
from itertools import pairwise

from tests.manual.pages import DOCS, PAGES, README, tokens


def targets(page):
    for token in tokens(page):
        if token.type in {"link_open", "image"}:
            yield token.attrs.get("href") or token.attrs["src"]
        if token.type in {"html_block", "html_inline"}:
            yield from re.findall(r'(?:src|href)="([^"]+)"', token.content)


def links(page):
    """Those within the repository, each as a file and an anchor."""
    for target in targets(page):
        if not re.match(r"\w+:", target):
            path, _, anchor = target.partition("#")
            yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    """As GitHub makes them."""
    titles = [after.content for token, after in pairwise(tokens(page)) if token.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def test_every_link_anchor_and_image_resolves():
    broken = [
        f"{page.name}: {file.name}#{anchor}"
        for page in PAGES
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_the_readme_lists_every_page():
    assert set(DOCS.rglob("*.md")) - {file for file, _ in links(README)} == set()


def test_every_picture_is_shown():
    shown = {file for page in PAGES for file, _ in links(page) if file.suffix == ".png"}
    assert shown == set(DOCS.glob("images/*"))
