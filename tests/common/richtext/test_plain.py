"""Formatted text as plain text."""

import pytest

from rolnegro.common.richtext.plain import to_marked_text, to_text

TABLE = "<table><tbody><tr><td><p><br></p></td><th><p>1</p></th></tr><tr><td>2</td><td>3</td></tr></tbody></table>"


@pytest.mark.parametrize(
    "markup",
    ["<ul><li>6<ul><li>4</li></ul></li></ul>", "6<h3>4</h3>", "6<hr>4", "6<blockquote>4</blockquote>"],
)
def test_words_of_two_blocks_never_touch(markup):
    assert to_text(markup).split() == ["6", "4"]


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("<p>Balas: <s>6</s>4</p>", "Balas: ~~6~~4"),
        (TABLE, "| 1\n2 | 3"),
        ('<ol start="7"><li><p>a</p></li><li>b</li></ol><ul><li>c</li></ul>', "7. a\n8. b\n\nc"),
        ("<blockquote><blockquote><p>a</p></blockquote><p>b</p></blockquote><p>c</p>", "> a\n\n> b\n\nc"),
    ],
)
def test_text_for_reading_keeps_what_changes_its_meaning(markup, text):
    assert to_marked_text(markup) == text
