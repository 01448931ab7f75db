"""The editor, on a phone: what is typed, pasted and pressed is what is stored."""

import io

import pytest
from hypothesis import given, settings
from PIL import Image
from playwright.sync_api import expect

from rolnegro.common.forms.stories import StoryField, for_editing
from rolnegro.common.richtext.cleaning import BLANK_LINE, LINK_REL, image_keys
from rolnegro.common.richtext.plain import as_html
from rolnegro.scenes.models import Post
from tests.browser.people import PHONE, answered
from tests.browser.writer import Writer, use
from tests.common.richtext.documents import documents, seeded
from tests.play.table import GM, Table
from tests.waiting import eventually

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]

PASTE = """([html, text]) => {
  const copy = (event) => {
    event.clipboardData.setData("text/html", html);
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener("copy", copy, { once: true, capture: true });
  document.execCommand("copy");
}"""


def paste(page, html, text):
    page.evaluate(PASTE, [html, text])
    page.keyboard.press("Control+v")


def picture(name):
    data = io.BytesIO()
    Image.new("RGB", (900, 200), "gray").save(data, "PNG")
    return {"name": name, "mimeType": "image/png", "buffer": data.getvalue()}


@pytest.fixture
def table():
    return Table()


@pytest.fixture
def greta(person, table):
    return person(table.client("Greta"), screen=PHONE)


def send(greta):
    with answered(greta.page):
        greta.page.locator("#composer .button--primary").click()
    return Post.unfiltered.last().body


def test_pastes_and_the_toolbar_reach_the_post(table, greta):
    page, keys, held = greta.page, greta.page.keyboard, []
    box = page.locator("#composer .editor").first
    editor = box.locator(".editor__page")

    page.route("**/prosemirror*.js", lambda route: held.append(route))
    page.goto(table.url("scene", table.scene))
    assert held == []

    # Before the editor has arrived.
    box.locator("textarea").click()
    paste(page, "<p><b>- Alto</b>, dijo.</p><p>Nadie <i>vendrá</i></p>", "- Alto, dijo.\n\nNadie vendrá")
    keys.type("\n\nUno tres")
    for _ in "tres":
        keys.press("ArrowLeft")
    assert eventually(lambda: page.title() and held)  # Playwright calls a route only while it is being asked.
    held.pop().continue_()
    expect(editor).to_be_focused()
    keys.type("dos ")
    keys.press("End")
    keys.press("Enter")

    keys.type("- guion\n* estrella\n1. uno @lóu")
    expect(box.get_by_role("option")).to_have_text(["Lourdes"])
    keys.type("\nven\n")
    use(box, "Dialogue")
    keys.type("Hola")
    expect(box.get_by_label("Dialogue")).to_have_attribute("aria-pressed", "true")
    use(box, "Dialogue")
    keys.type(", dice.\n")

    table.post(GM, "Truena.")
    greta.sees("Truena.")
    for name in ("Quotation", "Spoiler", "List"):
        use(box, name)
        keys.type(f"{name}\n\n")
    use(box, "Link")
    keys.type("javascript:alert(1)\n")
    expect(box).to_contain_text("neither a web address")
    box.get_by_label("address").fill("example.com/mapa")
    keys.type("\n\n")

    with page.expect_file_chooser() as chooser:
        use(box, "Image")
    chooser.value.set_files(picture("mapa.png"))
    expect(editor.locator("img[src]")).to_be_visible()
    keys.press("Enter")
    paste(page, "<p>Llueve <b><i>mucho</i></b></p><p><i>Otra vez</i></p>", "Llueve mucho\nOtra vez")
    expect(editor.get_by_text("Otra vez")).to_be_in_viewport()
    greta.check()

    # A cut and a paste within the editor lose nothing.
    keys.press("Control+a")
    keys.press("Control+x")
    expect(box.locator("textarea")).to_have_value("")
    keys.press("Control+v")
    expect(editor).to_contain_text("Otra vez")

    stored = send(greta)
    [image] = image_keys(stored)
    assert stored == (
        "<p><b>- Alto</b>, dijo.</p><p>Nadie <i>vendrá</i></p><p>Uno dos tres</p>"
        "<p>- guion</p><p>* estrella</p><p>1. uno @Lourdes ven</p><p><b>- Hola</b>, dice.</p>"
        "<blockquote><p>Quotation</p></blockquote>"
        "<details><summary>Spoiler</summary><p>Spoiler</p></details><ul><li><p>List</p></li></ul>"
        '<p><a href="https://example.com/mapa" rel="noopener noreferrer nofollow">example.com/mapa</a></p>'
        f'<p><img src="/images/{image}/" alt="Image" loading="lazy"></p>'
        "<p>Llueve <b><i>mucho</i></b></p><p><i>Otra vez</i></p>"
    )
    expect(page.locator(".post .mention")).to_have_text("@Lourdes")
    greta.check()


