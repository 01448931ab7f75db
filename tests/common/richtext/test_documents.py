"""Whatever the editor can write is stored as it was written."""

import pytest
from hypothesis import assume, given, settings

from rolnegro.common.forms.stories import RICH, StoryField, for_editing, sent_story
from rolnegro.common.forms.word_boxes import word_boxes
from rolnegro.common.richtext.plain import as_html
from rolnegro.common.richtext.quoting import quoted
from rolnegro.scenes.models import Post, Revision
from tests.common.richtext.documents import documents, seeded
from tests.play.pages import form_on
from tests.play.table import Table
from tests.transfer.archive.files import exported, imported


@seeded
@given(documents(images=["abc"]))
def test_a_document_survives_being_sent_and_sent_again(document):
    assert StoryField().clean(RICH + document) == document
    assert as_html(StoryField().clean(for_editing(document))) == document


@pytest.mark.parametrize(
    "stored",
    [
        "<ul><li>uno<br>dos<ul><li><b>tres</b></li></ul></li></ul>",
        "<blockquote><cite>Greta</cite><p>Voy</p></blockquote>\n<p><s><b><i>6</i></b></s>4</p>",
        "<details><summary>Final</summary>Llueve.</details>Y <i>escampa</i>.",
    ],
)
def test_markup_as_the_first_release_stored_it_is_unchanged_by_an_edit(stored):
    boxes = {box.name: box.words for box in word_boxes("body", stored)}
    assert StoryField().clean(sent_story({"body": for_editing(stored), **boxes}, "body")) == stored


@seeded
@given(documents(images=["abc"]))
def test_a_quotation_keeps_every_format(document):
    assume("<blockquote>" not in document)
    assert quoted(document, "Greta") == f"<blockquote><cite>Greta</cite>{document}</blockquote>"


@pytest.mark.django_db
def test_a_posted_document_survives_an_unchanged_edit_and_the_archive():
    table, written = Table(), []

    @settings(seeded, max_examples=15)
    @given(documents())
    def post_and_edit(document):
        written.append(document)
        table.post("Greta", RICH + document)
        key = Post.unfiltered.latest("pk").key
        without_scripts = form_on(table.get("Greta", "edit_post", key))
        with_scripts = {name: value for name, value in without_scripts.items() if "-words-" not in name}
        for form in (with_scripts, without_scripts):
            table.do("Greta", "edit_post", key, **form)

    def bodies(campaign):
        posts = Post.unfiltered.filter(scene__campaign=campaign).exclude(body="").order_by("pk")
        return list(posts.values_list("body", flat=True))

    post_and_edit()
    assert not Revision.unfiltered.exists()
    assert bodies(table.campaign) == written
    assert bodies(imported(exported(table.campaign))) == written
