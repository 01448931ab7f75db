"""A saved page's posts keep the formats that a post written here can have."""

import re

import pytest
from hypothesis import given

from rolnegro.common.richtext.nesting import is_too_deep
from rolnegro.common.richtext.plain import to_text
from rolnegro.transfer.threads.reading.repeats import fingerprint
from tests.common.richtext.documents import documents, seeded
from tests.transfer.threads.samples import read_texts


def page(words):
    parts = {"fecha": "01/02/2024, 10:00", "pj": "Ana", "texto": words}
    return f'<div class="mensaje">{"".join(f"<div class={name}>{one}</div>" for name, one in parts.items())}</div>'


def body(words):
    return read_texts(page(words)).posts[0].body


@pytest.mark.parametrize(
    ("saved", "stored"),
    [
        (
            '<h2>Reglas</h2><p>&nbsp;</p><p><span style="text-decoration: underline">a</span></p><hr>b',
            "<h3>Reglas</h3><p><br></p><p><u>a</u></p><hr><p>b</p>",
        ),
        (
            '<ol start="7">\n<li>a<ul><li>b</ul>\n<li>c</ol>',
            '<ol start="7"><li><p>a</p><ul><li><p>b</p></li></ul></li><li><p>c</p></li></ol>',
        ),
        (
            '<table><thead><tr><th></th><th colspan="2">a<tbody><tr><td>1<td>&nbsp;<td><b>2</b></table>',
            (
                '<table><tbody><tr><th></th><th colspan="2"><p>a</p></th></tr>'
                "<tr><td><p>1</p></td><td></td><td><p><b>2</b></p></td></tr></tbody></table>"
            ),
        ),
        ("<details><summary>a</summary>b</details>", "<details><summary>a</summary><p>b</p></details>"),
        ("<p>[b]a[/b]</p><li>b</li><td>c</td><td>d</td>", "<p>[b]a[/b]</p><p>b</p><p>c</p><p>d</p>"),
    ],
)
def test_what_a_post_keeps(saved, stored):
    assert body(saved) == stored


@seeded
@given(documents())
def test_any_document_keeps_its_blocks_and_its_words(document):
    def outline(markup):
        blocks = re.findall(
            r"</?(?:h\d|hr|blockquote|[ou]l|li|details|summary|table|t[rhd])\b[^<>]*>", markup
        )
        return blocks, "".join(to_text(markup).split())

    assert outline(body(document)) == outline(document)


def test_a_table_is_the_same_post_as_its_copied_text():
    (saved,) = read_texts(page("<table><tr><td>a</td><td>b</td></tr></table>")).posts
    assert fingerprint(saved) == fingerprint(read_texts("01/02/2024, 10:00\nAna\na\tb").posts[0])


def test_the_directors_mark_counts_after_a_blank_line():
    (post,) = read_texts(page("<p>&nbsp;</p><p>Sólo para el director</p><p>Huyo.</p>")).posts
    assert (post.gm_only, post.body) == (True, "<p>Huyo.</p>")


def test_a_table_past_the_limits_comes_in_as_text_with_a_remark():
    thread = read_texts(page('<table><tr><td colspan="9999">a</td><td>b</td></tr></table>'))
    assert thread.posts[0].body == "<p>a</p><p>b</p>"
    assert "50 columns" in thread.remarks[0].message


@pytest.mark.parametrize("level", ["<blockquote>", "<ul><li>", "<table><tr><td>"])
def test_however_deep_the_page_the_post_is_shallow_and_whole(level):
    stored = body(f"{level}a" * 500)
    assert not is_too_deep(stored)
    assert to_text(stored).split() == ["a"] * 500
