"""Only a small set of markup is stored, and plain text stays text."""

import re
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rolnegro.common.richtext.cleaning import TAGS, cleaned
from rolnegro.common.richtext.nesting import is_too_deep
from rolnegro.common.richtext.plain import as_html, to_text

REL = 'rel="noopener noreferrer nofollow"'
FOREIGN = ["div", "strong", "em", "h1", "thead", "caption", "aside", "script", "style", "svg"]
NAMES = st.sampled_from([*sorted(TAGS), *FOREIGN])
ATTRIBUTES = st.sampled_from(
    [
        "",
        ' start="3" colspan="2" rowspan="x"',
        " onclick=alert(1)",
        ' style="color:red"',
        ' href="https://example.com/?a=<b>"',
        ' href=" java\tscript:alert(1)"',
        ' src="/images/abc/" alt="</p><em>"',
        ' src="//example.com/a.png" title=x',
    ]
)
PIECES = (
    st.builds("<{}{}>".format, NAMES, ATTRIBUTES)
    | st.builds("</{}>".format, NAMES)
    | st.sampled_from(["sí", " ", "\n", "<", ">", '"', "&nbsp;", "&lt;", "<!--", "-->"])
)
soups = st.lists(PIECES, max_size=30).map("".join)
texts = st.lists(
    st.text(max_size=4)
    | st.sampled_from(["<b>", "&amp;", "\n", " ", "https://a.es/?b&c", "www.a.es", ")", '"'])
).map("".join)


@given(soups)
def test_cleaning_twice_is_cleaning_once(soup):
    assert cleaned(cleaned(soup)) == cleaned(soup)


@given(soups)
def test_no_script_style_or_handler_gets_through(soup):
    allowed = {
        "href": "https://.*",
        "src": "/images/abc/",
        "alt": "[^<>]*",
        "rel": "noopener.*",
        "loading": "lazy",
        "start": "3",
        "colspan": "2",
    }

    class Checker(HTMLParser):
        def handle_starttag(self, tag, attrs):
            assert tag in TAGS
            for name, value in attrs:
                assert re.fullmatch(allowed[name], value)

    Checker().feed(cleaned(soup))


@given(texts)
def test_plain_text_comes_back_the_same_but_for_spare_blank_lines(text):
    assert to_text(as_html(text)) == re.sub(r"\n{3,}", "\n\n", text.strip())


@pytest.mark.parametrize(
    ("sent", "stored"),
    [
        ("<div><strong>a</strong><em>b</em><br></div>", "<p><b>a</b><i>b</i><br></p>"),
        ("<p>Balas: <s>6</s>4</p><p><s> </s></p>", "<p>Balas: <s>6</s>4</p>"),
        ("<div><div>a</div><div><br></div><p>b</p></div>", "<p>a</p><p><br></p><p>b</p>"),
        ("<p><br></p><p> </p><p>a  b<br><br>c</p><p><br></p><p><u> </u></p>", "<p>a  b<br><br>c</p>"),
        ("<h1>a</h1><h6><del>b</del></h6><hr>", "<h3>a</h3><h4><s>b</s></h4><hr>"),
        (
            '<ol start="1"><li>a</li></ol><ol start="7" type="a"><li><p>b</p></li></ol>',
            '<ol><li>a</li></ol><ol start="7"><li><p>b</p></li></ol>',
        ),
        (
            '<table><caption>a</caption><thead><tr><th colspan="2">b<tbody><tr><td rowspan="0">c<td colspan="1">',
            '<p>a</p><table><tbody><tr><th colspan="2">b</th></tr><tr><td>c</td><td></td></tr></tbody></table>',
        ),
        ('<p>a</p><aside data-for="k"><p>secreto</p></aside>', "<p>a</p>"),
        ("<p><br></p><p><b>&nbsp;</b></p><ul><li></li></ul>", ""),
        ('<p><a href="/accounts/">a</a><a href="//a.es">b</a><a href="javascript:c">c</a></p>', "<p>abc</p>"),
        ('<p><img src="https://example.com/a.png" alt="a"></p>', ""),
        ('<p><img src="/images/abc/" alt=""></p>', '<p><img src="/images/abc/" alt="" loading="lazy"></p>'),
    ],
)
def test_what_is_stored(sent, stored):
    assert cleaned(sent) == stored


def test_plain_text_keeps_its_blank_lines_and_its_dialogue():
    assert as_html("\n- Uno\n- Dos\n\nTres\n\n\n\nCuatro\n\n\n") == (
        "<p>- Uno<br>- Dos</p><p>Tres</p><p><br></p><p><br></p><p>Cuatro</p>"
    )


def test_addresses_in_plain_text_become_links_without_the_punctuation_around_them():
    html = as_html("(www.a.es), https://a.es/b_(c)?d&e.")
    assert html == (
        f'<p>(<a href="https://www.a.es" {REL}>www.a.es</a>), '
        f'<a href="https://a.es/b_(c)?d&amp;e" {REL}>https://a.es/b_(c)?d&amp;e</a>.</p>'
    )
    assert cleaned(html) == html


@pytest.mark.parametrize(
    "level", ["<blockquote>", "<div></b>", "<div><!--</div>-->", '<div title="></div>">']
)
def test_fifty_levels_are_the_most(level):
    assert not is_too_deep(level * 50)
    assert is_too_deep(level * 51)


def test_length_is_not_depth():
    assert not is_too_deep("<p><b>a</b><br></p>" * 200 + "<p>a" * 200)
