import re

import pytest
from defusedxml.ElementTree import fromstring, tostring
from hypothesis import given, settings
from hypothesis import strategies as st

from rolnegro.common.richtext.cleaning import TAGS, cleaned
from rolnegro.transfer.book.xhtml import for_a_book
from tests.common.richtext.documents import documents, seeded

IMAGES = {"/images/a/": "a.jpg"}
BLOCKS = {"p", "div", "blockquote", "ul", "ol", "li", "h3", "h4", "hr", "table"}
ROWS = {"table": {"tbody"}, "tbody": {"tr"}, "tr": {"th", "td"}}


@pytest.mark.parametrize(
    ("markup", "written"),
    [
        ("<p>a&nbsp;b<br>c\x0b\uffff &amp; &lt;d&gt;</p>", "<p>a\xa0b<br/>c &amp; &lt;d&gt;</p>"),
        ('<img src="/images/a/" alt="x"><img src="/images/b/">', '<img src="a.jpg" alt="x"/>'),
        (
            '<a href="/c/a/">see</a><p class="screen-only"><a>Log</a></p><button>Go</button>',
            "<span>see</span>",
        ),
        (
            "<details><summary>a</summary>b</details>",
            '<div class="fold"><div class="fold__title">a</div>b</div>',
        ),
        ("<b><p>a</p></b>", '<b><span class="line">a</span></b>'),
        ("<ul>a<li>b</li></ul><li>c", "<ul><li>a</li><li>b</li></ul><div>c</div>"),
        ('<div class="rules">\n <svg><circle /></svg></div>', ""),
    ],
)
def test_markup_becomes_a_books(markup, written):
    assert for_a_book(markup, IMAGES) == written


@seeded
@given(documents())
def test_a_book_has_all_of_a_text_but_its_links_and_folds(document):
    def tree(markup):
        return tostring(fromstring(f"<div>{markup}</div>"))

    expected = re.sub(r"<(/?)a\b[^<>]*>", r"<\1span>", re.sub("<([bh]r)>", r"<\1/>", document))
    for tag, name in {"details": "fold", "summary": "fold__title"}.items():
        expected = expected.replace(f"<{tag}>", f'<div class="{name}">').replace(f"</{tag}>", "</div>")
    assert tree(for_a_book(document, {})) == tree(expected.replace("&nbsp;", "\xa0"))


PIECES = [f"<{end}{tag}>" for tag in sorted(TAGS) for end in ("", "/")]
PIECES += ["&nbsp;", "&#1;", "\x0c", "]]>", "a", '<img src="/images/a/" alt="\x01&quot;">']


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=30))
def test_whatever_was_typed_is_well_formed_and_well_nested(pieces):
    for element in fromstring(f"<div>{for_a_book(cleaned(''.join(pieces)), IMAGES)}</div>").iter():
        children = {child.tag for child in element}
        if element.tag in {"ul", "ol"}:
            assert children <= {"li"}
            assert not element.text
        elif element.tag in ROWS:
            assert children <= ROWS[element.tag]
        elif element.tag in {"div", "blockquote", "li", "th", "td"}:
            assert "li" not in children
        else:
            assert not children & BLOCKS
