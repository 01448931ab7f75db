"""Without JavaScript, a formatted text is edited in plain boxes."""

import re

import pytest

from rolnegro.common.forms.resending import typed_texts
from rolnegro.common.forms.stories import RICH, sent_story
from rolnegro.common.forms.word_boxes import word_boxes
from rolnegro.scenes.models import Post
from tests.play import pages
from tests.play.table import Table

SHOUT = "<p><b>- ¡Alto!</b> Balas: <s>6</s>4</p>"
PASSAGE = '<aside data-for="abc">{}</aside>'


def form_on(page):
    """With its empty boxes too."""
    return dict.fromkeys(re.findall(r'name="(\w+-words-[\w-]+)"', page.text), "") | pages.form_on(page)


def boxes(form):
    return [value for name, value in form.items() if "-words-" in name]


def typed(form, *words):
    return form | dict(zip([name for name in form if "-words-" in name], words, strict=True))


def sent(markup, *words):
    names = [box.name for box in word_boxes("body", markup)]
    return {"body": RICH + markup, **dict(zip(names, words, strict=True))}


@pytest.fixture
def table(db):
    table = Table()
    table.post("Greta", RICH + SHOUT)
    table.shout = Post.unfiltered.latest("pk").key
    return table


def test_a_post_is_corrected_and_keeps_its_formatting(table):
    form = form_on(table.get("Greta", "edit_post", table.shout))
    assert boxes(form) == ["- ¡Alto! Balas: 6 4"]
    table.do("Greta", "edit_post", table.shout, **typed(form, "- ¡Quieto! Balas: 6 3\r\n\r\nY <disparo>."))
    assert Post.unfiltered.get(key=table.shout).body == (
        "<p><b>- ¡Quieto!</b> Balas: <s>6</s>3</p><p>Y &lt;disparo&gt;.</p>"
    )


def test_an_answer_goes_under_its_quotation_and_outlasts_a_preview(table):
    form = form_on(table.get("Lourdes", "quote", table.shout))
    assert boxes(form) == ["Greta\n\n- ¡Alto! Balas: 6 4", ""]
    form = typed(form, "Greta\n\n- ¡Alto!", "Me paro.")
    form = form_on(table.send("Lourdes", "new_post", table.scene, preview="post", **form))
    table.do("Lourdes", "new_post", table.scene, **form)
    assert Post.unfiltered.latest("pk").body == (
        "<blockquote><cite>Greta</cite><p><b>- ¡Alto!</b></p></blockquote><p>Me paro.</p>"
    )


def test_a_sheets_text_is_corrected_too(table):
    place = ("edit_tab", table.keys["Greta"], "gear")
    listed = "<ul><li><p>Cuerda</p></li><li><p>{}</p></li></ul>"
    table.do("Greta", *place, **form_on(table.get("Greta", *place)) | {"text": RICH + listed.format("Farol")})
    table.do("Greta", *place, **typed(form_on(table.get("Greta", *place)), "Cuerda\nVela", ""))
    assert form_on(table.get("Greta", *place))["text"] == RICH + listed.format("Vela")


def test_boxes_left_in_a_page_never_undo_what_the_editor_changed():
    form = sent(SHOUT, "- ¡Alto! Balas: 6 4") | {"body": f"{RICH}<p><i>Otra cosa</i></p>"}
    assert sent_story(form, "body") == form["body"]


def test_a_passages_words_stay_in_it_whatever_is_typed():
    markup = f"<p>Entro.</p>{PASSAGE.format('<p>Robo</p>')}"
    assert [box.words for box in word_boxes("body", markup)] == ["Entro.", "Robo", ""]
    assert sent_story(sent(markup, "", "Robo\n\n</aside>la llave", "Salgo."), "body") == (
        f"{RICH}{PASSAGE.format('<p>Robo</p><p>&lt;/aside&gt;la llave</p>')}<p>Salgo.</p>"
    )


def test_a_damaged_passage_is_never_unwrapped_into_a_box():
    assert word_boxes("body", '<p>Entro.</p><asdie data-for="abc"><p>Robo</p>') == []


def test_an_error_page_hands_back_what_was_typed_in_a_box(rf):
    assert typed_texts(rf.post("/", sent(SHOUT, "- ¡Alto! Balas: 6 2"))) == ["- ¡Alto! Balas: ~~6~~2"]
