"""A passage in the editor: words go in and come out only when the writer says so."""

import json
import random
import re

import pytest
from playwright.sync_api import expect

from rolnegro.common.forms.stories import RICH
from rolnegro.common.richtext.passages import passages_of, split
from tests.browser.people import PHONE, answered
from tests.browser.test_editor import picture
from tests.browser.writer import Writer
from tests.play.table import GM, Table
from tests.waiting import eventually

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]


@pytest.fixture
def table():
    return Table(names=("Greta", "Lourdes", "Reme"))


@pytest.fixture
def gm(person, table):
    gm = person(table.client(GM), screen=PHONE)
    gm.page.goto(table.url("scene", table.scene))
    return gm


def for_(*keys):
    return lambda blocks: f'<aside data-for="{" ".join(keys)}">{blocks}</aside>'


def test_selected_words_reach_only_the_ticked_characters(table, gm):
    writer, hers = Writer(gm.page), for_(table.keys["Lourdes"])
    writer.type("Llueve. Hay una llave. Nada más.")
    writer.select("Hay", "llave.")
    writer.use("Only for…")
    assert writer.value == f"<p>Llueve.</p>{for_()('<p>Hay una llave.</p>')}<p>Nada más.</p>"
    writer.box.get_by_label("Greta", exact=True).check()
    gm.check()
    writer.use("Done")
    expect(writer.editor.get_by_role("note")).to_have_accessible_name("Only for Greta and the GM")
    writer.type("\n\nDe oro.")
    writer.use("Change readers")
    writer.box.get_by_label("Lourdes", exact=True).check()
    writer.box.get_by_label("Greta", exact=True).uncheck()
    writer.press("Enter")
    expect(writer.editor).to_be_focused()
    whole = f"<p>Llueve.</p>{hers('<p>Hay una llave.</p><p><br></p><p>De oro.</p>')}<p>Nada más.</p>"
    assert writer.value == whole

    writer.use("Make ordinary text")
    assert "aside" not in writer.value
    writer.use("Undo")
    assert writer.value == whole
    gm.page.reload()
    expect(writer.editor.get_by_role("note")).to_have_accessible_name("Only for Lourdes and the GM")
    with answered(gm.page):
        gm.page.locator("#composer .button--primary").click()
    pages = {name: table.client(name).get(table.url("scene", table.scene)).text for name in table.names}
    assert [name for name, page in pages.items() if "De oro" in page] == ["Lourdes"]
    assert all("Nada más" in page for page in pages.values())


def test_what_is_left_around_a_passage_does_not_show_where_it_was(gm):
    writer = Writer(gm.page)
    items = [f"<li><p>{one}</p></li>" for one in ("farol", "llave", "verja")]
    for whole, left, taken in [
        ("<p>Cojo la llave y salgo.</p>", "<p>Cojo la y salgo.</p>", "<p>llave</p>"),
        ("<p>Cojo la llave, y salgo.</p>", "<p>Cojo la, y salgo.</p>", "<p>llave</p>"),
        ("<p>farol<br>llave<br>verja</p>", "<p>farol<br>verja</p>", "<p>llave</p>"),
        ("<p>farol<br>llave</p>", "<p>farol</p>", "<p>llave</p>"),
        (f"<ol>{''.join(items)}</ol>", f"<ol>{items[0]}{items[2]}</ol>", f"<ol>{items[1]}</ol>"),
    ]:
        writer.start_with(whole)
        writer.select("llave", "llave")
        writer.use("Only for…")
        assert writer.value.removesuffix("<p><br></p>") == left + for_()(taken)


def test_a_new_passage_takes_what_is_typed_next_and_never_turns_into_a_language(table, gm):
    table.do(GM, "languages", names="Ruso")
    gm.page.reload()
    writer = Writer(gm.page)
    writer.type("Llueve.\n")
    writer.use("Only for…")
    gm.page.keyboard.type("Ves sangre.")
    writer.use("In a language")
    expect(writer.box).to_contain_text("A passage cannot go inside another")
    assert writer.value == f"<p>Llueve.</p>{for_()('<p>Ves sangre.</p>')}"
    button = gm.page.locator(".composer__everyone")
    expect(button).to_have_text("Post for everyone")
    writer.start_with(for_()("<p>Ves sangre.</p>"))
    expect(button).to_have_text("Post the private passage")


