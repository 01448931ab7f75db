"""A formatted text is edited as plain words, and keeps its formatting."""

import re
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rolnegro.common.richtext.differences import Differ
from rolnegro.common.richtext.plain import to_text
from rolnegro.common.richtext.rewording import reworded, wording
from tests.common.richtext.documents import documents, seeded

IMAGE = '<img src="/images/abc/" alt="Un mapa" loading="lazy">'
QUOTE = "<blockquote><cite>Greta</cite><p>Voy</p></blockquote>"


def table(*rows):
    cells = ("".join(f"<td><p>{cell}</p></td>" for cell in row) for row in rows)
    return f"<table><tbody>{''.join(f'<tr>{row}</tr>' for row in cells)}</tbody></table>"


@pytest.mark.parametrize(
    ("markup", "shown", "typed", "stored"),
    [
        ("<p><b>- Ola</b> dijo</p>", "- Ola dijo", "- Hola, <dice>", "<p><b>- Hola,</b> &lt;dice&gt;</p>"),
        ("<p>Balas: <s>6</s>4</p>", "Balas: 6 4", "Balas: 6 3", "<p>Balas: <s>6</s>3</p>"),
        ("<p><b>H</b>ola</p>", "Hola", "Holas", "<p><b>H</b>olas</p>"),
        ("<p><i>Uno. Dos.</i></p>", "Uno. Dos.", "Uno.\n\nDos.", "<p><i>Uno.</i></p><p><i>Dos.</i></p>"),
        ("<p><i>a</i></p><p><br></p><p>b</p>", "a\n\n\nb", "a\nb", "<p><i>a</i><br>b</p>"),
        (QUOTE, "Greta\n\nVoy", "Mira:\n\nGreta\n\nVoy\n\nYo no", f"<p>Mira:</p>{QUOTE}<p>Yo no</p>"),
        (f"{QUOTE}<h3>Fin</h3>", "Greta\n\nVoy\n\nFin", "Greta\n\nVoy\n\nYa\n\nFin", f"{QUOTE}<p>Ya</p><h3>Fin</h3>"),
        (f"{QUOTE}<p>Yo</p>", "Greta\n\nVoy\n\nYo", "Yo", "<p>Yo</p>"),
        ("<ul><li>a</li><li>b</li><li>c</li></ul>", "a\nb\nc", "a\nc", "<ul><li>a</li><li>c</li></ul>"),
        (table("ab", ["<br>", "d"]), "a | b\n· | d", "x | y\nc | d", table("xy", "cd")),
        (table("ab", "cd", "ef"), "a | b\nc | d\ne | f", "a | b\ne | f", table("ab", "ef")),
        (f"<p>Mira {IMAGE}</p>", "Mira [🖼 Un mapa]", "Ved [🖼 Un mapa]", f"<p>Ved {IMAGE}</p>"),
        (f"<p>Mira</p><p>{IMAGE}</p>", "Mira\n\n[🖼 Un mapa]", "Mira", "<p>Mira</p>"),
        (QUOTE, "Greta\n\nVoy", " \n", ""),
        ("<hr>", "", "Fin", "<hr><p>Fin</p>"),
    ],
)  # fmt: skip
def test_only_what_was_changed_changes(markup, shown, typed, stored):
    assert wording(markup) == shown
    assert reworded(markup, typed, Differ()) == stored


@seeded
@given(documents(images=["abc"]), st.data())
def test_correcting_a_word_changes_nothing_else(document, data):
    document += "<p>uno</p>"
    words = wording(document)
    assert reworded(document, words, Differ()) == document
    place = data.draw(st.sampled_from([found.start() for found in re.finditer(r"\b(?:uno|dos)\b", words)]))
    corrected = reworded(document, f"{words[: place + 3]}ZZ{words[place + 3 :]}", Differ())
    assert corrected.count("ZZ") == 1
    assert corrected.replace("ZZ", "") == document


@seeded
@given(documents(), st.data())
def test_whatever_is_typed_is_what_the_text_then_says(document, data):
    words = wording(document)
    for _ in range(3):
        start = data.draw(st.integers(0, len(words)))
        typed = data.draw(st.sampled_from(["", "nuevo", "\n", "\n\nOtro <i>\n\n", " y "]))
        words = words[:start] + typed + words[start + data.draw(st.integers(0, 12)) :]
    said = to_text(reworded(document, words, Differ()))
    assert re.sub(r"[\s|·]", "", said) == re.sub(r"[\s|·]", "", words)


def test_the_longest_text_keeps_its_formatting_when_every_line_is_changed():
    markup = "".join(f"<p><b>Línea {number}</b> de un largo relato</p>" for number in range(3000))
    assert reworded(markup, wording(markup).replace("9 de", "9 en"), Differ()) == markup.replace(
        "9</b> de", "9</b> en"
    )


def test_texts_that_are_slow_to_compare_are_given_up_on_and_lose_no_word():
    old, new = (" ".join(chr(0x4E00 + number * step % 150) for number in range(49_000)) for step in (1, 7))
    started = time.process_time()
    assert to_text(reworded(f"<p><b>{old}</b></p>", new, Differ())) == new
    assert time.process_time() - started < 3


def test_a_long_run_of_blank_lines_is_quick():
    started = time.process_time()
    assert wording(f"<p>a</p>{'<p><br></p>' * 20_000}<p>b</p>").split() == ["a", "b"]
    assert time.process_time() - started < 2
