"""What is added to stored markup when it is shown."""

import pytest
from hypothesis import given

from rolnegro.common.richtext.plain import to_text
from rolnegro.common.richtext.showing import for_showing
from tests.common.richtext.documents import documents, seeded


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        ("<p><b>a<br></b></p><p><br></p><p>b</p>", "<p><b>a<br><br></b></p><p><br></p><p>b</p>"),
        ("<h4>a</h4><h3>b</h3><h4>c</h4>", '<h4 aria-level="3">a</h4><h3>b</h3><h4>c</h4>'),
        (
            "<p>a</p><ul><li><p>שלום</p></li></ul>",
            '<p dir="auto">a</p><ul dir="auto"><li><p>שלום</p></li></ul>',
        ),
        (
            "<table><tbody><tr><th></th><th>a</th></tr></tbody></table>",
            '<table tabindex="0"><tbody><tr><td></td><th>a</th></tr></tbody></table>',
        ),
    ],
)
def test_what_is_shown(stored, shown):
    assert for_showing(stored) == shown


@seeded
@given(documents(images=["abc"]))
def test_showing_changes_no_word(document):
    assert to_text(for_showing(document)).split() == to_text(document).split()