def test_edges_hold_against_keys_and_the_clipboard(table, gm):
    writer, hers, other = Writer(gm.page), for_(table.keys["Greta"]), for_(table.keys["Reme"])
    start = f"<p>uno dos</p>{hers('<p>tres cuatro</p>')}<p>cinco seis</p>{other('<p>siete</p>')}"

    def after(selection, *keys, then=None):
        writer.start_with(start)
        writer.select(*selection)
        writer.press(*keys)
        if then:
            writer.select(then[0])
            writer.press(then[1])
        return writer.value

    assert after(["tres"], "Backspace", "Backspace") == start
    assert after(["cinco"], "Backspace", "Backspace") == start
    assert after(["uno"], "End", "Delete", "Delete") == start
    assert after(["tres"], "End", "Delete", "Delete") == start
    assert after(["cuatro"], "Control+a", "x") == start.replace("tres cuatro", "x")
    assert after(["cuatro"], "Control+a", "Control+a", "x") == "x"
    assert after(["dos", "tres"], "x") == start.replace("dos", "x").replace("tres", "")
    assert after(["cuatro", "cinco"], "Backspace") == start.replace("cuatro", "").replace("cinco", "")

    # A phone's keyboard presses no keys: it changes the page, and composes words in it.
    for words in ("tres", "cinco"):
        after([words])
        gm.page.evaluate("document.execCommand('delete')")
        expect(writer.editor.locator("> *")).to_have_text(
            ["uno dos", "tres cuatro", "cinco seis", "siete", ""]
        )
        assert writer.value == start
    gm.meets_error("inline style")  # Chromium styles the lines that it joins.
    after(["dos", "tres"])
    phone = gm.context.new_cdp_session(gm.page)
    phone.send("Input.imeSetComposition", {"text": "ya", "selectionStart": 2, "selectionEnd": 2})
    phone.send("Input.insertText", {"text": "yate"})
    expect(writer.field).to_have_value(RICH + start.replace("dos", "yate").replace("tres", ""))

    copy = (["cuatro", "cuatro"], "Control+c")
    moved = start.replace("dos", f"</p>{hers('<p>cuatro</p>')}<p>dos")
    assert after(*copy, then=["dos", "Control+v"]) == moved
    assert after(*copy, then=["dos", "Control+Shift+v"]) == moved
    assert after(*copy, then=["tres", "Control+v"]) == start.replace("tres", "cuatrotres")
    assert after(*copy, then=["siete", "Control+v"]) == start + hers("<p>cuatro</p>")

    # A box that takes no passages shows one as it is, and says that it cannot send it.
    gm.unfold("Notes")
    notes = Writer(gm.page, "#composer details:has([name=notes])")
    notes.press("Control+v")
    assert notes.value == hers("<p>cuatro</p>")
    expect(notes.box).to_contain_text("This box cannot send a passage")

    # Markup that leaves it unclear who reads what is all for the GM.
    writer.start_with(f"<p>uno</p>{hers(other('<p>dos</p>') + '<p>tres</p>')}")
    expect(writer.editor.get_by_role("note", name="Only for the GM")).to_have_text("unodostres")


def test_an_image_goes_to_the_passage_that_it_was_chosen_for(table, gm):
    writer, held = Writer(gm.page), []
    writer.start_with(f"<p>uno</p>{for_()('<p>mapa</p>')}<p>fin</p>")
    writer.select("mapa")
    gm.page.route(f"**{table.url('upload_image')}", lambda route: held.append(route))
    with gm.page.expect_file_chooser() as chooser:
        writer.use("Image")
    assert chooser.value.element.evaluate("input => input.isConnected")
    chooser.value.set_files(picture("mapa.png"))
    assert eventually(lambda: gm.page.title() and held)
    writer.select("fin")
    held.pop().continue_()
    writer.box.get_by_label("What it shows").fill("El puerto")
    assert (
        re.sub(' src="[^"]*"', "", writer.value)
        == "<p>uno</p>" + for_()('<p><img alt="El puerto">mapa</p>') + "<p>fin</p>"
    )


KEYS = [
    *["Enter", "Backspace", "Delete"] * 3,
    *("Shift+Enter", "Control+Backspace", "Control+Delete", "Control+[", "Control+]", "Control+z", "Tab"),
    *("Control+x", "Control+c", "Control+v", "Control+v", "Control+Shift+v", "Control+a", "x"),
    *("Home", "End", "ArrowUp", "ArrowDown", "Shift+ArrowUp", "Shift+ArrowDown", "Shift+ArrowLeft"),
]
TOOLS = ["quote", "spoiler", "list", "numbers", "heading", "rule", "table", "dialogue", "secret"]
SELECT_AT_RANDOM = """(editor, picks) => {
  const texts = document.createTreeWalker(editor, NodeFilter.SHOW_TEXT);
  const places = [];
  while (texts.nextNode()) for (let at = 0; at <= texts.currentNode.length; at++) places.push([texts.currentNode, at]);
  editor.focus();
  const place = (pick) => places[Math.floor(pick * places.length)];
  if (places.length) getSelection().setBaseAndExtent(...picks.flatMap(place));
  document.dispatchEvent(new Event("selectionchange"));
}"""
USE = "(box, tool) => box.querySelector(`[data-tool=${tool}]:not([hidden])`)?.click()"


def test_no_run_of_keys_and_tools_lets_a_secret_out(table, gm):
    """Ones are for Greta and twos for Reme. The server must be able to read every value, too."""
    writer, dice = Writer(gm.page), random.Random(19)
    owners = {"1": table.keys["Greta"], "2": table.keys["Reme"]}
    shapes = [
        "<p>##</p>",
        "<h3>##</h3><p>#</p>",
        "<ul><li><p>##</p></li><li><p>#</p></li></ul>",
        "<blockquote><cite>#</cite><p>##</p></blockquote>",
        "<details><summary>#</summary><p>##</p></details>",
        "<table><tbody><tr><td><p>##</p></td><td><p>#</p></td></tr></tbody></table>",
    ]
    for _ in range(12):
        parts = [(one, dice.choice(shapes).replace("#", one)) for one in dice.sample("0012", 4)]
        story = ["".join(for_(owners[one])(blocks) if one in owners else blocks for one, blocks in parts)]
        writer.start_with(story[0])
        for _ in range(10):
            if dice.random() < 0.6:
                first = dice.random()
                story.append([first, dice.choice([first, dice.random()])])
                writer.editor.evaluate(SELECT_AT_RANDOM, story[-1])
            story.append(dice.choice(KEYS + TOOLS))
            if story[-1] in TOOLS:
                writer.box.evaluate(USE, story[-1])
            else:
                writer.press(story[-1])
            writer.editor.focus()
            text = split(writer.value)
            for readers, markup in [((), text), *((one.readers, one.body) for one in passages_of(text))]:
                digits = set(re.findall("[12]", re.sub("<.*?>", "", markup)))
                assert all(readers == (owners[one],) for one in digits), json.dumps([story, writer.value])
            assert gm.errors == [], json.dumps(story)
