"""Typing, pasting, Back and drafts, in the engines of Chrome, Firefox and Safari."""

import pytest

from rolnegro.common.forms.stories import words_of
from rolnegro.drafts.queries import unsent
from rolnegro.scenes.models import Post
from tests.browser.clipboards import KEPT, html_from
from tests.browser.tabs import BOX, PAGE, SEND
from tests.play.table import Table
from tests.waiting import eventually

pytestmark = pytest.mark.django_db(transaction=True)

READERS = "#composer details:has([name=reach]) > summary"


@pytest.fixture
def table():
    return Table()


@pytest.fixture
def greta(table, tab):
    tab.sign_in_as(table.client("Greta"))
    tab.visit(table.url("scene", table.scene))
    tab.start_writing()
    return tab


def posts(table):
    return list(Post.unfiltered.filter(author=table.members["Greta"]).order_by("pk"))


def send(table, greta):
    before = len(posts(table))
    greta.click(SEND)
    assert eventually(lambda: len(posts(table)) > before)
    greta.holds("")
    return posts(table)[-1]


def kept(table):
    return [words_of(draft.values["body"][0]) for draft in unsent(table.members["Greta"])]


def leave_and_go_back(table, greta):
    greta.visit(table.url("characters"))
    greta.back()


def use(greta, tool):
    greta.click(f"{BOX} [data-tool=more]")
    greta.click(f"{BOX} [data-tool={tool}]")


def test_what_is_typed_is_what_is_posted(table, greta):
    greta.type("uno")
    greta.press("Shift+Enter")
    greta.type("dos  tres\n\n")
    greta.press("Control+b")
    greta.type("- ¿Quién va?")
    greta.press("Control+b")
    greta.type("\nNadie, @lou")
    greta.shows(f"{BOX} [role=option]", "Lourdes")
    greta.type("\n")
    greta.press(*["Backspace"] * len(" @Lourdes "))
    greta.type(" claro.\nBalas: ")
    use(greta, "strike")
    greta.type("6")
    use(greta, "strike")
    greta.type("4\n")
    use(greta, "numbers")
    greta.type("Subir\nBajar\n\n")
    use(greta, "table")
    greta.type("Sable")
    greta.press("Tab")
    greta.type("2")

    empty = "<td><p><br></p></td>"
    assert send(table, greta).body == (
        "<p>uno<br>dos  tres</p><p><br></p><p><b>- ¿Quién va?</b></p><p>Nadie, claro.</p><p>Balas: <s>6</s>4</p>"
        "<ol><li><p>Subir</p></li><li><p>Bajar</p></li></ol><table><tbody>"
        f"<tr><th><p>Sable</p></th><th><p>2</p></th></tr>{f'<tr>{empty * 2}</tr>' * 2}</tbody></table>"
    )


def test_pastes_keep_their_formats_and_a_passage_keeps_its_pastes(table, greta):
    for program, markup in KEPT.items():
        greta.paste("Sin formato", html_from(program))
        greta.holds(f"<!--rich-->{markup}")
        greta.press("Control+z")
        greta.holds("")

    greta.paste("uno\r\ndos\r\n\r\n\r\ntres")
    greta.holds("uno\ndos\n\n\ntres")

    greta.set('<!--rich--><aside data-for=""><p><br></p></aside>')
    greta.click(f"{PAGE} aside p")
    greta.paste("Sin formato", html_from("writer"))
    secret = f'<!--rich--><aside data-for="">{KEPT["writer"]}</aside>'
    greta.holds(secret)

    # The editor's own copy, through the browser's clipboard.
    greta.press("Control+a", "Control+a", "Control+x")
    greta.holds("")
    greta.press("Control+v")
    greta.holds(secret)


def test_keys_move_no_word_across_the_edge_of_a_passage(greta):
    start = '<!--rich--><p>uno dos</p><aside data-for=""><p>tres cuatro</p></aside><p>cinco seis</p>'
    for selection, keys, result in [
        (["tres"], ["Backspace", "Backspace"], start),
        (["cinco"], ["Backspace", "Backspace"], start),
        (["uno"], ["End", "Delete", "Delete"], start),
        (["tres"], ["End", "Delete", "Delete"], start),
        (["dos", "tres"], ["x"], start.replace("dos", "x").replace("tres", "")),
        (["cuatro", "cinco"], ["Backspace"], start.replace("cuatro", "").replace("cinco", "")),
    ]:
        greta.set(start)
        greta.select(*selection)
        greta.press(*keys)
        greta.holds(result)


def test_a_secret_survives_back_and_a_reload_and_is_gone_once_sent(table, greta):
    greta.type("Abro la ")
    greta.press("Control+b")
    greta.type("puerta")
    greta.click(READERS)
    greta.click(f"label:has([name=recipients][value='{table.keys['Lourdes']}'])")
    written = "<!--rich--><p>Abro la <b>puerta</b></p>"
    greta.holds(written)

    leave_and_go_back(table, greta)

    greta.holds(written)
    greta.shows(f"{PAGE} b", "puerta")
    assert greta.read("[name=reach]:checked", "value") == "named"
    greta.start_writing()
    greta.press("Control+End")
    greta.type(" azul")
    greta.reload()

    greta.shows(f"{PAGE} b", "puerta azul")
    post = send(table, greta)
    assert (post.body, post.reach) == ("<p>Abro la <b>puerta azul</b></p>", "named")

    leave_and_go_back(table, greta)

    greta.holds("")
    assert not greta.read(PAGE, "textContent")
    assert eventually(lambda: kept(table) == [])
