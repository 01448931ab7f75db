import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rolnegro.common.richtext.plain import as_html
from rolnegro.scenes.word_index.phrases import Phrase, phrases_in
from rolnegro.search.filters import marked
from rolnegro.search.snippets import snippet


def shown(markup, typed):
    pieces = snippet(markup, phrases_in(typed))
    return "".join("#" if one.is_spoiler else f"[{one.text}]" if one.is_match else one.text for one in pieces)


def test_only_quotes_and_a_trailing_star_mean_anything():
    assert phrases_in('«La NIÑA» puer* NEAR -a:b * "sin cerrar') == [
        Phrase(("la", "nina")),
        Phrase(("puer",), is_open=True),
        Phrase(("near",)),
        Phrase(("a", "b")),
        Phrase(("sin",)),
        Phrase(("cerrar",)),
    ]


@pytest.mark.parametrize(
    ("markup", "typed", "expected"),
    [
        ("<p>El <b>CAM</b>IÓN &lt;b&gt;</p><p>rojo</p>", "camion", "El [CAMIÓN] <b> rojo"),
        ("<p>Cancio\u0301n</p>", "canción", "[Cancio\u0301n]"),
        ("<p>Un puerto, un puente</p>", '"un puer"* puerto', "[Un puerto], un puente"),
        ('<p><img alt="a > b">Foto</p>', "foto", "[Foto]"),
        ("<p>Fue</p><details>el<details>viejo</details>cura</details><p>ayer</p>", "cura", "Fue # ayer"),
        ("<p>Fue</p><details>el cura</details><p>ayer</p>", '"fue ayer"', "[Fue ]#[ ayer]"),
    ],
)
def test_a_snippet_marks_the_words_and_covers_spoilers(markup, typed, expected):
    assert shown(markup, typed) == expected


def test_cells_items_and_struck_words_never_join_their_neighbours():
    markup = (
        "<table><tbody><tr><td>1</td><td>2</td></tr></tbody></table><ul><li>a<ul><li>b</li></ul></li></ul>"
    )
    assert shown(f"{markup}<h3>c</h3><p><u>F</u>aro<br>d</p>", "faro") == "1 2 a b c [Faro] d"
    assert marked(snippet("<p>Balas: <s>6</s>4</p>", phrases_in("64"))) == "Balas: <s>6</s> 4"


def test_a_snippet_that_starts_inside_struck_words_shows_them_struck():
    found = marked(snippet(f"<p><s>{'lluvia ' * 50}faro</s> rojo</p>", phrases_in("faro")))
    assert found == f"… <s>{'lluvia ' * 9}</s><mark><s>faro</s></mark> rojo"


def test_a_long_post_is_cut_between_words_around_its_first_match():
    text = shown(f"<p>{'lluvia ' * 500}faro{' niebla' * 500}</p>", "faro")
    assert text == f"… {'lluvia ' * 9}[faro]{' niebla' * 24} …"


@settings(max_examples=60)
@given(st.text(st.characters(exclude_characters="\0"), max_size=60))
def test_any_text_gives_plain_terms_and_a_snippet_of_itself(text):
    phrases = phrases_in(text)
    assert all(word.isalnum() for phrase in phrases for word in phrase.words)
    assert "".join(one.text for one in snippet(as_html(text), phrases)) == " ".join(text.split())