def test_markup_set_from_outside_survives_an_edit_and_a_refused_image(table, greta):
    page, quote = greta.page, "<blockquote><cite>Lourdes</cite><p>Ven.</p></blockquote>"
    box = page.locator("#composer .editor").first
    page.goto(table.url("scene", table.scene))
    box.locator("textarea").evaluate(
        "(field, value) => { field.value = value; field.dispatchEvent(new Event('story:set')); }",
        f"<!--rich-->{quote}<p>Voy</p>",
    )
    with page.expect_file_chooser() as chooser:
        box.get_by_role("button", name="Image").click()
    chooser.value.set_files({**picture("rota.png"), "buffer": b"not a picture"})
    expect(box.locator(".editor__status")).to_contain_text("rota.png: ")
    greta.meets_error("422")

    page.keyboard.type(" <ya>")
    assert send(greta) == f"{quote}<p>Voy &lt;ya&gt;</p>"


def test_struck_text_survives_an_edit(table, greta):
    table.post("Greta", "<!--rich--><p>Balas: <s>6</s>4</p>")
    page = greta.page
    page.goto(table.url("edit_post", Post.unfiltered.last().key))
    page.locator(".editor__page").first.click()
    page.keyboard.press("End")
    page.keyboard.type(" y recargo")
    with answered(page):
        page.locator("main .button--primary").click()
    assert Post.unfiltered.last().body == "<p>Balas: <s>6</s>4 y recargo</p>"
    expect(page.locator(".prose s")).to_have_css("text-decoration-line", "line-through")


def test_what_the_writer_sees_is_posted(table, greta):
    greta.page.goto(table.url("scene", table.scene))
    writer = Writer(greta.page)
    assert len({one.bounding_box()["y"] for one in writer.box.locator(".editor__tools button").all()}) == 1
    writer.type("uno")
    writer.press("Shift+Enter")
    writer.type("dos\n\n\ntres  y")
    assert writer.field.input_value() == "uno\ndos\n\n\n\ntres  y"

    writer.type("\n")
    writer.use("Bold")
    writer.type("- Alto\n- Ya")
    writer.use("Bold")
    writer.type("\nCalla.\n")
    writer.use("Heading")
    writer.type("Balas\n")
    writer.use("Numbered list", "Strikethrough")
    writer.type("6")
    writer.use("Strikethrough", "Underline")
    writer.type("4")
    writer.use("Underline")
    writer.type("\n\n")
    writer.use("Divider", "Table")
    writer.type("a")
    writer.use("Add column")
    writer.press("Tab")
    writer.type("b")
    writer.press("Tab")
    writer.use("Remove column")
    writer.box.locator("td").first.click()
    writer.use("Remove row", "Add row")
    greta.check()
    writer.use("Write below")
    writer.type("שלום\nwww.a.es, y www.b.es")
    expect(writer.editor.get_by_text("שלום")).to_have_css("direction", "rtl")

    blank_row = f"<tr>{f'<td>{BLANK_LINE}</td>' * 2}</tr>"
    a, b = (f'<a href="https://www.{one}.es" rel="{LINK_REL}">www.{one}.es</a>' for one in "ab")
    assert send(greta) == (
        f"<p>uno<br>dos</p>{BLANK_LINE * 2}<p>tres  y</p><p><b>- Alto</b></p><p><b>- Ya</b></p><p>Calla.</p>"
        "<h3>Balas</h3><ol><li><p><s>6</s><u>4</u></p></li></ol><hr>"
        f"<table><tbody><tr><th><p>a</p></th><th><p>b</p></th></tr>{blank_row * 2}</tbody></table>"
        f"<p>שלום</p><p>{a}, y {b}</p>"
    )


# A line break, and undoing it, make the editor write the field anew from its own document.
REWRITE = """(box, value) => {
  const [field, editor] = box.querySelectorAll("textarea, .editor__page");
  field.value = value;
  field.dispatchEvent(new Event("story:set"));
  field.value = "";
  for (const [key, shiftKey] of [["Enter", true], ["z", false]]) {
    editor.dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey, ctrlKey: !shiftKey, cancelable: true }));
  }
  return field.value;
}"""


def test_any_document_survives_the_editor_and_the_server(table, greta):
    greta.page.route("**/images/mapa/", lambda route: route.fulfill(body=picture("mapa.png")["buffer"]))
    greta.page.goto(table.url("scene", table.scene))
    box = Writer(greta.page).box

    def rewritten(stored):
        return as_html(StoryField().clean(box.evaluate(REWRITE, for_editing(stored))))

    @settings(seeded, max_examples=100)
    @given(documents(images=["mapa"]))
    def survives(document):
        assert rewritten(document) == document

    survives()
    older = "<ul>\n<li>uno</li>\n<li><b>dos</b><ol><li>tres</li></ol></li></ul><blockquote>y</blockquote>"
    assert rewritten(older) == (
        "<ul><li><p>uno</p></li><li><p><b>dos</b></p><ol><li><p>tres</p></li></ol></li></ul>"
        "<blockquote><p>y</p></blockquote>"
    )
