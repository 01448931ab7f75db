"""What a paste keeps and what it leaves out. `test_every_engine.py` pastes a whole document from each program."""

import base64
import re

import pytest
from hypothesis import given
from playwright.sync_api import expect

from rolnegro.common.richtext.cleaning import BLANK_LINE, LINK_REL, cleaned
from rolnegro.common.richtext.plain import to_text
from tests.browser.clipboards import KEPT, html_from
from tests.browser.people import PHONE
from tests.browser.tabs import BOX, FIELD, PAGE
from tests.browser.test_editor import paste, picture, send
from tests.browser.writer import Writer
from tests.common.richtext.documents import documents, seeded
from tests.play.table import Table

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]

CONVERT = """async (html) => {
  const [{ converted }, { Clipboard }] = await Promise.all(
    ["blocks", "clipboard"].map((name) => import(`/static/js/editor/pastes/${name}.js`)),
  );
  return converted(new Clipboard(html), "https://rol.example").markup;
}"""
COPY_WITH_A_PICTURE = """([formats, png]) => {
  const picture = new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))], { type: "image/png" });
  return navigator.clipboard.write([new ClipboardItem({ ...formats, "image/png": picture })]);
}"""
TIME_THE_PASTE = """() => {
  addEventListener("paste", () => performance.mark("pasting"), true);
  addEventListener("paste", () => (window.took = performance.measure("paste", "pasting").duration));
}"""


def word_item(marker, words, level=1, tag="p"):
    marker = f"<span style='mso-list:Ignore'>{marker}&nbsp; </span>"
    return f"<{tag} style='mso-list:l0 level{level} lfo1'>{marker}{words}</{tag}>"


def items(*words):
    return "".join(f"<li><p>{one}</p></li>" for one in words)


EXAMPLES = {
    # Lists.
    word_item("c)", "x") + word_item("d)", "y"): f'<ol start="3">{items("x", "y")}</ol>',
    word_item("1.", "x") + word_item("1.", "y"): f"<ol>{items('x')}</ol><ol>{items('y')}</ol>",
    word_item("2.4.", "x", level=2) + word_item("§", "y"): (
        f'<ol start="4">{items("x")}</ol><ul>{items("y")}</ul>'
    ),
    word_item("—", "Hola"): "<p>— Hola</p>",
    word_item("2.", "Armas", tag="h1"): "<h3>2. Armas</h3>",
    '<ol><li>x<li value="7">y<li>z</ol>': f'<ol>{items("x")}</ol><ol start="7">{items("y", "z")}</ol>',
    '<div><ol><li data-aria-level="1">x</ol></div><div><ul><li data-aria-level="2">y</ul></div>'
    '<div><ol start="2"><li data-aria-level="1">z</ol></div>': (
        f"<ol><li><p>x</p><ul>{items('y')}</ul></li>{items('z')}</ol>"
    ),
    # Lines and spaces.
    "<div>x</div><div><br></div><div>y<br><br></div>": f"<p>x</p>{BLANK_LINE}<p>y<br></p>",
    "<pre>x\n\n  y</pre>": "<p>x<br><br>  y</p>",
    "<p> <b>x </b> <i> y</i> 9&nbsp;km </p><p></p>": "<p><b>x </b><i>y</i> 9\u00a0km</p>",
    "10<sup>2</sup> y 1<sup>er</sup>": "<p>10² y 1er</p>",
    # Headings and quotations.
    '<p class=MsoTitle>x</p><h1>y</h1><p role="heading" aria-level="2">z</p>': "<h3>x</h3><h4>y</h4><h4>z</h4>",
    "<h4>x</h4>": "<h4>x</h4>",
    "<blockquote><cite>Greta</cite><p>x</p></blockquote>": "<blockquote><cite>Greta</cite><p>x</p></blockquote>",
    "<blockquote><cite>Reme</cite>x</blockquote><blockquote>y</blockquote>": (
        "<blockquote><cite>Reme</cite><p>x</p></blockquote><blockquote><p>y</p></blockquote>"
    ),
    "<details><summary>x</summary>y</details>": "<details><summary>x</summary><p>y</p></details>",
    # Tables.
    "<table><tr><td><b>7</b></td></tr></table>": "<p><b>7</b></p>",
    "<tr><th><b>x</b><td rowspan=9>y": "<table><tbody><tr><th><p>x</p></th><td><p>y</p></td></tr></tbody></table>",
    "<table><caption>x</caption></table>": "<p>x</p>",
    # What is left out.
    '<a href="javascript:alert(1)" onclick="alert(1)">x</a> <a href="#_ftn1">[1]</a>': "<p>x [1]</p>",
    '<base href="/x/"><script>alert(1)</script><iframe src="/x"></iframe><p hidden>x</p>y': "<p>y</p>",
    '<font color="red" size="7">&lt;b&gt; style="x"</font>': '<p>&lt;b&gt; style="x"</p>',
    '<img src="https://rol.example/images/a1/" alt="x"><img src="https://else.example/images/a2/">': (
        '<p><img src="/images/a1/" alt="x"></p>'
    ),
}


