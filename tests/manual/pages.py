"""The README and the pages under docs/, as the tests read them."""

import re
from functools import cache
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
README = ROOT / "README.md"
DOCS = ROOT / "docs"
PAGES = [README, *sorted(DOCS.rglob("*.md"))]


def text(page):
    return page.read_text(encoding="utf-8")


@cache
def tokens(page):
    """Its blocks, each followed by the spans inside it."""
    blocks = MarkdownIt().enable("table").parse(text(page))
    return [token for block in blocks for token in (block, *(block.children or ()))]


def code(page):
    return [token.content for token in tokens(page) if token.type in {"code_block", "fence", "code_inline"}]


def table(page, first_header):
    """The rows of the one table that starts so, headers included."""
    [found] = re.findall(rf"^\| {re.escape(first_header)} \|.*\n(?:\|.*\n)+", text(page), re.MULTILINE)
    headers, _, *rows = ([cell.strip() for cell in line.split("|")[1:-1]] for line in found.splitlines())
    return [headers, *rows]
