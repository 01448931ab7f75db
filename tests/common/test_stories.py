"""The story field's limits, and what it hands back."""

import pytest
from django import forms

from rolnegro.characters.models import Character
from rolnegro.common.forms.resending import typed_texts
from rolnegro.common.forms.stories import RICH, StoryField, for_editing
from rolnegro.common.richtext.plain import as_html
from tests.play.table import GM, Table


class Story(forms.Form):
    body = StoryField(required=True)


def refusal(markup):
    return " ".join(Story({"body": RICH + markup}).errors.get("body", []))


def test_an_editor_with_only_empty_paragraphs_is_empty():
    assert "required" in refusal("<p><br></p><div> </div>")


def test_the_limit_counts_words_and_not_their_markup():
    assert refusal(f"<p><b>{'a' * 99_999}&amp;</b></p>") == ""
    assert "100000 characters, and this has 100001" in refusal(f"<p>{'a' * 100_001}</p>")


@pytest.mark.parametrize(
    ("markup", "limit"),
    [("<ul><li>" * 50_000, "50 levels"), ("<b></b>" * 80_000, "500000")],
    ids=["deep", "long"],
)
def test_too_much_markup_is_refused_unparsed_and_the_words_are_kept(markup, limit, monkeypatch):
    monkeypatch.delattr("rolnegro.common.richtext.cleaning._cleaner")
    form = Story({"body": f"{RICH}{markup}Mis palabras"})
    assert limit in form.errors["body"][0]
    assert ">\nMis palabras</textarea>" in str(form["body"])


@pytest.mark.parametrize(
    "rows",
    [
        '<tr><td colspan="51">',
        f'<tr><td rowspan="{"9" * 5000}">',
        '<tr><td colspan="&#53;0" rowspan="101">',
        f"<tr>{'<td></td>' * 50}</tr>{'<tr><td></td></tr>' * 100}",
        '<tr><td colspan="30" rowspan="2"></td></tr><tr><td colspan="30">',
        '<tr><td colspan="50" rowspan="60"></td></tr></table><table>' * 2,
        "<tr><td>1</td></tr>" * 25_000,
    ],
    ids=["wide", "tall", "spelt otherwise", "ragged", "pushed aside", "several", "long"],
)
def test_too_large_a_table_is_refused_and_comes_back_to_be_trimmed(rows):
    form = Story({"body": f"{RICH}<p>Mis palabras</p><table>{rows}"})
    assert "50 columns and 5000 cells" in form.errors["body"][0]
    assert (
        form.fields["body"]
        .widget.format_value(form.data["body"])
        .startswith(f"{RICH}<p>Mis palabras</p><table>")
    )


def test_the_largest_table_is_taken():
    assert refusal(f"<table>{('<tr>' + '<td><p>1</p></td>' * 50 + '</tr>') * 100}</table>") == ""


@pytest.mark.parametrize(
    "passage", ['<aside data-for="k">', "<ASIDE>", "<ul><li><aside", "</aside>", '<asdie data-language="k">']
)
def test_a_field_without_passages_refuses_one_and_keeps_it_as_a_passage(passage):
    form = Story({"body": f"{RICH}<p>Hola</p>{passage}<p>Secreto</p>"})
    assert "cannot hold a passage" in form.errors["body"][0]
    assert form.fields["body"].widget.format_value(form.data["body"]) == form.data["body"]


def test_a_post_is_edited_as_plain_text_unless_that_would_lose_something():
    text = "1 < 2\nwww.example.com\n\n<b>no</b>"
    assert for_editing(as_html(text)) == text
    assert for_editing("") == ""
    for markup in ("<p><b>sí</b></p>", as_html(RICH)):
        assert for_editing(markup) == RICH + markup


def test_an_error_page_hands_back_words_and_not_markup(rf):
    request = rf.post("/", {"body": f"{RICH}<p><b>Uno</b> &lt; dos</p><p>Tres</p>", "notes": "<b>"})
    assert typed_texts(request) == ["Uno < dos\n\nTres", "<b>"]


@pytest.mark.django_db
def test_a_hidden_character_is_neither_suggested_nor_marked():
    table = Table()
    table.post(GM, "@lourdes y @greta")
    Character.objects.filter(name="Lourdes").update(listed=False)
    for who in ("Greta", GM):
        page = table.get(who, "scene", table.scene).content.decode()
        offered = page.split('data-cast="')[-1].split('"')[0]
        assert "Greta" in offered
        assert "Lourdes" not in offered
        assert '@lourdes y <span class="mention">@greta</span>' in page