@pytest.fixture
def greta(person):
    table = Table()
    greta = person(table.client("Greta"), screen=PHONE)
    greta.page.goto(table.url("scene", table.scene))
    greta.page.click(FIELD)
    expect(greta.page.locator(PAGE).first).to_be_focused()
    return greta


def holds(page, value):
    expect(page.locator(FIELD).first).to_have_value(value)


def empty(page):
    page.keyboard.press("Control+a")
    page.keyboard.press("Delete")
    holds(page, "")


def test_html_becomes_what_a_post_can_hold_and_loses_no_word(greta):
    assert {html: greta.page.evaluate(CONVERT, html) for html in EXAMPLES} == EXAMPLES

    @seeded
    @given(documents())
    def keeps_the_words_of(document):
        markup = greta.page.evaluate(CONVERT, document)
        before, after = (re.sub(r"\s", "", to_text(one)) for one in (document, cleaned(markup)))
        assert after == before

    keeps_the_words_of()
    assert greta.errors == []


def test_a_paste_joins_its_line_fetches_nothing_and_is_posted_as_it_is_shown(greta):
    page, asked = greta.page, []
    page.on("request", lambda request: asked.append(request.url))

    page.keyboard.type("Voy .")
    page.keyboard.press("ArrowLeft")
    paste(page, "<h2>al <i>faro</i></h2>", "al faro")
    holds(page, "<!--rich--><p>Voy al <i>faro</i>.</p>")

    page.keyboard.press("Control+a")
    paste(page, '<img src="https://pictures.invalid/faro.png">', "")
    expect(page.locator(BOX).first).to_contain_text("Pictures in pasted text are left out.")
    holds(page, "<!--rich--><p>Voy al <i>faro</i>.</p>")
    greta.check()
    paste(page, "<canvas></canvas>", "Sólo texto")
    holds(page, "Sólo texto")

    empty(page)
    paste(page, html_from("word"), "El faro")
    holds(page, f"<!--rich-->{KEPT['word']}")
    assert send(greta).replace(f' rel="{LINK_REL}"', "") == KEPT["word"]
    assert [url for url in asked if not url.startswith("http://localhost")] == []
    assert greta.errors == []


def test_cells_that_come_with_a_picture_are_a_table_and_a_picture_alone_is_uploaded(greta):
    page, png = greta.page, base64.b64encode(picture("")["buffer"]).decode()
    greta.context.grant_permissions(["clipboard-read", "clipboard-write"])

    def paste_with_a_picture(html, text):
        page.evaluate(COPY_WITH_A_PICTURE, [{"text/html": html, "text/plain": text}, png])
        page.keyboard.press("Control+v")

    paste_with_a_picture("<table><tr><td></td><td></td></tr></table>", "\t")
    expect(page.locator(f"{PAGE} td")).to_have_count(2)
    paste_with_a_picture("<table><tr><td>Sable</td><td>2</td></tr></table>", "Sable\t2")
    expect(page.locator(f"{PAGE} td").last).to_have_text("2")
    expect(page.locator(f"{PAGE} table")).to_have_count(1)

    empty(page)
    address = "https://pictures.invalid/faro.png"
    paste_with_a_picture(f'<img src="{address}">', address)
    holds(page, re.compile(r'^<!--rich--><p><img src="/images/\w+/" alt="Image"></p>$'))


def test_what_is_pasted_into_a_passage_stays_secret(greta):
    writer = Writer(greta.page)
    gm, russian = '<aside data-for="">{}</aside>'.format, '<aside data-language="ru">{}</aside>'.format

    writer.start_with(gm("<p><br></p>"))
    greta.page.click(f"{PAGE} aside p")
    paste(greta.page, html_from("excel"), "Botín")
    assert writer.value == gm(KEPT["excel"])

    writer.start_with(f"<p>uno</p><p>dos</p>{russian('<p>tres</p>')}<p>cuatro</p>")
    writer.press("Control+a", "Control+c")
    writer.start_with(gm("<p>cero</p>"))
    greta.page.click(f"{PAGE} aside p")
    writer.press("Control+v")
    assert writer.value == (
        gm("<p>cero</p>") + gm("<p>uno</p><p>dos</p>") + russian("<p>tres</p>") + gm("<p>cuatro</p>")
    )


def test_a_huge_paste_is_quick(greta):
    page, html = greta.page, html_from("docs")
    page.evaluate(TIME_THE_PASTE)

    paste(page, html * 200, "El molino")

    expect(page.locator(f"{PAGE} table")).to_have_count(200)
    assert page.evaluate("took") < 10_000
