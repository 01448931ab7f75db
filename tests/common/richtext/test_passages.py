"""Taking passages out of a form's markup, and putting them back."""

from hypothesis import given, settings
from hypothesis import strategies as st

from rolnegro.common.richtext.blocks import blocks
from rolnegro.common.richtext.cleaning import BLANK_LINE
from rolnegro.common.richtext.passages import Unreadable, joined, passages_of, split
from tests.common.richtext.documents import documents

SECRET = '<aside data-for="a b"><p>veneno</p></aside>'
DEBRIS = [
    *("<p>", "</p>", "<b>", "<table>", "<td>", "<blockquote>", "<!--", "-->", "<script>", "<textarea>"),
    *('<a href="', '">', "<", "</aside>", '<aside data-for="">', "<ASIDE>", "<svg>", "llueve"),
]


@settings(max_examples=40, deadline=None, derandomize=True)
@given(documents(), documents(), st.data())
def test_any_document_holds_any_other_as_a_passage_anywhere(public, secret, data):
    pieces = blocks(public)
    places = [at for at in range(len(pieces) + 1) if pieces[at - 1 : at + 1] != [BLANK_LINE] * 2]
    pieces.insert(data.draw(st.sampled_from(places)), f'<aside data-for="a">{secret}</aside>')

    text = split("".join(pieces))

    assert text == public
    assert [one.body for one in passages_of(text)] == [secret]
    assert joined(text) == "".join(pieces)


def test_blank_lines_around_a_passage_leave_no_double_gap():
    assert split(f"<p>a</p>{BLANK_LINE}{SECRET}{BLANK_LINE}<p>b</p>") == f"<p>a</p>{BLANK_LINE}<p>b</p>"
    assert split(f"{SECRET}{BLANK_LINE}<p>a</p>{BLANK_LINE}{SECRET}") == "<p>a</p>"


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(DEBRIS), max_size=4), st.lists(st.sampled_from(DEBRIS), max_size=4))
def test_among_broken_markup_a_passage_is_kept_apart_or_refused(before, after):
    try:
        text = split("".join([*before, SECRET, *after]))
    except Unreadable:
        return

    assert "veneno" not in text
    assert [one.readers for one in passages_of(text) if "veneno" in one.body] == [("a", "b")]
